"""What past rounds say about the players: handicaps that even them up, and a fitting bot."""

from typing import get_args

from ..protocol import Level
from ..rules.options import BLITZ_SIZE
from ..rules.round import Tally
from .seats import Seat

_LEVELS: tuple[Level, ...] = get_args(Level)

#: What is left of a round's weight after each later round.
_MEMORY = 0.9
#: A blitz pile goes with its player's strength to this power.
_HANDICAP_POWER = 1.0
#: How many times more cards a level brings to the centre than the level below.
_LEVEL_STEP = 1.15


def learn(seats: list[Seat], tally: Tally) -> None:
    par = sum(tally.played) / len(seats)
    for seat, played in zip(seats, tally.played, strict=True):
        if seat.viewer is not None or seat.key is None:
            seat.played = round(seat.played * _MEMORY + played, 2)
            seat.par = round(seat.par * _MEMORY + par, 2)


def even_sizes(seats: list[Seat]) -> list[int] | None:
    """Blitz sizes that give each seat a like chance: ten for the strongest."""
    if len(seats) < 2 or not any(seat.par for seat in seats):
        return None
    strengths = [_strength(seat) for seat in seats]
    best = max(strengths)
    return [max(1, round(BLITZ_SIZE * (s / best) ** _HANDICAP_POWER)) for s in strengths]


def close_level(seats: list[Seat]) -> Level | None:
    """For one person among bots, the level nearest to their strength."""
    people = [seat for seat in seats if seat.key]
    bots = [(_LEVELS.index(s.bot), s) for s in seats if s.bot and not s.key and s.par]
    if len(people) != 1 or not bots or not people[0].par:
        return None
    weakest = sum(_strength(seat) / _LEVEL_STEP**step for step, seat in bots) / len(bots)
    ratio = _strength(people[0]) / weakest
    misses = [max(ratio / _LEVEL_STEP**n, _LEVEL_STEP**n / ratio) for n in range(len(_LEVELS))]
    return _LEVELS[misses.index(min(misses))]


def _strength(seat: Seat) -> float:
    """Its share of centre cards, drawn towards the mean while there is little to go on."""
    return (seat.played + 3) / (seat.par + 3)
