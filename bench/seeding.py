"""Fills a data folder with tables in mid-round, played up to there by simulated bots."""

import secrets
from pathlib import Path
from random import Random

from dutch_blitz.host import Host
from dutch_blitz.rules.options import Rules
from dutch_blitz.server.sockets import hashed
from dutch_blitz.store.base import Page
from dutch_blitz.store.sqlite import SqliteStore
from dutch_blitz.table import journal
from dutch_blitz.table.journal import Checkpoint, Seating, StoredSeat
from dutch_blitz.table.table import Table
from dutch_blitz.table.timing import Timing

SEATS = 4
_RULES = Rules(target=1_000_000)


def secret(seat: int) -> str:
    return f"the-benchmark-player-in-seat-{seat}"


def history(seed: int, rounds: int = 0, people: int = SEATS) -> list[Page]:
    """A journal, a move a page: that many rounds, then one more up to a random moment. The last
    round depends on `seed` alone, so that histories of any length can be compared."""
    bots = [StoredSeat(f"Player {seat}", bot="medium") for seat in range(SEATS)]
    start = Checkpoint(Seating(bots, _RULES))
    random = Random()
    table = Table("", [start], Timing(), random, 0)
    host, out, now = Host(table, random), table.out, 0
    bodies = [(True, journal.encode([start]))]
    for left in range(rounds, -1, -1):
        random.seed(f"{seed} {left}")
        dealt = len(bodies)
        table.deal(now)
        while table.game.referee:
            now = max(now, host.next_deadline())
            host.tick(now)
            if out.lines:
                bodies.append((out.checkpoint, journal.encode(out.lines)))
                out.clear()
    del bodies[random.randrange(dealt + 1, len(bodies)) :]
    seats = [StoredSeat(f"Player {seat}", hashed(secret(seat))) for seat in range(people)]
    bodies.append((False, journal.encode([Seating(seats + bots[people:], _RULES, owner=0)])))
    return [Page("", seq, int(seq > 1), *body) for seq, body in enumerate(bodies, 1)]


async def seed(folder: Path, histories: list[list[Page]]) -> list[str]:
    """Returns the codes."""
    store = SqliteStore(folder)
    codes = [secrets.token_hex(6).upper() for _ in histories]
    for code, (first, *later) in zip(codes, histories, strict=True):
        await store.create(code, first.body)
        await store.append([page._replace(code=code) for page in later])
    await store.close()
    return codes
