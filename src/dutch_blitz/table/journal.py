"""What a table stores: the entries of its matches, and notes on all that a record leaves out.

A checkpoint holds everything that came before it, so waking a table reads one round at most.
"""

from collections.abc import Iterable
from typing import TypeAlias

import msgspec
from msgspec import Struct

from .. import record
from ..protocol import Level, Result
from ..rules.cards import Card
from ..rules.entries import Deal, Entry, LostRace, Play
from ..rules.options import Rules
from ..rules.round import Tally


class StoredSeat(Struct, omit_defaults=True):
    name: str
    #: The hash of its owner's secret. A seat without one is a bot's.
    key: str | None = None
    #: The bot that plays it, for good or until its owner returns.
    bot: Level | None = None
    ready: bool = False
    #: The others chose to play on while its owner is away.
    excused: bool = False
    handicap: int | None = None
    wins: int = 0
    #: Cards it brought to the centre in recent rounds, and the table's mean in those rounds.
    played: float = 0
    par: float = 0
    #: The hash of a ticket that moves the seat, and when that runs out.
    ticket: tuple[str, int] | None = None


class Seating(Struct, tag_field="do", tag="seating", omit_defaults=True):
    seats: list[StoredSeat]
    rules: Rules
    owner: int | None = None
    locked: bool = False
    paused_by: str | None = None
    lesson: bool = False


class StoredMatch(Struct):
    players: list[str]
    rules: Rules
    tallies: list[Tally]


class Checkpoint(Struct, tag_field="do", tag="checkpoint"):
    seating: Seating
    #: How many entries came before it, over all matches.
    seq: int = 0
    #: The running or latest match, and its number.
    number: int = 0
    match: StoredMatch | None = None
    history: list[Result] = []
    #: How many matches came before those in `history`.
    earlier: int = 0


class Lost(Struct, tag_field="do", tag="lost"):
    """`seat` lost the race for the pile that the latest `card` in the centre went to."""

    seat: int
    card: Card
    by: int


Line: TypeAlias = Entry | Seating | Checkpoint | Lost

encode = msgspec.json.Encoder().encode_lines
_LINES: msgspec.json.Decoder[Line] = msgspec.json.Decoder(Line)


def decode(pages: Iterable[bytes]) -> list[Line]:
    return _LINES.decode_lines(b"".join(pages))


def to_record(lines: list[Line], number: int) -> bytes | None:
    """The record of match `number` up to its last finished round, if `lines` hold that match."""
    entries: list[Entry] = []
    latest: dict[Card, Play] = {}
    lineups: list[list[str]] = []
    match, current = None, 0
    for line in lines:
        if isinstance(line, Checkpoint):
            current = line.number
            if current == number and line.match:
                match = line.match
                lineups.append(match.players)
        elif current != number or isinstance(line, Seating):
            continue
        elif isinstance(line, Lost):
            latest[line.card].beat += (LostRace(line.seat, line.by),)
        else:
            entries.append(line)
            if isinstance(line, Play) and line.target.startswith("dutch"):
                latest[line.card] = line
    if match is None:
        return None
    players = [", then ".join(dict.fromkeys(names)) for names in zip(*lineups, strict=True)]
    starts = [index for index, entry in enumerate(entries) if isinstance(entry, Deal)]
    finished = [*starts, len(entries)][len(match.tallies)]
    return record.write(players, match.rules, entries[:finished])
