"""A round in play: takes moves through the arbiter to the rules, and reports what came of each."""

from .. import protocol as wire
from ..rules import entries
from ..rules.cards import NEXT, Card, spoken
from ..rules.entries import Refused
from ..rules.piles import top
from ..rules.round import Round
from .arbiter import Arbiter
from .journal import Lost
from .outbox import Outbox
from .seats import Seat
from .stalls import MAX_SHIFTS, Stalls, is_progress
from .timing import NEVER, Timing


class Referee:
    def __init__(self, round: Round, seats: list[Seat], out: Outbox, timing: Timing) -> None:
        self.round = round
        self.arbiter = Arbiter(round, seats, timing.race_cap)
        self.stalls = Stalls(round, seats, timing)
        #: The seq at the last deal, shift, call or waking. Moves from before it are void.
        self.follows = out.seq
        #: When "go" would have been, had play never stopped.
        self.origin = 0
        self._seats = seats
        self._out = out
        #: For each card, who last laid it on a Dutch pile, and that play's stamp.
        self._landed: dict[Card, tuple[int, int]] = {}

    def move(self, seat: int, command: wire.MoveCommand, now: int) -> None:
        if command.follows != self.follows:
            self.refuse(seat, command, "The cards changed just before that move.")
        elif now < self._seats[seat].frozen_until:
            self.refuse(seat, command, "Nothing was wrong, so you wait two seconds.")
        elif not isinstance(command, wire.Play) and seat not in self.arbiter.queues:
            self._turn(seat, command, now)
        elif (stamp := self.arbiter.add(seat, command, now)) is None:
            self.release(now)
        else:
            assert isinstance(command, wire.Play)
            self._play(seat, command, stamp, now)

    def release(self, now: int, *, everything: bool = False) -> None:
        """Judge the waiting moves that are due, or all of them because play is about to stop."""
        for stamp, seat, command in self.arbiter.release(NEVER - 1 if everything else now):
            if isinstance(command, wire.Play):
                self._play(seat, command, stamp, now)
            else:
                self._turn(seat, command, now)

    def watch(self, now: int) -> None:
        """Shift, or end the round, if everyone is stuck."""
        stalls = self.stalls
        if self.arbiter.queues:
            stalls.due = self.arbiter.due  # A waiting play may end the stall.
            return
        announced = stalls.shift_at
        if not stalls.look(now):
            self._out.changed |= stalls.shift_at != announced
            return
        if stalls.shifts >= MAX_SHIFTS:
            self.round.end()
            self._out.enter(entries.End(ms=now - self.origin))
            return
        self.round.shift()
        self._out.enter(entries.Shift(ms=now - self.origin))
        self._out.tell(None, wire.Shifted())
        stalls.shifts += 1
        stalls.restart(now)
        self.void_earlier_moves()

    def void_earlier_moves(self) -> None:
        self.follows = self._out.seq
        self._out.changed = True

    def refuse(self, seat: int, command: wire.MoveCommand, why: str) -> None:
        self._tell(seat, wire.Refusal(why, command.id))

    def _turn(self, seat: int, command: wire.Flip | wire.Recycle, now: int) -> None:
        out = self._out
        try:
            if isinstance(command, wire.Flip):
                self.round.flip(seat)
                out.enter(entries.Flip(seat, ms=now - self.origin))
                shown = self.round.seats[seat].wood[-1]
                out.news.append((None, wire.Flipped(seat, command.id, shown)))
            else:
                self.round.recycle(seat)
                out.enter(entries.Recycle(seat, ms=now - self.origin))
                out.news.append((None, wire.Recycled(seat, command.id)))
        except Refused as refusal:
            self.refuse(seat, command, str(refusal))

    def _play(self, seat: int, play: wire.Play, stamp: int, now: int) -> None:
        card, source = play.card, play.source
        try:
            target = self._aim(seat, play)
            if target is None:
                self._lose(seat, play, stamp)
                return
            self.round.play(seat, card, source, target)
        except Refused as refusal:
            self.refuse(seat, play, str(refusal))
            return
        self._out.enter(entries.Play(seat, card, source, target, ms=now - self.origin))
        uncovered = top(self.round.seats[seat].named[source])
        self._out.tell(None, wire.Played(seat, play.id, card, source, target, uncovered))
        if target.startswith("dutch"):
            self._landed[card] = seat, stamp
        if is_progress(source, target):
            self.stalls.shifts = 0
            self._out.changed |= self.stalls.restart(now)

    def _aim(self, seat: int, play: wire.Play) -> str | None:
        """Where the card goes, given what its player saw. None if it lost a race."""
        round, card, target = self.round, play.card, play.target
        if target.startswith("dutch") and play.on and NEXT.get(play.on) == card:
            if round.centre.index(target) in round.centre.wanted.get(card, ()):
                return target
            round.fault(seat, card, play.source, "new")  # Raises unless the card is free to move.
            return round.centre.place_for(card)
        if round.rules.referee == "players" and round.fault(seat, card, play.source, target):
            post = round.seats[seat].named.get(target)
            if post is not None and top(post) != play.on:
                raise Refused("That post changed just before your card came.")
        return target

    def _lose(self, seat: int, play: wire.Play, stamp: int) -> None:
        winner, won_at = self._landed.get(play.card, (seat, 0))
        index = self.round.centre.index(play.target)
        if winner == seat or index is None or play.card not in self.round.centre.piles[index]:
            raise Refused(f"No pile takes a {spoken(play.card)} now.")
        by = max(0, stamp - won_at)
        self._out.lines.append(Lost(seat, play.card, by))
        why = f"{self._seats[winner].name} got there first."
        self._tell(seat, wire.Refusal(why, play.id, winner, by))

    def _tell(self, seat: int, refusal: wire.Refusal) -> None:
        viewer = self._seats[seat].viewer
        if viewer is not None:
            self._out.tell(viewer, refusal)
