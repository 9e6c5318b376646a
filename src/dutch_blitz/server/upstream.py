"""A relayed player's socket to the process that has their table."""

import asyncio

from yarl import URL

from .. import protocol as wire
from . import frames
from .link import Link

MOVING = "The table is moving to another server."


class Upstream(asyncio.Protocol):
    """What the owner sends is passed on as it is, a whole frame at a time."""

    _transport: asyncio.Transport

    def __init__(self) -> None:
        self._answer: asyncio.Future[bytes] = asyncio.Future()
        self._link: Link | None = None
        self._unread = b""

    async def connect(self, url: URL, headers: dict[str, str]) -> None:
        """Raises `OSError` unless the owner accepts."""
        self._transport, _ = await asyncio.get_running_loop().create_connection(
            lambda: self, url.raw_host or "", url.port or 0, ssl=url.scheme == "https" or None
        )
        try:
            self._transport.write(frames.request(url, headers))
            status = (await self._answer).partition(b"\r\n")[0].decode(errors="replace")
            if " 101 " not in status:
                raise ConnectionError(status or "it hung up")
        except BaseException:
            self.close()
            raise

    def attach(self, link: Link, hello: str) -> None:
        """Pings pass through like all else, so the owner measures the whole way to the player."""
        self._link = link
        if link.open and not self._transport.is_closing():
            self._send(hello, 0)
            link.listen(self._send)
        else:
            link.close(wire.Close.RESTART, MOVING)

    def close(self) -> None:
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if self._link:
            passed, closed, self._unread = frames.split(data)
            self._link.send(passed)
            if closed:
                self._link.close(*closed)
        elif self._answer.done() or b"\r\n\r\n" not in data:
            self._unread = data
        else:
            head, _, self._unread = data.partition(b"\r\n\r\n")
            self._answer.set_result(head)

    def connection_lost(self, error: Exception | None) -> None:
        if self._link:
            self._link.close(wire.Close.RESTART, MOVING)
        elif not self._answer.done():
            self._answer.set_result(b"")

    def _send(self, text: str, now: int) -> None:
        if not self._transport.is_closing():
            self._transport.write(frames.client_frame(text.encode()))
