"""Watches for everyone being stuck, and says when it is time to shift."""

from ..rules.round import Round
from .seats import Seat
from .timing import NEVER, Timing

MAX_SHIFTS = 3


def is_progress(source: str, target: str) -> bool:
    """Whether a play goes to the centre or comes off a blitz pile."""
    return source == "blitz" or not target.startswith("post")


class Stalls:
    def __init__(self, round: Round, seats: list[Seat], timing: Timing) -> None:
        self._round = round
        self._seats = seats
        self._timing = timing
        self._since = 0
        #: Shifts in a row with no progress.
        self.shifts = 0
        #: The seats that said "I'm stuck".
        self.votes: set[int] = set()
        #: When the announced shift comes.
        self.shift_at: int | None = None
        self.due = NEVER

    def restart(self, now: int) -> bool:
        """Start watching afresh. True if that takes back something the players were shown."""
        shown = self.shift_at is not None or bool(self.votes)
        self._since = now
        self.votes.clear()
        self.shift_at = None
        self.due = now + self._timing.stall_look
        return shown

    def look(self, now: int) -> bool:
        """True if the table must act now: shift, or after three shifts end the round."""
        if self.votes and self._all_agree():
            return True
        if now - self._since < self._timing.idle and not self._all_stuck():
            self.shift_at = None
            self.due = now + self._timing.stall_look
            return False
        if self.shift_at is None:
            self.shift_at = now + self._timing.stall_grace
        self.due = self.shift_at
        return now >= self.shift_at

    def _all_agree(self) -> bool:
        """A bot agrees to a shift only when it is truly stuck."""
        return all(
            index in self.votes or (seat.bot and self._round.stuck(index))
            for index, seat in enumerate(self._seats)
            if seat.counted
        )

    def _all_stuck(self) -> bool:
        for index, seat in enumerate(self._seats):
            if seat.counted and not self._round.stuck(index):
                return False
        return True
