"""A round's piles as plain data: all of them, or only what one seat may see."""

from msgspec import Struct

from .cards import HIDDEN, Card
from .options import Rules
from .piles import Centre, Piles
from .round import Round


class SeatPosition(Struct):
    posts: list[list[Card]]
    blitz: list[Card]
    wood: list[Card]
    hand: list[Card]

    def to_piles(self) -> Piles:
        return Piles([post[:] for post in self.posts], self.blitz[:], self.wood[:], self.hand[:])


class Position(Struct):
    dutch: list[list[Card]]
    #: The seat that each card of `dutch` belongs to.
    owners: list[list[int]]
    seats: list[SeatPosition]

    def to_round(self, rules: Rules) -> Round:
        seats = [seat.to_piles() for seat in self.seats]
        return Round(rules, seats, Centre(self.dutch, self.owners))


def whole(round: Round) -> Position:
    return _position(round, [in_full(piles) for piles in round.seats])


def seen_by(round: Round, seat: int | None) -> Position:
    """A seat gets its own deck order, to draw its moves at once. None is a spectator."""
    seats = [in_full(p) if i == seat else _from_across(p) for i, p in enumerate(round.seats)]
    return _position(round, seats)


def in_full(piles: Piles) -> SeatPosition:
    posts = [post[:] for post in piles.posts]
    return SeatPosition(posts, piles.blitz[:], piles.wood[:], piles.hand[:])


def _from_across(piles: Piles) -> SeatPosition:
    return SeatPosition(
        [post[:] for post in piles.posts],
        [HIDDEN] * (len(piles.blitz) - 1) + piles.blitz[-1:],
        [HIDDEN] * (len(piles.wood) - 1) + piles.wood[-1:],
        [HIDDEN] * len(piles.hand),
    )


def _position(round: Round, seats: list[SeatPosition]) -> Position:
    centre = round.centre
    return Position([pile[:] for pile in centre.piles], [o[:] for o in centre.owners], seats)
