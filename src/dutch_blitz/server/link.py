"""One viewer's socket: sending without ever waiting, and measuring the round trip."""

import asyncio
import struct
from statistics import median_low

import msgspec

from .. import protocol as wire

PING_EVERY = 3000
#: A command is late, and then the socket is dead, once a ping has gone unanswered this long.
LATE_AFTER = 3000
DEAD_AFTER = 8000
#: Bytes that may wait for a reader who has stopped.
MAX_BACKLOG = 256 * 1024

_SAMPLES = 5
_FIRST_SAMPLES = 3

encode = msgspec.json.Encoder().encode


def frame(payload: bytes, opcode: int = 1) -> bytes:
    """A whole WebSocket frame. Built here so that one can be written to every seat as it is."""
    size, first = len(payload), 0x80 | opcode
    if size < 126:
        return bytes((first, size)) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", first, 126, size) + payload
    return struct.pack("!BBQ", first, 127, size) + payload


class Link:
    __slots__ = ("_asked", "_ping", "_samples", "_transport", "open", "ping_at", "synced")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.open = True
        #: It has been sent a `State`, so news of single moves makes sense to it.
        self.synced = False
        self.ping_at = 0
        self._ping = 0
        #: When the unanswered ping went out.
        self._asked: int | None = None
        self._samples: list[int] = []

    def send(self, data: bytes) -> None:
        transport = self._transport
        if self.open and not transport.is_closing():
            transport.write(data)
            if transport.get_write_buffer_size() > MAX_BACKLOG:
                self.drop()

    def close(self, code: int, reason: str) -> None:
        """The peer answers the close frame, which ends its reader. One that doesn't is dropped."""
        if self.open:
            words = reason.encode()[:123].decode(errors="ignore").encode()
            self.send(frame(struct.pack("!H", code) + words, opcode=8))
            self.open = False
            asyncio.get_running_loop().call_later(1, self.drop)

    def finish(self) -> None:
        """Hang up after what is already written, so that no second close frame follows ours."""
        self._transport.close()

    def drop(self) -> None:
        self.open = False
        self._transport.abort()

    def beat(self, now: int) -> None:
        if self._asked is None:
            self._ping += 1
            self._asked = now
            self.ping_at = now + PING_EVERY
            self.send(frame(encode([wire.Ping(self._ping)])))
        elif now - self._asked > DEAD_AFTER:
            self.drop()

    def late(self, now: int) -> bool:
        return self._asked is not None and now - self._asked > LATE_AFTER

    def answered(self, ping: int, now: int) -> int | None:
        """The round trip, if this answers the open ping."""
        if ping != self._ping or self._asked is None:
            return None
        self._samples = [*self._samples[1 - _SAMPLES :], now - self._asked]
        self._asked = None
        if len(self._samples) < _FIRST_SAMPLES:
            self.beat(now)
        return median_low(self._samples)
