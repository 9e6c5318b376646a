"""The phases of a table's matches, and what leads from each to the next.

lobby, scores  -> countdown   two or more are there, and all are ready
countdown      -> playing     time
playing        -> closing     Blitz, when the players referee
playing        -> scores      Blitz or a dead round; -> lobby if that wins the match
closing        -> scores      time; or -> lobby
playing, closing -> called    a call that finds a wrong card
called         -> countdown   time; or -> scores, lobby if a blitz pile is still empty
any in a round -> paused      a player asks;            paused  -> countdown  a player asks
countdown, playing -> waiting a player has dropped out; waiting -> countdown  back, or excused
"""

from random import Random

from .. import protocol as wire
from ..rules import calls, entries
from ..rules.cards import DECK
from ..rules.entries import Refused
from ..rules.match import Match
from ..rules.options import MIN_PLAYERS
from ..rules.round import Tally
from . import advice, lesson
from .journal import Checkpoint, StoredMatch
from .outbox import Outbox
from .referee import Referee
from .seats import Roster
from .stalls import is_progress
from .timing import NEVER, Timing

AT_REST = ("lobby", "scores")
#: Every checkpoint and every `State` holds these, so they may not grow without end.
MAX_HISTORY = 50
MAX_ROUNDS = 1000
_MAX_LIFTS_SHOWN = 8


