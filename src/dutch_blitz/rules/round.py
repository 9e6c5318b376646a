"""One round: who may move which card where, when it is over, and what it scores."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from .cards import BUILDS_ON, CARDS, DECK, ONES, Card, centre_fault, post_fault, spoken
from .entries import Refused
from .options import Rules
from .piles import POSTS, Centre, Piles, top


class Move(NamedTuple):
    """A card, the pile it leaves and the pile it goes to, named as in the record."""

    card: Card
    source: str
    target: str


class Tally(Struct, frozen=True):
    """A round's result: each seat's cards in the centre, and cards left in its blitz pile."""

    played: list[int]
    left: list[int]

    @property
    def scores(self) -> list[int]:
        return [played - 2 * left for played, left in zip(self.played, self.left, strict=True)]


class Round:
    __slots__ = ("centre", "ended", "misplayed", "over", "rules", "seats")

    def __init__(self, rules: Rules, seats: list[Piles], centre: Centre) -> None:
        self.rules = rules
        self.seats = seats
        self.centre = centre
        #: The table ended it, so that not even a call can follow.
        self.ended = False
        self.over = not all(piles.blitz for piles in seats)
        #: The Dutch piles that hold a wrong card.
        self.misplayed = {
            index
            for index, pile in enumerate(centre.piles)
            if any(map(centre_fault, pile, [None, *pile]))
        }

    @classmethod
    def deal(cls, rules: Rules, decks: list[list[Card]]) -> "Round":
        seats = []
        for seat, deck in enumerate(decks):
            _check_deck(seat, deck)
            cards = [CARDS[card] for card in deck]
            seats.append(Piles.dealt(cards, rules.posts, rules.blitz_size(seat)))
        return cls(rules, seats, Centre())

    def flip(self, seat: int) -> None:
        self._piles(seat).flip(self.rules.flip)

    def recycle(self, seat: int) -> None:
        self._piles(seat).recycle()

    def play(self, seat: int, card: Card, source: str, target: str) -> None:
        fault = self.fault(seat, card, source, target)
        if fault and self.rules.referee == "table":
            raise Refused(fault)
        piles = self.seats[seat]
        pile = piles.named[source]
        depth = pile.index(card)
        cards = pile[depth:]
        del pile[depth:]
        for moved in cards:
            piles.came_from[moved] = source
        if target in POSTS:
            piles.named[target] += cards
        else:
            index = self.centre.index(target)
            if index is None:
                index = self.centre.start(seat, cards[0])
            else:
                self.centre.lay(index, seat, cards[0])
            if fault:
                self.misplayed.add(index)
        self.over = not piles.blitz

    def fault(self, seat: int, card: Card, source: str, target: str) -> str | None:
        """Why this play would be a misplay, or None. Raises if no referee would let it land."""
        piles = self._piles(seat)
        pile = piles.named.get(source)
        if card not in CARDS:
            raise Refused(f"There is no card {card[:20]!r}.")
        if pile is None:
            raise Refused(f"You have no pile called {source[:20]!r} to play from.")
        on_top = bool(pile) and pile[-1] == card
        run = self.rules.runs and source in POSTS and target in POSTS and card in pile
        if not (on_top or run):
            name = f"post {source[4:]}" if source in POSTS else f"{source} pile"
            raise Refused(f"The {spoken(card)} is not on top of your {name}.")
        if target == "new":
            return centre_fault(card, None)
        if target in POSTS and target in piles.named:
            if target == source:
                raise Refused("That card is already on that post.")
            fault = post_fault(card, top(piles.named[target]), source)
            if fault and not on_top:
                raise Refused(fault)
            return fault
        index = self.centre.index(target)
        if index is None:
            raise Refused(f"There is no pile called {target[:20]!r} to play on.")
        if not self.centre.piles[index]:
            raise Refused("That Dutch pile was cleared and takes no more cards.")
        return centre_fault(card, self.centre.piles[index][-1])

    def moves(self, seat: int) -> Iterator[Move]:
        """Every play of this seat that is no misplay."""
        if self.over:
            return
        piles = self.seats[seat]
        for source, pile in piles.named.items():
            if not pile:
                continue
            if pile[-1] in ONES:
                yield Move(pile[-1], source, "new")
            for index in self.centre.wanted.get(pile[-1], ()):
                yield Move(pile[-1], source, f"dutch{index + 1}")
            for card in pile if self.rules.runs and source in POSTS else pile[-1:]:
                for target, post in zip(POSTS, piles.posts, strict=False):
                    if target != source and not post_fault(card, top(post), source):
                        yield Move(card, source, target)

    def stuck(self, seat: int) -> bool:
        """Whether flipping can bring this seat no centre play, and its blitz card can't move."""
        piles = self.seats[seat]
        cards = piles.flippable(self.rules.flip)
        if self._any_fits(cards):
            return False
        homes = BUILDS_ON[piles.blitz[-1]]
        if any(not post or post[-1] in homes for post in piles.posts):
            return False
        return not self._any_fits([pile[-1] for pile in piles.named.values() if pile])

    def shift(self) -> None:
        self._check_live()
        for piles in self.seats:
            piles.shift()

    def end(self) -> None:
        self._check_live()
        self.ended = self.over = True

    def tally(self) -> Tally:
        owners = [seat for pile in self.centre.owners for seat in pile]
        played = [owners.count(seat) for seat in range(len(self.seats))]
        return Tally(played, [len(piles.blitz) for piles in self.seats])

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise Refused(f"There is no seat {seat}: seats run from 0 to {len(self.seats) - 1}.")

    def _any_fits(self, cards: list[Card]) -> bool:
        return not (ONES.isdisjoint(cards) and self.centre.wanted.keys().isdisjoint(cards))

    def _piles(self, seat: int) -> Piles:
        if self.over or not 0 <= seat < len(self.seats):
            self._check_live()
            self.check_seat(seat)
        return self.seats[seat]

    def _check_live(self) -> None:
        if self.over:
            raise Refused("The round is over.")


def _check_deck(seat: int, deck: list[Card]) -> None:
    if len(deck) != len(DECK):
        raise Refused(f"Seat {seat}'s deck has {len(deck)} cards, not {len(DECK)}.")
    if missing := CARDS.keys() - deck:
        odd = next(card for card in deck if card not in CARDS or deck.count(card) > 1)
        problem = f"{odd} twice" if odd in CARDS else f"the unknown card {odd[:20]!r}"
        raise Refused(f"Seat {seat}'s deck has {problem}, and no {min(missing)}.")
