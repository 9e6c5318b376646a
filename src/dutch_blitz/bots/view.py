"""What a bot sees: what a person in its seat would, and no more."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.cards import Card
from ..rules.piles import top
from ..rules.round import Move, Round


class Cards(NamedTuple):
    """One player's cards, as they lie open on the table."""

    #: Each post from bottom to top.
    posts: tuple[tuple[Card, ...], ...]
    blitz: Card | None
    blitz_left: int
    wood: Card | None
    total: int


class View:
    """The table from one seat. It is live: read it during `choose`, and keep only copies."""

    __slots__ = ("_own", "_round", "_seat", "_totals")

    def __init__(self, round: Round, seat: int, totals: Sequence[int]) -> None:
        self._round = round
        self._seat = seat
        self._own = round.seats[seat]
        self._totals = totals

    @property
    def mine(self) -> Cards:
        return self._cards(self._seat)

    @property
    def rivals(self) -> list[Cards]:
        return [self._cards(seat) for seat in range(len(self._round.seats)) if seat != self._seat]

    @property
    def dutch(self) -> list[Card | None]:
        """The top card of each Dutch pile: `dutch1` first. None for one that a call cleared."""
        return [top(pile) for pile in self._round.centre.piles]

    def moves(self) -> list[Move]:
        """Every play that the rules allow this seat now."""
        return list(self._round.moves(self._seat))

    def _cards(self, seat: int) -> Cards:
        piles = self._round.seats[seat]
        posts = tuple(map(tuple, piles.posts))
        return Cards(posts, top(piles.blitz), len(piles.blitz), top(piles.wood), self._totals[seat])


class Bot:
    """A strategy. Subclass it and write `choose`; the table supplies a human pace."""

    #: The level whose pace and attention it plays with.
    level = "medium"

    def choose(self, view: View) -> Move | None:
        """The play to make, or None to flip (or to turn the wood pile over)."""
        raise NotImplementedError
