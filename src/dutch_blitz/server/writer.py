"""Stored, then shown: commits what all rooms have to say in batches, and only then delivers it."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable

from .. import protocol as wire
from ..store.base import Store
from .clock import Clock
from .observe import Metrics, event
from .room import Room, settle

#: Seconds that a flip, which its owner has already drawn, may wait for company.
FLIP_WAIT = 0.095
#: Seconds from the start of one commit to the next, at least: a busy server's commits grow instead.
COMMIT_GAP = 0.007
#: A commit for this many rooms shows that the server is busy.
_BUSY = 4
#: A waiting flip joins a commit that comes this much before its time is up.
_EARLY = COMMIT_GAP


class Writer:
    def __init__(
        self, store: Store, clock: Clock, metrics: Metrics, failed: Callable[[str], None]
    ) -> None:
        #: Milliseconds from the start of the latest commit until its news was sent.
        self.took = 0
        self._clock = clock
        self._store = store
        self._metrics = metrics
        self._failed = failed
        self._loop = asyncio.get_running_loop()
        self._urgent: dict[Room, None] = {}
        self._patient: deque[tuple[float, Room]] = deque()
        self._sleep: asyncio.Future[None] | None = None
        self._wakes_at = 0.0
        self._earliest = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._stopping = False
        self._task = asyncio.create_task(self._run())

    def post(self, room: Room) -> None:
        if room.table.out.urgent:
            self._urgent[room] = None
            room.post_by = due = self._earliest
        else:
            room.post_by = due = time.monotonic() + FLIP_WAIT
            self._patient.append((due, room))
        if self._sleep and due < self._wakes_at:
            self._wake_at(due)

    async def stop(self) -> None:
        """Store and deliver all that is waiting."""
        self._stopping = True
        self._wake()
        await self._task

    async def _run(self) -> None:
        while not self._stopping:
            self._sleep = self._loop.create_future()
            if self._urgent:
                self._wake_at(self._earliest)
            elif self._patient:
                self._wake_at(max(self._earliest, self._patient[0][0]))
            else:
                self._wakes_at = float("inf")
            await self._sleep
            self._sleep = None
            now = time.monotonic()
            self._earliest = now + COMMIT_GAP
            if await self._commit(now + _EARLY) >= _BUSY:
                await self._gather_input()
        await self._commit(float("inf"))

    async def _gather_input(self) -> None:
        """Stop the whole loop until the next commit is due, and then read all that has come.

        Waking for each message costs more than judging it. No move is stored later for this, and
        messages keep their order, but their times of arrival are only as fine as `COMMIT_GAP`.
        """
        time.sleep(max(0, self._earliest - time.monotonic()))
        for _ in range(2):  # The loop reads its sockets between two turns.
            await asyncio.sleep(0)

    def _wake_at(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._wakes_at = when
        if when <= time.monotonic():
            self._wake()
        else:
            self._timer = self._loop.call_later(when - time.monotonic(), self._wake)

    def _wake(self) -> None:
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)

    async def _commit(self, due_by: float) -> int:
        """Returns how many rooms had something to say."""
        rooms, self._urgent, begun = self._urgent, {}, self._clock.now()
        patient = self._patient
        while patient and (patient[0][0] <= due_by or patient[0][1].post_by != patient[0][0]):
            due, room = patient.popleft()
            if room.post_by == due:
                rooms[room] = None
        batches = []
        for room in rooms:
            room.post_by = None
            if not room.closed:
                try:
                    batches.append((room, room.take()))
                    room.storing = True
                except Exception:
                    room.fail()
        pages = [batch.page for _, batch in batches if batch.page]
        started = time.perf_counter()
        try:
            refused = await self._store.append(pages) if pages else ()
        except Exception as error:
            self._failed(str(error))
            refused = ()
        if pages:
            self._metrics.commit.observe(time.perf_counter() - started)
        entries = 0
        for room, batch in batches:
            room.storing = False
            if room.table.code in refused:
                event("append_refused", logging.WARNING, table=room.table.code)
                room.close(wire.Close.RESTART, "The table has moved to another server.")
            if room.closed:
                settle(batch.waiters, False)
                continue
            entries += batch.entries
            try:
                room.deliver(batch)
            except Exception:
                room.fail()
        self._metrics.moves.inc(entries)
        self.took = self._clock.now() - begun
        return len(batches)
