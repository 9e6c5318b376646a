"""A bot in a seat: it looks, makes up its mind, and acts a human moment later."""

from random import Random
from typing import NamedTuple

from ..rules import calls
from ..rules.round import Move
from .strategy import Baseline
from .view import Bot, View

MIN_REACTION = 250


class Temper(NamedTuple):
    strategy: type[Bot]
    #: Usual milliseconds for a flip, and from seeing a play to making it.
    flip: int
    play: int
    #: The chance that a look finds nothing.
    overlook: float
    #: When the players referee: the chance of a misplay at each look, and the time to notice one.
    misplay: float
    notice: int


LEVELS = {
    "beginner": Temper(Baseline, 1500, 2300, 0.25, 0.012, 6000),
    "easy": Temper(Baseline, 1250, 1900, 0.18, 0.008, 4500),
    "medium": Temper(Baseline, 1000, 1500, 0.12, 0.005, 3200),
    "hard": Temper(Baseline, 850, 1250, 0.06, 0.003, 2200),
    "expert": Temper(Baseline, 700, 1000, 0.02, 0.001, 1400),
}


class Player:
    def __init__(self, temper: Temper, random: Random, bot: Bot | None = None) -> None:
        self._temper = temper
        self._random = random
        self._bot = bot or temper.strategy()

    def look(self, view: View) -> tuple[Move | None, int]:
        """What it will do (None is a flip), and in how many milliseconds."""
        temper, chance = self._temper, self._random.random
        move = None if chance() < temper.overlook else self._bot.choose(view)
        usual = temper.play if move else temper.flip
        return move, max(MIN_REACTION, int(usual * (0.6 + 0.8 * chance())))

    def notices(self, view: View) -> int | None:
        """If a wrong card is on the table: in how many milliseconds it will call "Dutch!"."""
        if not calls.anything_wrong(view._round):
            return None
        return MIN_REACTION + int(self._temper.notice * (0.4 + 1.2 * self._random.random()))
