"""Passes a player on to the process that has their table. Only PostgreSQL stores need this."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

import aiohttp
from aiohttp import web

from .. import protocol as wire
from ..store.base import Elsewhere
from .hub import Hub, Unavailable
from .link import Link, frame
from .room import Room

#: The header that carries the owner's token.
HOP = "X-Dutch-Blitz-Hop"

#: Seconds to keep trying for a table whose owner doesn't answer: longer than its lease.
_PATIENCE = 5.0
_RETRY_EVERY = 0.1
_CONNECT_TIMEOUT = 1.0
_WATCH_EVERY = 0.25

Upstream: TypeAlias = "aiohttp.ClientWebSocketResponse[bool]"
_T = TypeVar("_T")


def _moving() -> Unavailable:
    return Unavailable(503, wire.Close.BUSY, "The table is moving to another server.")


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

    async def pipe(
        self,
        player: web.WebSocketResponse,
        link: Link,
        hello: str,
        owner: Elsewhere,
        upstream: Upstream,
    ) -> None:
        """Pings pass through like all else, so the owner measures the whole way to the player."""

        async def up() -> None:
            await upstream.send_str(hello)
            async for message in player:
                if message.type is not aiohttp.WSMsgType.TEXT:
                    link.close(wire.Close.MALFORMED, "Send JSON as text.")
                    return
                await upstream.send_str(message.data)

        async def down() -> None:
            while (message := await upstream.receive()).type is aiohttp.WSMsgType.TEXT:
                link.send(frame(message.data.encode()))
            if message.type is aiohttp.WSMsgType.CLOSE:
                link.close(message.data, message.extra or "")

        async def watch() -> None:
            while self._hub.store.alive(owner.node):
                await asyncio.sleep(_WATCH_EVERY)

        tasks = [asyncio.create_task(part()) for part in (up, down, watch)]
        try:
            with self._hub.metrics.relayed.track_inprogress():
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            if not player.closed:
                link.close(wire.Close.RESTART, str(_moving()))
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, upstream.close(), return_exceptions=True)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _reach(
        self, code: str, relayed: bool, ask: Callable[[Elsewhere], Awaitable[_T]]
    ) -> Room | _T:
        give_up = time.monotonic() + _PATIENCE
        while isinstance(found := await self._hub.locate(code), Elsewhere):
            if relayed or time.monotonic() > give_up:
                raise _moving()
            try:
                async with asyncio.timeout(_CONNECT_TIMEOUT):
                    return await ask(found)
            except (aiohttp.ClientError, OSError):
                await asyncio.sleep(_RETRY_EVERY)
        return found

    def _client(self) -> aiohttp.ClientSession:
        if self._session is None:
            self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        return self._session
