"""One table, as its keeper sees it: viewers come, speak and go, time passes, the outbox fills.

A viewer is any number that the keeper gives a connection. A key is the hash of a secret.
"""

from collections.abc import Collection
from random import Random

from .. import protocol as wire
from ..rules.entries import Entry, Refused
from ..rules.options import Rules
from . import lesson, requests, view
from .game import Game
from .journal import Checkpoint, Line, Lost, Seating
from .outbox import Outbox
from .seats import MAX_NAME, Roster
from .timing import NEVER, Timing

#: A lobby that has stored this many changes makes a checkpoint, to keep waking quick.
_MAX_SEATINGS = 64


def blank(rules: Rules) -> list[Line]:
    """The journal of a new table."""
    return [Checkpoint(Seating([], rules))]


def blank_lesson() -> list[Line]:
    return [Checkpoint(Seating([], lesson.RULES, lesson=True))]


class Table:
    def __init__(
        self,
        code: str,
        journal: list[Line],
        timing: Timing,
        shuffler: Random,
        now: int,
        max_name: int = MAX_NAME,
    ) -> None:
        """Wake a table from its journal, which must reach back to a checkpoint."""
        start = max(i for i, line in enumerate(journal) if isinstance(line, Checkpoint))
        saved = journal[start]
        assert isinstance(saved, Checkpoint)
        seating = saved.seating
        made: list[Entry] = []
        for line in journal[start + 1 :]:
            if isinstance(line, Seating):
                seating = line
            elif not isinstance(line, Checkpoint | Lost):
                made.append(line)
        self.code = code
        self.out = Outbox(saved.seq + len(made))
        self.roster = Roster(seating, max_name, now)
        self.game = Game(saved, self.roster, self.out, timing, shuffler)
        self.game.recover(made)
        #: When `tick` is next wanted.
        self.deadline = NEVER
        #: Rises whenever seats, phase or piles change in a way that no single move tells.
        self.version = 0
        self._keys: dict[int, str | None] = {}
        self._round_trips: dict[int, int] = {}
        self._seat_of: dict[int, int] = {}
        self._stored = self.roster.stored()
        self._seatings = len(journal) - start - len(made)
        self._host: int | None = None
        self._settle(now)

    @property
    def spectators(self) -> int:
        return len(self._keys) - len(self._seat_of)

    def join(self, viewer: int, key: str | None, ticket: str | None, now: int) -> None:
        self._keys[viewer] = key
        index = self.seat_for(key, ticket, now)
        if index is None:
            self._show([viewer], now)
            if ticket:
                self.out.tell(viewer, wire.Refusal("That link has been used, or is too old."))
            return
        seat = self.roster.seats[index]
        if seat.viewer is not None:
            self.out.replaced.append(seat.viewer)
            del self._keys[seat.viewer]
        if moved := seat.key != key:
            seat.ticket = None
        seat.key, seat.viewer, seat.bot, seat.excused = key, viewer, None, False
        self.out.changed = True
        self._settle(now)
        if ticket and not moved:
            self.out.tell(viewer, wire.Refusal("This browser has a seat here already."))

    def seat_for(self, key: str | None, ticket: str | None, now: int) -> int | None:
        """The seat that this key has, or else that this ticket gives it."""
        if key is None:
            return None
        if (own := self.roster.find(key)) is not None:
            return own
        for index, seat in enumerate(self.roster.seats):
            if seat.ticket and seat.ticket[0] == ticket and now < seat.ticket[1]:
                return index
        return None

    def part(self, viewer: int, now: int) -> None:
        self._keys.pop(viewer, None)
        self._round_trips.pop(viewer, None)
        if viewer in self._seat_of:
            seat = self.roster.seats[self._seat_of[viewer]]
            seat.viewer, seat.left_at = None, now
            self.out.changed = True
            self._settle(now)

    def measured(self, viewer: int, round_trip: int, now: int) -> None:
        first = viewer not in self._round_trips
        self._round_trips[viewer] = round_trip
        if viewer in self._seat_of:
            seat, slow = self.roster.seats[self._seat_of[viewer]], self.game.timing.slow
            self.out.changed |= (seat.round_trip > slow) != (round_trip > slow)
            seat.round_trip = round_trip
        if self.out.changed:
            self._settle(now)
        elif first and self.game.phase == "countdown" and viewer in self._keys:
            self._show([viewer], now)  # Now with its delay taken off.

    def command(self, viewer: int, command: wire.Command, now: int, *, late: bool = False) -> None:
        """`late` says that the command was held up on its way for seconds."""
        if now >= self.deadline:
            self.tick(now)
        own = self._seat_of.get(viewer)
        if own is not None and isinstance(command, wire.MOVES):
            seat = self.roster.seats[own]
            if command.id > seat.ack:
                seat.ack = command.id
                if late:
                    self.out.tell(viewer, wire.Refusal("That move came too late.", command.id))
                else:
                    self.move(own, command, now)
        elif viewer in self._keys:
            try:
                self._request(viewer, own, command, now)
            except Refused as refusal:
                self.out.tell(viewer, wire.Refusal(str(refusal)))
            self._settle(now)

    def move(self, seat: int, command: wire.MoveCommand, now: int) -> None:
        referee = self.game.referee
        if referee and self.game.phase == "playing":
            referee.move(seat, command, now)
            if referee.round.over or self.out.changed:
                self._settle(now)
            elif referee.arbiter.due < self.deadline:
                self.deadline = referee.arbiter.due
        elif (viewer := self.roster.seats[seat].viewer) is not None:
            over = not referee or referee.round.over
            why = "The round is over." if over else "Wait for the go."
            self.out.tell(viewer, wire.Refusal(why, command.id))

    def call(self, seat: int, follows: int, now: int) -> None:
        self.game.dutch(seat, follows, now)
        self._settle(now)

    def deal(self, now: int) -> None:
        """Start the next round without a person being ready: for a table of bots."""
        self.game.deal(now)
        self._settle(now)

    def tick(self, now: int) -> None:
        self.game.advance(now)
        if self.out.changed or any(s.key and s.viewer is None for s in self.roster.seats):
            self._publish(now)
        else:
            self.deadline = self.game.deadline()

    def spectate(self, now: int) -> wire.State:
        return view.public(self.code, self.out.seq, self.game, now)

    def _request(self, viewer: int, own: int | None, command: wire.Command, now: int) -> None:
        if isinstance(command, wire.Sit):
            self._sit(viewer, own, command)
        elif own is None or isinstance(command, wire.MOVES):
            raise Refused("You are watching. Take a seat to do that.")
        elif isinstance(command, wire.PlayerCommand):
            requests.from_player(self.game, own, command, now)
        elif own == self._host:
            requests.from_host(self.game, own, command, now)
        else:
            raise Refused("Only the host can do that.")

    def _sit(self, viewer: int, own: int | None, command: wire.Sit) -> None:
        key = self._keys[viewer]
        if own is None and key and self.roster.find(key) is not None:
            raise Refused("You have a seat here already, in another tab.")
        requests.sit(self.game, own, viewer, key, command)
        if self.roster.lesson and len(self.roster.seats) == 1:
            self.roster.add_bot("beginner")
            self.roster.locked = True

    def _show(self, viewers: Collection[int], now: int) -> None:
        if viewers:
            public = self.spectate(now)
            for viewer in viewers:
                you, delay = self._seat_of.get(viewer), self._round_trips.get(viewer, 0) // 2
                self.out.tell(viewer, view.personal(public, self.game, you, delay))

    def _settle(self, now: int) -> None:
        self.game.advance(now)
        self._publish(now)

    def _publish(self, now: int) -> None:
        """Store and show whatever changed, and work out the next deadline."""
        out, roster, timing = self.out, self.roster, self.game.timing
        seating, host = roster.stored(), roster.host(now, timing.drop_at_rest)
        if seating != self._stored:
            out.lines.append(seating)
            self._seatings += 1
            if self._seatings >= _MAX_SEATINGS and not self.game.referee:
                self.game.checkpoint()
                self._seatings = 0
        if out.changed or seating != self._stored or host != self._host:
            self._stored, self._host = seating, host
            self._seat_of = {}
            for index, seat in enumerate(roster.seats):
                if seat.viewer is not None:
                    self._seat_of[seat.viewer] = index
                    seat.round_trip = self._round_trips.get(seat.viewer, seat.round_trip)
            self._show(self._keys, now)
            out.changed, out.urgent = False, True
            self.version += 1
        self.deadline = self.game.deadline()
        for seat in roster.seats:
            if seat.key and seat.viewer is None:
                for grace in (timing.drop_in_play, timing.drop_at_rest):
                    if now < seat.left_at + grace < self.deadline:
                        self.deadline = seat.left_at + grace
