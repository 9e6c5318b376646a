"""A player's socket, from its hello until it closes."""

import asyncio
import hashlib
from collections import Counter
from typing import Any

import msgspec
from aiohttp import web

from .. import jsontext
from .. import protocol as wire
from .door import Caller, Door, over_limit
from .frames import frame, handshake
from .hub import Hub, Unavailable
from .link import Link, encode
from .relay import Relay
from .room import Room
from .settings import Limits

_HELLO_WAIT = 10_000


class _Version(msgspec.Struct):
    """The part of a hello that no later protocol may change."""

    protocol: int


_VERSION = msgspec.json.Decoder(_Version)
_HELLO = msgspec.json.Decoder(wire.Hello)
_INCOMING: msgspec.json.Decoder[wire.Command | wire.Pong] = msgspec.json.Decoder(
    wire.Command | wire.Pong
)


def hashed(secret: str) -> str:
    """A secret is long and random, so one plain hash is enough to keep it out of the store."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Sockets:
    def __init__(self, hub: Hub, door: Door, relay: Relay, limits: Limits) -> None:
        self._hub = hub
        self._door = door
        self._relay = relay
        self._limits = limits
        self._open: dict[Link, asyncio.Task[None]] = {}
        self._by_address: Counter[str] = Counter()

    async def close_all(self, code: wire.Close, reason: str) -> None:
        for link in self._open:
            link.close(code, reason)
        await asyncio.gather(*self._open.values(), return_exceptions=True)

    async def upgrade(self, request: web.Request) -> web.Response:
        """Takes the connection away from aiohttp, for which it is as if the client had left."""
        caller, answer = self._door.caller(request), handshake(request.headers)
        if answer is None:
            raise web.HTTPBadRequest(reason="This route is a WebSocket, and no upgrade arrived")
        transport, http = request.transport, request.protocol
        if transport and not transport.is_closing():
            http.transport = None
            http.connection_lost(None)
            link = Link(transport, self._hub.clock, self._limits)
            transport.set_protocol(link)
            link.send(answer)
            self._open[link] = asyncio.create_task(self._serve(link, caller))
        return web.Response(status=101)

    async def _serve(self, link: Link, caller: Caller) -> None:
        address = caller.address
        self._by_address[address] += 1
        try:
            if not caller.relayed and self._by_address[address] > self._limits.sockets:
                raise over_limit("Too many connections are open from your address.")
            await self._attend(link, caller)
        except Unavailable as refusal:
            link.close(refusal.close, str(refusal))
        finally:
            link.close(wire.Close.BUSY, "The server met a fault.")
            code, why = link.ended.result()
            if code == wire.Close.LIMIT:
                self._door.limit_met(address, why)
            await asyncio.shield(link.gone)
            del self._open[link]
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def _attend(self, link: Link, caller: Caller) -> None:
        text = await self._first_message(link)
        if text is None:
            return
        hello = _hello(text)
        with self._door.table_code(caller) as code:
            found = await self._relay.socket(code, caller.relayed)
        if isinstance(found, Room):
            await self._play(link, found, hello)
        else:
            await self._relay.pipe(link, text, *found)

    async def _first_message(self, link: Link) -> str | None:
        first: asyncio.Future[str] = asyncio.Future()

        def hear(text: str, now: int) -> None:
            link.listen(None)
            first.set_result(text)

        clock = self._hub.clock
        timer = clock.call_at(
            clock.now() + _HELLO_WAIT, lambda: link.close(wire.Close.MALFORMED, "Say hello first.")
        )
        link.listen(hear)
        either: list[asyncio.Future[Any]] = [first, link.ended]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        timer.cancel()
        return first.result() if link.open else None

    async def _play(self, link: Link, room: Room, hello: wire.Hello) -> None:
        hub, limits = self._hub, self._limits
        key = hashed(hello.secret) if hello.secret else None
        ticket = hashed(hello.ticket) if hello.ticket else None
        if (
            room.table.spectators >= limits.spectators
            and room.table.seat_for(key, ticket, hub.clock.now()) is None
        ):
            raise over_limit(f"This table already has {limits.spectators} spectators.")
        if not link.open:  # It left while the table woke, and may since have a new socket.
            return

        def hear(text: str, now: int) -> None:
            try:
                command = jsontext.decode(_INCOMING, text, limits.nesting)
            except jsontext.Malformed as error:
                link.send(frame(encode([wire.Refusal(f"That is no command: {error}")])))
                return
            if isinstance(command, wire.Offer):
                command.ticket = hashed(command.ticket)
            if not hub.stopping:
                room.hear(viewer, link, command, now)

        viewer = room.join(link, key, ticket)
        link.listen(hear)
        await asyncio.shield(link.ended)
        room.part(viewer)


def _hello(text: str) -> wire.Hello:
    try:
        if jsontext.decode(_VERSION, text).protocol != wire.VERSION:
            why = f"This server speaks protocol {wire.VERSION}."
            raise Unavailable(400, wire.Close.OUTDATED, why)
        return jsontext.decode(_HELLO, text)
    except jsontext.Malformed as error:
        raise Unavailable(400, wire.Close.MALFORMED, f"Say hello first. {error}") from None
