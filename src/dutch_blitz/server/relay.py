"""Passes a player on to the process that has their table. Only PostgreSQL stores need this."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias, TypeVar

import aiohttp

from .. import protocol as wire
from ..store.base import Elsewhere
from .frames import frame
from .hub import Hub, Unavailable
from .link import Link
from .observe import event
from .room import Room

#: The header that carries the owner's token.
HOP = "X-Dutch-Blitz-Hop"

#: Seconds to keep trying for a table whose owner doesn't answer: longer than its lease.
_PATIENCE = 5.0
_RETRY_EVERY = 0.1
_CONNECT_TIMEOUT = 1.0
_WATCH_EVERY = 0.5
_MOVING = "The table is moving to another server."

Upstream: TypeAlias = "aiohttp.ClientWebSocketResponse[bool]"
_T = TypeVar("_T")


class Relay:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._session: aiohttp.ClientSession | None = None

    async def view(self, code: str, relayed: bool) -> Room | bytes:
        """The room if it is here, or else what its owner says a spectator sees."""

        async def ask(owner: Elsewhere) -> bytes:
            url = f"{owner.address}/api/tables/{code}"
            async with self._client().get(url, headers={HOP: owner.token}) as response:
                if response.status == 500:
                    why = (await response.json())["error"]
                    raise Unavailable(500, wire.Close.DAMAGED, why)
                response.raise_for_status()
                return await response.read()

        return await self._reach(code, relayed, ask)

    async def socket(self, code: str, relayed: bool) -> Room | tuple[Elsewhere, Upstream]:
        async def connect(owner: Elsewhere) -> tuple[Elsewhere, Upstream]:
            url = f"{owner.address}/api/tables/{code}/socket"
            return owner, await self._client().ws_connect(
                url, headers={HOP: owner.token}, timeout=aiohttp.ClientWSTimeout(ws_close=1)
            )

        return await self._reach(code, relayed, connect)

    async def pipe(self, link: Link, hello: str, owner: Elsewhere, upstream: Upstream) -> None:
        """Pings pass through like all else, so the owner measures the whole way to the player."""
        waiting: asyncio.Queue[str] = asyncio.Queue()
        waiting.put_nowait(hello)
        link.listen(lambda text, now: waiting.put_nowait(text))

        async def up() -> None:
            # If the owner has closed, `down` is about to pass on its reason.
            with suppress(ConnectionError):
                while True:
                    await upstream.send_str(await waiting.get())

        async def down() -> None:
            while (message := await upstream.receive()).type is aiohttp.WSMsgType.TEXT:
                link.send(frame(message.data.encode()))
            if message.type is aiohttp.WSMsgType.CLOSE:
                link.close(message.data, message.extra or "")
            link.close(wire.Close.RESTART, _MOVING)

        tasks = [asyncio.create_task(up()), asyncio.create_task(down())]
        try:
            with self._hub.metrics.relayed.track_inprogress():
                while link.open and self._hub.store.alive(owner.node):
                    await asyncio.wait([link.ended], timeout=_WATCH_EVERY)
        finally:
            link.close(wire.Close.RESTART, _MOVING)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await upstream.close()

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _reach(
        self, code: str, relayed: bool, ask: Callable[[Elsewhere], Awaitable[_T]]
    ) -> Room | _T:
        give_up = time.monotonic() + _PATIENCE
        while isinstance(found := await self._hub.locate(code), Elsewhere):
            if relayed:
                raise Unavailable(503, wire.Close.BUSY, _MOVING)
            try:
                async with asyncio.timeout(_CONNECT_TIMEOUT):
                    return await ask(found)
            except (aiohttp.ClientError, OSError) as error:
                if time.monotonic() > give_up:
                    # Not its repr, which holds the headers, and so the token.
                    cause = str(error) or "no answer"
                    event("relay_failed", logging.WARNING, to=found.address, cause=cause)
                    raise Unavailable(503, wire.Close.BUSY, _MOVING) from None
                await asyncio.sleep(_RETRY_EVERY)
        return found

    def _client(self) -> aiohttp.ClientSession:
        if self._session is None:
            self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        return self._session
