"""Many simulated matches, on every core, and what they add up to."""

import math
import os
import random
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from msgspec import Struct

from ..rules.options import Rules
from .cast import player_for
from .match import Outcome, play


class Summary(Struct):
    bots: list[str]
    seed: int
    matches: int
    #: A tie counts for each seat in it.
    wins: list[int]
    #: For each seat, the 95% interval of its share of the matches.
    intervals: list[tuple[float, float]]
    ties: int
    #: Matches given up because the totals were going nowhere.
    unfinished: int
    rounds: int
    stalled_rounds: int
    dead_rounds: int
    actions: int
    #: On the simulated clock.
    seconds: float


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(
    bots: Sequence[str], rules: Rules, seed: int, matches: int, jobs: int, keep_records: bool
) -> Iterator[Outcome]:
    """In order. Each match has a seed of its own, so the number of jobs changes nothing."""
    one = partial(_match, bots, rules, seed, keep_records)
    jobs = min(jobs, matches, 61)  # Windows can wait for no more processes than that.
    if jobs == 1:
        yield from map(one, range(matches))
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from pool.map(one, range(matches), chunksize=min(16, 1 + matches // (jobs * 8)))
    finally:
        pool.shutdown(cancel_futures=True)


def _match(bots: Sequence[str], rules: Rules, seed: int, keep_record: bool, number: int) -> Outcome:
    random.seed(f"{seed} {number} own")  # For someone's own bot that uses the global source.
    names = [f"{bot} {seat + 1}" for seat, bot in enumerate(bots)]
    return play(
        names,
        lambda seat, source: player_for(bots[seat], source),
        rules,
        f"{seed} {number}",
        keep_record=keep_record,
    )


def summarise(bots: Sequence[str], seed: int, played: Iterable[Outcome]) -> Summary:
    each = [outcome._replace(tallies=[], record=None) for outcome in played]
    wins = [sum(seat in outcome.winners for outcome in each) for seat in range(len(bots))]
    return Summary(
        bots=list(bots),
        seed=seed,
        matches=len(each),
        wins=wins,
        intervals=[interval(count, len(each)) for count in wins],
        ties=sum(len(outcome.winners) > 1 for outcome in each),
        unfinished=sum(not outcome.winners for outcome in each),
        rounds=sum(outcome.rounds for outcome in each),
        stalled_rounds=sum(outcome.stalled for outcome in each),
        dead_rounds=sum(outcome.dead for outcome in each),
        actions=sum(outcome.actions for outcome in each),
        seconds=round(sum(outcome.seconds for outcome in each), 3),
    )


def interval(wins: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    z, share = 1.96, wins / matches
    centre = share + z * z / (2 * matches)
    spread = z * math.sqrt(share * (1 - share) / matches + (z / (2 * matches)) ** 2)
    scale = 1 + z * z / matches
    return abs(round((centre - spread) / scale, 4)), round((centre + spread) / scale, 4)
