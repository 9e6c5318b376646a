"""A table that is awake: its host, the sockets that look at it, and its timer."""

import asyncio
import logging
from collections.abc import Callable
from typing import ParamSpec

from msgspec import Struct

from .. import protocol as wire
from ..host import Host
from ..store.base import Page
from ..table import journal
from ..table.timing import NEVER
from .clock import Clock, Timer
from .frames import frame
from .link import Link, encode
from .observe import event

_P = ParamSpec("_P")


class Batch(Struct, gc=False):
    """What a room had to say, on its way through the store."""

    page: Page | None
    entries: int
    news: list[tuple[int | None, wire.News]]
    replaced: list[int]
    waiters: list[asyncio.Future[bool]]


class Room:
    def __init__(
        self, host: Host, pages: int, clock: Clock, post: Callable[["Room"], None]
    ) -> None:
        """`post` is called whenever the table's outbox holds something."""
        self.host = host
        self.table = host.table
        self.links: dict[int, Link] = {}
        self.closed = False
        self.used_at = clock.now()
        #: The writer's marks: when the outbox is to be stored, and whether a batch is under way.
        self.post_by: float | None = None
        self.storing = False
        self._pages = pages
        self._seq = self.table.out.seq
        self._matches = self.table.game.number, self.table.game.ended
        self._clock = clock
        self._post = post
        self._viewers = 0
        self._waiters: list[asyncio.Future[bool]] = []
        self._timer: Timer | None = None
        self._timer_at = NEVER
        self._follow_up()

    def join(self, link: Link, key: str | None, ticket: str | None) -> int:
        self._viewers += 1
        self.links[self._viewers] = link
        now = self._clock.now()
        link.beat(now)
        self._change(self.table.join, self._viewers, key, ticket, now)
        return self._viewers

    def part(self, viewer: int) -> None:
        self.links.pop(viewer, None)
        if not self.closed:
            self.used_at = self._clock.now()
            self._change(self.table.part, viewer, self.used_at)

    def hear(self, viewer: int, link: Link, message: wire.Command | wire.Pong, now: int) -> None:
        if self.closed:
            return
        try:
            if not isinstance(message, wire.Pong):
                self.table.command(viewer, message, now, late=link.late(now))
            elif (round_trip := link.answered(message.n, now)) is not None:
                self.table.measured(viewer, round_trip, now)
        except Exception:
            self.fail()
        else:
            self._follow_up()

    async def spectate(self) -> wire.State | None:
        """The table as it is now, once that is stored. None if it never was."""
        self.used_at = self._clock.now()
        state, out = self.table.spectate(self.used_at), self.table.out
        if not (out.lines or self.storing):
            return state
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiters.append(stored)
        out.urgent = True
        self._post(self)
        return state if await stored else None

    def take(self) -> Batch:
        out, game, page = self.table.out, self.table.game, None
        if out.lines:
            self._pages += 1
            body = journal.encode(out.lines)
            page = Page(self.table.code, self._pages, game.number, out.checkpoint, body)
            if out.checkpoint:
                self._log_matches()
        batch = Batch(page, out.seq - self._seq, out.news, out.replaced, self._waiters)
        self._seq, self._waiters = out.seq, []
        out.clear()
        return batch

    def deliver(self, batch: Batch) -> None:
        if batch.waiters:
            settle(batch.waiters, True)
        shared = [news for viewer, news in batch.news if viewer is None]
        if len(shared) < len(batch.news):
            for viewer, link in self.links.items():
                if own := _news_for(viewer, link, batch.news):
                    link.send(frame(encode(own)))
        elif shared:
            Link.broadcast(self.links.values(), frame(encode(shared)), self._clock.now())
        for viewer in batch.replaced:
            if viewer in self.links:
                reason = "Your seat is open in another tab or on another device."
                self.links[viewer].close(wire.Close.REPLACED, reason)

    def close(self, code: wire.Close, reason: str) -> None:
        """Forget the table. What it has not stored, nobody has seen."""
        self.closed = True
        if self._timer:
            self._timer.cancel()
        for link in self.links.values():
            link.close(code, reason)
        self.links.clear()
        settle(self._waiters, False)

    def fail(self) -> None:
        """After a bug, from its `except` block: it is to stop no other table."""
        event("table_failed", logging.ERROR, trace=True, table=self.table.code)
        self.close(wire.Close.BUSY, "The table met a fault. It goes on from the last stored move.")

    def _follow_up(self) -> None:
        out = self.table.out
        if out.urgent or (out.lines and self.post_by is None):
            self._post(self)
        deadline = self.host.next_deadline()
        # A timer that is early is left to fire and look again: most deadlines only move later.
        if deadline < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer_at = deadline
            self._timer = self._clock.call_at(deadline, self._tick)

    def _tick(self) -> None:
        self._timer, self._timer_at = None, NEVER
        self._change(self.host.tick, self._clock.now())

    def _change(self, step: Callable[_P, None], *given: _P.args, **named: _P.kwargs) -> None:
        try:
            step(*given, **named)
        except Exception:
            self.fail()
        else:
            self._follow_up()

    def _log_matches(self) -> None:
        game, code = self.table.game, self.table.code
        started, ended = self._matches
        if game.ended > ended:
            event("match_ended", table=code, match=game.ended, totals=game.history[-1].totals)
        if game.number > started:
            event("match_started", table=code, match=game.number, seats=len(game.roster.seats))
        self._matches = game.number, game.ended


def settle(waiters: list[asyncio.Future[bool]], stored: bool) -> None:
    for waiter in waiters:
        if not waiter.done():
            waiter.set_result(stored)


def _news_for(viewer: int, link: Link, news: list[tuple[int | None, wire.News]]) -> list[wire.News]:
    own = []
    for to, message in news:
        link.synced |= to == viewer
        if link.synced and to in (None, viewer):
            own.append(message)
    return own
