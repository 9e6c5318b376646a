"""A shuffler that stacks two decks so that the round is all races."""

from itertools import cycle
from random import Random
from typing import Any

from dutch_blitz.rules.cards import DECK


def _stacked(*top: str) -> list[str]:
    return [*top, *(card for card in DECK if card not in top)]


class RacingDecks(Random):
    """Both seats show the 2s of red, blue and green, on their three posts. Seat 0 has the 1s of
    those colours on top of its blitz pile, and each that it plays starts a race."""

    def __init__(self) -> None:
        super().__init__()
        posts = ("R2", "B2", "G2")
        self._decks = cycle([_stacked(*posts, "R1", "B1", "G1"), _stacked(*posts, "Y10")])

    def sample(self, *arguments: Any, **options: Any) -> list[Any]:
        return next(self._decks)[:]
