"""Decides the order of moves, so that the quicker player wins a race and not the nearer one.

A move's stamp is its arrival less its seat's round trip. A play waits only while a rival could
still bring an earlier stamp that matters to it, and its seat's later moves queue behind it.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ..protocol import MoveCommand, Play
from ..rules.cards import ONES
from ..rules.round import Round
from .seats import Seat
from .timing import NEVER


class Stamped(NamedTuple):
    stamp: int
    seat: int
    command: MoveCommand


class Arbiter:
    def __init__(self, round: Round, seats: list[Seat], cap: int) -> None:
        self._round = round
        self._seats = seats
        self._cap = cap
        #: The moves that wait, by seat.
        self.queues: dict[int, deque[Stamped]] = {}
        self.due = NEVER

    def needless(self) -> bool:
        """Whether no move can have to wait: none does now, and nobody is across a network."""
        for seat in self._seats:
            if seat.viewer is not None:
                return False
        return not self.queues

    def add(self, seat: int, command: MoveCommand, now: int) -> None:
        stamp = now - self._allowance(self._seats[seat])
        queue = self.queues.setdefault(seat, deque())
        # Within a seat, stamps never fall: so the earliest move of all never waits for another.
        queue.append(Stamped(max(stamp, queue[-1].stamp) if queue else stamp, seat, command))

    def release(self, now: int) -> Iterator[Stamped]:
        """The moves that may be judged now. The caller judges each before asking for the next."""
        while True:
            self.due = NEVER
            for head in sorted(queue[0] for queue in self.queues.values()):
                due = self._due(head)
                if due <= now:
                    break
                self.due = min(self.due, due)
            else:
                return
            queue = self.queues[head.seat]
            queue.popleft()
            if not queue:
                del self.queues[head.seat]
            yield head

    def _due(self, move: Stamped) -> int:
        """When `move` may be judged: NEVER while it waits for another one in the queues."""
        play = move.command
        if not isinstance(play, Play) or self._round.over:
            return 0
        last = self._ends_round(move)
        contested = _to_centre(play) and play.card not in ONES
        for seat, queue in self.queues.items():
            for other in queue:
                if seat == move.seat or (other.stamp, seat) > (move.stamp, move.seat):
                    break
                same = contested and _to_centre(other.command) == play.card
                if last or same or self._ends_round(other):
                    return NEVER
        if not (last or contested):
            return 0
        rivals = [
            seat
            for index, seat in enumerate(self._seats)
            if index != move.seat
            and seat.plays
            and (last or self._round.seats[index].shows(play.card))
        ]
        if not last and not 0 < len(self._round.centre.wanted.get(play.card, ())) <= len(rivals):
            return 0  # There is a pile for everyone who could want one, or none at all.
        return move.stamp + max(map(self._allowance, rivals), default=0)

    def _ends_round(self, move: Stamped) -> bool:
        play = move.command
        return (
            isinstance(play, Play)
            and play.source == "blitz"
            and self._round.seats[move.seat].blitz == [play.card]
        )

    def _allowance(self, seat: Seat) -> int:
        return 0 if seat.viewer is None else min(seat.round_trip, self._cap)


def _to_centre(command: MoveCommand) -> str | None:
    """The card, if this is a play to the centre."""
    if isinstance(command, Play) and not command.target.startswith("post"):
        return command.card
    return None
