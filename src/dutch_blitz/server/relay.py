"""Passes a player on to the process that has their table. Only PostgreSQL stores need this."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
from yarl import URL

from .. import protocol as wire
from ..store.base import Elsewhere
from .hub import Hub, Unavailable
from .link import Link
from .observe import event
from .room import Room
from .upstream import MOVING, Upstream

#: The header that carries the owner's token.
HOP = "X-Dutch-Blitz-Hop"

#: Seconds to keep trying for a table whose owner doesn't answer: longer than its lease.
_PATIENCE = 5.0
_RETRY_EVERY = 0.1
_CONNECT_TIMEOUT = 1.0
_WATCH_EVERY = 0.25

_T = TypeVar("_T")


class Relay:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._session: aiohttp.ClientSession | None = None
        #: The process that each relayed socket goes to.
        self._owners: dict[Link, str] = {}
        self._watching: asyncio.Task[None] | None = None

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
            url, upstream = URL(f"{owner.address}/api/tables/{code}/socket"), Upstream()
            await upstream.connect(url, {HOP: owner.token})
            return owner, upstream

        return await self._reach(code, relayed, connect)

    async def pipe(self, link: Link, hello: str, owner: Elsewhere, upstream: Upstream) -> None:
        self._watching = self._watching or asyncio.create_task(self._watch())
        self._owners[link] = owner.node
        try:
            with self._hub.metrics.relayed.track_inprogress():
                upstream.attach(link, hello)
                await asyncio.shield(link.ended)
        finally:
            del self._owners[link]
            upstream.close()

    async def close(self) -> None:
        if self._watching:
            self._watching.cancel()
        if self._session:
            await self._session.close()

    async def _watch(self) -> None:
        """A frozen owner closes no socket, but its lease runs out."""
        while True:
            await asyncio.sleep(_WATCH_EVERY)
            for link, node in self._owners.items():
                if not self._hub.store.alive(node):
                    link.close(wire.Close.RESTART, MOVING)

    async def _reach(
        self, code: str, relayed: bool, ask: Callable[[Elsewhere], Awaitable[_T]]
    ) -> Room | _T:
        give_up = time.monotonic() + _PATIENCE
        while isinstance(found := await self._hub.locate(code), Elsewhere):
            if relayed:
                raise Unavailable(503, wire.Close.BUSY, MOVING)
            try:
                async with asyncio.timeout(_CONNECT_TIMEOUT):
                    return await ask(found)
            except (aiohttp.ClientError, OSError) as error:
                if time.monotonic() > give_up:
                    # Not its repr, which holds the headers, and so the token.
                    cause = str(error) or "no answer"
                    event("relay_failed", logging.WARNING, to=found.address, cause=cause)
                    raise Unavailable(503, wire.Close.BUSY, MOVING) from None
                await asyncio.sleep(_RETRY_EVERY)
        return found

    def _client(self) -> aiohttp.ClientSession:
        if self._session is None:
            self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        return self._session
