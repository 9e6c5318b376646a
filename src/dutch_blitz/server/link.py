"""One viewer's socket: reading within limits, sending without waiting, timing the round trip."""

import asyncio
from collections.abc import Callable, Iterable
from statistics import median_low
from typing import TypeAlias

import msgspec

from .. import protocol as wire
from . import frames
from .allowance import Allowance
from .clock import Clock
from .settings import Limits

PING_EVERY = 3000
#: A command is late, and then the socket is dead, once a ping has gone unanswered this long.
LATE_AFTER = 3000
DEAD_AFTER = 8000
#: Bytes that may wait for a reader who has stopped.
MAX_BACKLOG = 256 * 1024

_PING_EARLY = 200
_SAMPLES = 5
_FIRST_SAMPLES = 3
#: A socket may use this many seconds' worth of its allowance at once, as after a hiccup.
_BURST = 3
#: Seconds that a peer has to answer a close frame.
_CLOSE_WAIT = 1
_NORMAL, _ABNORMAL = 1000, 1006

#: Takes a message and the time that it arrived.
Listener: TypeAlias = Callable[[str, int], None]

encode = msgspec.json.Encoder().encode


class Link(asyncio.Protocol):
    def __init__(self, transport: asyncio.Transport, clock: Clock, limits: Limits) -> None:
        transport.set_write_buffer_limits(MAX_BACKLOG)
        self._transport = transport
        self._clock = clock
        self._rate = limits.commands
        self._allowance = Allowance(limits.commands * _BURST, 1000 * _BURST)
        self._reader: frames.Reader | None = frames.Reader(limits.message)
        self._listener: Listener | None = None
        self._unheard: list[str] = []
        self.open = True
        #: The close code and the reason, once it carries no more messages either way.
        self.ended: asyncio.Future[tuple[int, str]] = asyncio.Future()
        #: Done when the connection itself is gone.
        self.gone: asyncio.Future[None] = asyncio.Future()
        #: It has been sent a `State`, so news of single moves makes sense to it.
        self.synced = False
        self.ping_at = 0
        self._ping = 0
        #: When the unanswered ping went out.
        self._asked: int | None = None
        self._samples: list[int] = []

    def listen(self, listener: Listener | None) -> None:
        """While there is no listener, messages wait for the next."""
        self._listener = listener
        while self._listener and self._unheard:
            self._listener(self._unheard.pop(0), self._clock.now())

    def data_received(self, data: bytes) -> None:
        if self._reader is None:
            return
        now = self._clock.now()
        try:
            for opcode, payload in self._reader.feed(data):
                if not self._allowance.take(now):
                    why = f"That was more than {self._rate} messages a second."
                    raise frames.BadFrame(wire.Close.LIMIT, why)
                if not isinstance(payload, str):
                    self._control(opcode, payload)
                elif self._listener:
                    self._listener(payload, now)
                elif self.open:
                    self._unheard.append(payload)
        except frames.BadFrame as error:
            self._reader = None
            self.close(error.close, str(error))

    def connection_lost(self, error: Exception | None) -> None:
        self._end(_ABNORMAL, "")
        self.gone.set_result(None)

    def send(self, data: bytes) -> None:
        if self.open and not self._transport.is_closing():
            self._transport.write(data)

    def pause_writing(self) -> None:
        self.drop()

    def close(self, code: int, reason: str) -> None:
        """Reading goes on until the peer answers: unread input would reset the connection, and
        the reason might not arrive."""
        if self.open:
            self.send(frames.close_frame(code, reason))
            self._end(code, reason)
            timer = asyncio.get_running_loop().call_later(_CLOSE_WAIT, self.drop)
            self.gone.add_done_callback(lambda _: timer.cancel())

    def drop(self) -> None:
        self._end(_ABNORMAL, "")
        if not self.gone.done():
            self._transport.abort()

    @staticmethod
    def broadcast(links: Iterable["Link"], data: bytes, now: int) -> None:
        """To those that are synced. A ping that is nearly due goes along, and saves a write."""
        soon = now + _PING_EARLY
        for link in links:
            if link.synced and link.open and not link._transport.is_closing():
                due = soon > link.ping_at and link._asked is None
                link._transport.write(link._next_ping(now) + data if due else data)

    def beat(self, now: int) -> None:
        if self._asked is None:
            self.send(self._next_ping(now))
        elif now - self._asked > DEAD_AFTER:
            self.drop()

    def late(self, now: int) -> bool:
        return self._asked is not None and now - self._asked > LATE_AFTER

    def answered(self, ping: int, now: int) -> int | None:
        """The median round trip, if this answers the open ping."""
        if ping != self._ping or self._asked is None:
            return None
        self._samples = [*self._samples[1 - _SAMPLES :], now - self._asked]
        self._asked = None
        if len(self._samples) < _FIRST_SAMPLES:
            self.beat(now)
        return median_low(self._samples)

    def _next_ping(self, now: int) -> bytes:
        self._ping += 1
        self._asked = now
        self.ping_at = now + PING_EVERY
        return frames.frame(encode([wire.Ping(self._ping)]))

    def _control(self, opcode: int, payload: bytes) -> None:
        if opcode == frames.PING:
            self.send(frames.frame(payload, frames.PONG))
        elif opcode == frames.CLOSE:
            self.close(_NORMAL, "")
            self._transport.close()

    def _end(self, code: int, reason: str) -> None:
        if self.open:
            self.open = False
            self._listener = None
            self._unheard.clear()
            self.ended.set_result((code, reason))
