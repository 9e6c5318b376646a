"""One simulated match."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from ..bots.player import Player
from ..host import Host
from ..rules.entries import End, Shift
from ..rules.options import Rules
from ..rules.round import Tally
from ..table import journal
from ..table.journal import Checkpoint, Seating, StoredSeat
from ..table.table import Table
from ..table.timing import Timing

#: Under some rules totals only fall. A match is given up after this many rounds with no new high.
PATIENCE = 200


class Outcome(NamedTuple):
    #: Empty if the match was given up.
    winners: list[int]
    rounds: int
    #: Rounds with a shift in them, and rounds that no shift could free.
    stalled: int
    dead: int
    actions: int
    seconds: float
    tallies: list[Tally]
    record: bytes | None


def play(
    names: Sequence[str],
    cast: Callable[[int, Random], Player],
    rules: Rules,
    seed: str,
    *,
    keep_record: bool = False,
) -> Outcome:
    """`cast` gives a seat's player, anew for each round."""
    random = Random(seed)
    seats = [StoredSeat(name, bot="medium") for name in names]
    table = Table("", [Checkpoint(Seating(seats, rules))], Timing(), Random(f"{seed} deals"), 0)
    host = Host(table, random, lambda seat: cast(seat, random))
    game, out = table.game, table.out
    lines: list[journal.Line] = []
    now = rounds = stalled = dead = actions = best = best_round = 0
    while not game.history and (rules.rounds or rounds - best_round < PATIENCE):
        table.deal(now)
        dealt = out.seq
        while game.referee:
            if (due := host.next_deadline()) > now:
                now = due
            host.tick(now)
        kinds = list(map(type, out.lines))
        rounds += 1
        stalled += Shift in kinds
        dead += End in kinds
        actions += out.seq - dealt - kinds.count(Shift) - kinds.count(End)
        assert game.match
        if (high := max(game.match.totals)) > best:
            best, best_round = high, rounds
        if keep_record:
            lines += out.lines
        out.clear()
    winners = game.history[0].winners if game.history else []
    tallies = game.match.tallies if game.match else []
    record = journal.to_record(lines, 1)
    return Outcome(winners, rounds, stalled, dead, actions, now / 1000, tallies, record)
