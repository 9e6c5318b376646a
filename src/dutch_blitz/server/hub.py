"""All the tables of this process: making them, waking them, letting them sleep, and stopping."""

import asyncio
import logging
import secrets
from collections.abc import Coroutine
from contextlib import suppress
from random import Random, SystemRandom
from typing import Any, TypeVar

import msgspec

from .. import protocol as wire
from ..host import Host
from ..rules.entries import Refused
from ..store.base import Damaged, Elsewhere, Store, StoreError
from ..table import journal
from ..table.table import Table
from .clock import Clock
from .observe import Metrics, event
from .room import Room
from .settings import Settings
from .writer import Writer

#: No vowels, so no words; and no two that look or sound alike.
CODE_ALPHABET = "FHJKLMQRTWXY34679"
CODE_LENGTH = 6
#: Milliseconds that a table stays awake with nobody at it.
SLEEP_AFTER = 5000

#: With fewer tables than this, lag is the fault of a busy computer, and refusing more is no help.
_MANY_TABLES = 50
_SWEEP_EVERY = 250
_EXPIRE_EVERY = 60_000
_PROBE_EVERY = 0.5
_STORE_DOWN = "The server can't save moves just now. Play is paused, and goes on by itself."
_RESTARTING = "The server is restarting."
#: What reading a journal raises when its bytes are not as they were written.
_DAMAGE = (Damaged, Refused, ValueError, LookupError, TypeError, AssertionError)

_T = TypeVar("_T")


class Unavailable(Exception):
    """A request that can't be served, as an HTTP status and as a socket's close code."""

    def __init__(self, status: int, close: wire.Close, why: str) -> None:
        super().__init__(why)
        self.status = status
        self.close = close


def no_table() -> Unavailable:
    return Unavailable(404, wire.Close.NO_TABLE, "There is no table with that code.")