class Game:
    def __init__(
        self, saved: Checkpoint, roster: Roster, out: Outbox, timing: Timing, shuffler: Random
    ) -> None:
        self.roster = roster
        self.timing = timing
        self.number = saved.number
        self.history, self.earlier = saved.history, saved.earlier
        kept = saved.match
        self.match = Match(kept.players, kept.rules, kept.tallies) if kept else None
        self.phase: wire.Phase = "lobby" if self.ended == self.number else "scores"
        if self.match and self.phase != "lobby":
            self.match.players = [seat.name for seat in roster.seats]
        #: When the phase began, if it was since waking, and when it ends by itself.
        self._since = max((seat.left_at for seat in roster.seats), default=0)
        self.until = NEVER
        self.call: wire.Call | None = None
        #: Of the round in progress. None in the lobby and on the score sheet.
        self.referee: Referee | None = None
        self._out = out
        self._shuffler = shuffler
        #: Milliseconds of play in this round, while play is stopped.
        self._played = 0

    @property
    def ended(self) -> int:
        """How many matches are over."""
        return self.earlier + len(self.history)

    @property
    def scored(self) -> list[Tally]:
        """The match's finished rounds, less one whose Blitz a call may still undo."""
        tallies = self.match.tallies if self.match else []
        return tallies[:-1] if self.referee and self.referee.round.over else tallies

    def recover(self, made: list[entries.Entry]) -> None:
        """Take up the round that the entries since the checkpoint belong to."""
        if not (self.match and made):
            return
        shifts = 0
        for entry in made:
            self.match.apply(entry)
            self._played = entry.ms or 0
            if isinstance(entry, entries.Shift):
                shifts += 1
            elif isinstance(entry, entries.Play) and is_progress(entry.source, entry.target):
                shifts = 0
        assert self.match.round
        self.referee = Referee(self.match.round, self.roster.seats, self._out, self.timing)
        self.referee.stalls.shifts = shifts
        self.phase = "paused" if self.roster.paused_by else "waiting"

    def deadline(self) -> int:
        if self.phase == "playing" and self.referee:
            return min(self.referee.arbiter.due, self.referee.stalls.due)
        return self.until

    def advance(self, now: int) -> None:
        """Do all that the time, and who is here and ready, now call for."""
        referee = self.referee
        if referee is None:
            if self._all_ready(now):
                self.deal(now)
        elif self.phase == "playing":
            self._play_on(referee, now)
        elif self.phase == "waiting":
            self._wait(now)
        elif self.phase == "countdown" and self._dropped(now):
            self._enter("waiting", now)
            self._wait(now)
        elif now < self.until:
            return
        elif self.phase == "countdown":
            self._go(referee, now)
        elif referee.round.over:
            self._score(now)
        else:
            self._enter("countdown", now, self.timing.countdown)

    def deal(self, now: int) -> None:
        seats = self.roster.seats
        if self.phase == "lobby":
            for index in reversed(range(len(seats))):
                if seats[index].plays or seats[index].ready:
                    continue
                if index == self.roster.owner and not self.number:
                    # They are most likely off sending the invite.
                    seats[index].bot = self.roster.fitting_level()
                else:
                    self.roster.remove(index)
            self.match = Match([seat.name for seat in seats], self.roster.match_rules())
            self.number += 1
            self.checkpoint()
        assert self.match
        if self.roster.lesson:
            deal = entries.Deal(lesson.decks())
        else:
            deal = entries.Deal([self._shuffler.sample(DECK, len(DECK)) for _ in seats])
        round = self.match.deal(deal)
        self._out.enter(deal)
        for seat in seats:
            seat.ready = False
        self.referee = Referee(round, seats, self._out, self.timing)
        self._played = 0
        self._enter("countdown", now, self.timing.countdown)

    def dutch(self, seat: int, follows: int, now: int) -> None:
        referee, caller = self.referee, self.roster.seats[seat]
        if self.match and self.match.rules.referee == "table":
            raise Refused("The table is the referee here, so no wrong card can land.")
        if not referee or self.phase not in ("playing", "closing") or follows != referee.follows:
            return  # Someone else called first, or the round has been scored.
        if now < caller.frozen_until:
            return
        if calls.anything_wrong(referee.round):
            referee.release(now, everything=True)
        lifts = calls.call(referee.round, seat)
        self._out.enter(entries.Dutch(seat, ms=self._clock(now)))
        if not lifts:
            caller.frozen_until = now + self.timing.freeze
            self._out.tell(None, wire.Miscalled(seat, self.timing.freeze))
            return
        referee.void_earlier_moves()
        shown = self.timing.call + self.timing.lift * min(len(lifts), _MAX_LIFTS_SHOWN)
        self._enter("called", now, shown)
        self.call = wire.Call(seat, lifts)

    def stuck(self, seat: int, follows: int, now: int) -> None:
        referee = self.referee
        if referee and self.phase == "playing" and follows == referee.follows:
            self._out.changed |= seat not in referee.stalls.votes
            referee.stalls.votes.add(seat)
            referee.stalls.due = now

    def pause(self, seat: int, now: int) -> None:
        if not self.referee:
            raise Refused("No round is being played, so there is nothing to pause.")
        if self.phase != "paused":
            self.roster.paused_by = self.roster.seats[seat].name
            self._enter("paused", now)

    def resume(self, now: int) -> None:
        if self.phase in ("paused", "waiting"):
            self.roster.paused_by = None
            for seat in self.roster.seats:
                seat.excused |= self.phase == "waiting" and not seat.plays
            self._enter("countdown", now, self.timing.countdown)

    def hurry(self, now: int) -> None:
        """Deal the next round though someone is not ready."""
        if now < self._since + self.timing.dawdle or not self._enough_players():
            raise Refused("Give the others a little longer.")
        self.deal(now)

    def end_match(self, now: int) -> None:
        """A round in progress counts for nothing, so that nobody can stop while ahead."""
        if self.phase == "lobby":
            raise Refused("No match is being played.")
        self._enter(self.phase, now)
        if self.referee and (match := self.match):
            self.match, self.referee = Match(match.players, match.rules, self.scored), None
        self._score(now, last=True)

    def _enough_players(self) -> bool:
        playing = sum(seat.plays for seat in self.roster.seats)
        return playing >= MIN_PLAYERS and bool(self.roster.people())

    def _all_ready(self, now: int) -> bool:
        seats, grace = self.roster.seats, self.timing.drop_at_rest
        unready = [seat for seat in seats if not (seat.ready or seat.bot or seat.excused)]
        owner = self.roster.owner
        alone = not self.number and len(self.roster.people()) < MIN_PLAYERS
        if alone and owner is not None and seats[owner] in unready:
            return False  # One guest does not start the host's match with the bots.
        return self._enough_players() and all(seat.gone(now, grace) for seat in unready)

    def _dropped(self, now: int) -> bool:
        seats, grace = self.roster.seats, self.timing.drop_in_play
        owned = [seat for seat in seats if seat.key]
        deserted = owned and all(s.viewer is None and now >= s.left_at + grace for s in owned)
        return bool(deserted) or any(s.gone(now, grace) and not s.excused for s in owned)

    def _wait(self, now: int) -> None:
        """Until those who are away are back or time is up. With nobody here, until someone is."""
        if not self.roster.people():
            self._out.changed |= self.until != NEVER
            self.until = NEVER
        elif now >= self.until or all(s.plays or s.excused for s in self.roster.seats):
            self.resume(now)
        elif self.until == NEVER:
            self._enter("waiting", now, self.timing.wait)

    def _go(self, referee: Referee, now: int) -> None:
        self._enter("playing", now)
        referee.origin = now - self._played
        referee.stalls.restart(now)
        self._play_on(referee, now)

    def _play_on(self, referee: Referee, now: int) -> None:
        if referee.arbiter.due <= now:
            referee.release(now)
        if self.roster.lesson:
            referee.stalls.due = NEVER  # A pupil takes all the time they need.
        if referee.stalls.due <= now and not referee.round.over:
            referee.watch(now)
        if referee.round.over:
            if referee.round.rules.referee == "players" and not referee.round.ended:
                self._enter("closing", now, self.timing.last_call)
            else:
                self._score(now)
        elif self._dropped(now):
            self._enter("waiting", now)
            self._wait(now)

    def _score(self, now: int, *, last: bool = False) -> None:
        match, seats = self.match, self.roster.seats
        assert match
        if self.referee and not self.roster.lesson:
            advice.learn(seats, self.referee.round.tally())
        winners = match.winners
        last |= len(match.tallies) >= MAX_ROUNDS
        self._enter("lobby" if winners or last else "scores", now)
        self.referee = self.roster.paused_by = None
        if self.phase == "lobby":
            result = wire.Result(match.players[:], match.totals, winners)
            self.history = [*self.history, result][-MAX_HISTORY:]
            self.earlier = self.number - len(self.history)
            for index, seat in enumerate(seats):
                seat.wins += index in winners
                seat.ready = seat.excused = False
                seat.bot = None if seat.key else seat.bot
        self.checkpoint()

    def _enter(self, phase: wire.Phase, now: int, lasting: int | None = None) -> None:
        if self.phase == "playing" and self.referee:
            self.referee.release(now, everything=True)
            self.referee.stalls.restart(now)
            self._played = self._clock(now)
        self.phase, self._since = phase, now
        self.until = NEVER if lasting is None else now + lasting
        self.call = None
        self._out.changed = True

    def _clock(self, now: int) -> int:
        playing = self.phase == "playing"
        return now - self.referee.origin if playing and self.referee else self._played

    def checkpoint(self) -> None:
        """Only while no round is in progress."""
        match = self.match
        kept = StoredMatch(match.players[:], match.rules, match.tallies) if match else None
        out, seating = self._out, self.roster.stored()
        out.lines.append(
            Checkpoint(seating, out.seq, self.number, kept, self.history, self.earlier)
        )
        out.checkpoint = True