class Hub:
    def __init__(
        self, store: Store, settings: Settings, clock: Clock, shuffler: Random | None = None
    ) -> None:
        self.store = store
        self.clock = clock
        self.metrics = Metrics()
        self.rooms: dict[str, Room] = {}
        self.stopping = False
        self.store_down = False
        self._limits = settings.limits
        self._timing = msgspec.structs.replace(settings.timing, race_cap=settings.limits.race_cap)
        self._shuffler = shuffler or SystemRandom()
        self._random = Random()
        self._writer = Writer(store, clock, self.metrics, self._store_failed)
        self._waking: dict[str, asyncio.Task[Room | Elsewhere]] = {}
        self._chores: set[asyncio.Task[None]] = set()
        self._lag = 0.0
        self._expire_at = 0
        self._sweep_at = clock.now()
        self._sweeper = clock.call_at(self._sweep_at, self._sweep)
        store.on_lost = self._store_failed
        store.on_takeover = self._took_over
        self.metrics.tables.set_function(lambda: len(self.rooms))
        self.metrics.players.set_function(
            lambda: sum(len(room.table.roster.people()) for room in self.rooms.values())
        )

    def check_open(self) -> None:
        if self.stopping:
            raise Unavailable(503, wire.Close.RESTART, _RESTARTING)
        if self.store_down:
            raise Unavailable(503, wire.Close.STORE_DOWN, _STORE_DOWN)

    async def create(self, lines: list[journal.Line]) -> str:
        self.check_open()
        overloaded = len(self.rooms) >= _MANY_TABLES and self._lag > self._limits.lag
        if overloaded or len(self.rooms) >= self._limits.tables:
            raise _full()
        while True:
            code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
            if await self._stored(self.store.create(code, journal.encode(lines))):
                event("table_created", logging.DEBUG, table=code)
                return code

    async def locate(self, code: str) -> Room | Elsewhere:
        while True:
            self.check_open()
            room = self.rooms.get(code)
            if room and not room.closed:
                return room
            if code not in self._waking:
                self._waking[code] = task = asyncio.create_task(self._wake(code))
                task.add_done_callback(lambda done: self._woke(code, done))
            found = await asyncio.shield(self._waking[code])
            if isinstance(found, Elsewhere):
                return found

    async def record(self, code: str, match: int | None) -> bytes:
        self.check_open()
        try:
            found = await self._stored(self.store.read(code, match))
            if found is None:
                raise no_table()
            number, bodies = found
            data = await asyncio.to_thread(
                lambda: journal.to_record(journal.decode(bodies), number)
            )
        except _DAMAGE as error:
            raise _damaged(code, error) from None
        if data is None:
            why = f"This table has no match {match}." if match else "No match has started here."
            raise Unavailable(409, wire.Close.NO_TABLE, why)
        return data

    async def stop(self) -> None:
        """Take no more, store what is waiting, hand the tables on, and send everyone away."""
        self.stopping = True
        self._sweeper.cancel()
        for chore in self._chores:
            chore.cancel()
        await self._writer.stop()
        with suppress(StoreError):
            await self.store.drain()
        self._close_rooms(wire.Close.RESTART, _RESTARTING)

    async def _wake(self, code: str) -> Room | Elsewhere:
        if (old := self.rooms.get(code)) and old.storing:
            raise Unavailable(503, wire.Close.BUSY, "The table will be back in a moment.")
        if len(self.rooms) >= self._limits.tables and not old:
            raise _full()
        try:
            opened = await self._stored(self.store.open(code))
            if opened is None:
                raise no_table()
            if isinstance(opened, Elsewhere):
                return opened
            self.check_open()
            lines, now = journal.decode(opened.bodies), self.clock.now()
            table = Table(code, lines, self._timing, self._shuffler, now, self._limits.name)
        except _DAMAGE as error:
            raise _damaged(code, error) from None
        room = Room(Host(table, self._random), opened.seq, self.clock, self._writer.post)
        self.rooms[code] = room
        event("table_woke", logging.DEBUG, table=code, seq=table.out.seq)
        return room

    def _woke(self, code: str, task: asyncio.Task[Room | Elsewhere]) -> None:
        del self._waking[code]
        if not task.cancelled():
            task.exception()  # Whoever asked may have gone.

    def _took_over(self, code: str) -> None:
        self.metrics.takeovers.inc()
        event("takeover", logging.WARNING, table=code)

    async def _stored(self, work: Coroutine[Any, Any, _T]) -> _T:
        try:
            return await work
        except StoreError as error:
            self._store_failed(str(error))
            self.check_open()
            raise

    def _store_failed(self, cause: str) -> None:
        """The outcome of a write may be unknown, so every table is read again when it is back."""
        self._close_rooms(wire.Close.STORE_DOWN, _STORE_DOWN)
        if not (self.store_down or self.stopping):
            self.store_down = True
            event("store_failed", logging.ERROR, cause=cause)
            self._start(self._await_store())

    async def _await_store(self) -> None:
        while self.store_down:
            try:
                await self.store.probe()
                self.store_down = False
            except StoreError:
                await asyncio.sleep(_PROBE_EVERY)
        event("store_back", logging.WARNING)

    def _close_rooms(self, code: wire.Close, reason: str) -> None:
        for room in self.rooms.values():
            room.close(code, reason)

    def _sweep(self) -> None:
        now = self.clock.now()
        lag = max(0, now - self._sweep_at)
        self.metrics.lag.observe(lag / 1000)
        lag, self._writer.took = max(lag, self._writer.took // 2), 0
        # One long stop, as when a laptop wakes, is no overload.
        self._lag += (min(lag, 3 * self._limits.lag) - self._lag) / 8
        asleep = []
        for code, room in self.rooms.items():
            for link in room.links.values():
                if link.ping_at <= now:
                    link.beat(now)
            idle = not room.links and room.post_by is None and now >= room.used_at + SLEEP_AFTER
            if (idle or room.closed) and not room.storing:
                asleep.append(code)
        for code in asleep:
            self.rooms.pop(code).close(wire.Close.BUSY, "")
            event("table_slept", logging.DEBUG, table=code)
        # One that is being woken again keeps its claim.
        if released := [code for code in asleep if code not in self._waking]:
            self._start(self.store.release(released))
        if now >= self._expire_at:
            self._expire_at = now + _EXPIRE_EVERY
            self._start(self._expire())
        self._sweep_at = now + _SWEEP_EVERY
        self._sweeper = self.clock.call_at(self._sweep_at, self._sweep)

    async def _expire(self) -> None:
        age = self._limits.unplayed_hours * 3600
        while count := await self.store.expire(age, [*self.rooms, *self._waking]):
            event("tables_expired", count=count)

    def _start(self, chore: Coroutine[Any, Any, None]) -> None:
        def done(task: asyncio.Task[None]) -> None:
            self._chores.discard(task)
            if not task.cancelled() and (error := task.exception()) and not self.store_down:
                event("chore_failed", logging.WARNING, cause=repr(error))

        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(done)


def _full() -> Unavailable:
    return Unavailable(503, wire.Close.BUSY, "This server is full. Try again in a little while.")


def _damaged(code: str, error: Exception) -> Unavailable:
    event("table_damaged", logging.ERROR, table=code, cause=str(error))
    why = "This table's stored game is damaged, and can't be opened."
    return Unavailable(500, wire.Close.DAMAGED, why)
