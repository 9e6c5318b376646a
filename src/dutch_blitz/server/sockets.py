"""A player's socket, from its hello until it closes."""

import asyncio
import hashlib
import logging
from collections import Counter

import msgspec
from aiohttp import WSMsgType, web

from .. import jsontext
from .. import protocol as wire
from .addresses import Addresses
from .allowance import Allowance
from .door import Door, over_limit
from .hub import Hub, Unavailable
from .link import Link, encode, frame
from .observe import event
from .relay import Relay
from .room import Room
from .settings import Limits

_HELLO_TIMEOUT = 10
#: A socket may use this many seconds' worth of its allowance at once, as after a hiccup.
_BURST = 3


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
    def __init__(
        self, hub: Hub, door: Door, relay: Relay, addresses: Addresses, limits: Limits
    ) -> None:
        self._hub = hub
        self._door = door
        self._relay = relay
        self._addresses = addresses
        self._limits = limits
        self._links: set[Link] = set()
        self._by_address: Counter[str] = Counter()

    def close_all(self, code: wire.Close, reason: str) -> None:
        for link in self._links:
            link.close(code, reason)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        relayed = self._door.relayed(request)
        # aiohttp refuses a message of exactly `max_msg_size`.
        socket = web.WebSocketResponse(
            compress=False, max_msg_size=self._limits.message + 1, timeout=1
        )
        if not socket.can_prepare(request):
            raise web.HTTPBadRequest(reason="This route is a WebSocket, and no upgrade arrived")
        await socket.prepare(request)
        if request.transport is None:
            return socket
        link, address = Link(request.transport), self._addresses.client(request)
        self._links.add(link)
        self._by_address[address] += 1
        try:
            if not relayed and self._by_address[address] > self._limits.sockets:
                raise over_limit("Too many connections are open from your address.")
            await self._attend(request, socket, link, relayed)
        except Unavailable as refusal:
            if refusal.close is wire.Close.LIMIT:
                event("limit_met", logging.WARNING, address=address, why=str(refusal))
            link.close(refusal.close, str(refusal))
            # Reading on lets the reason arrive: closing with unread input resets the connection.
            async for _ in socket:
                pass
        finally:
            self._links.discard(link)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
            if not link.open:
                link.finish()
        return socket

    async def _attend(
        self, request: web.Request, socket: web.WebSocketResponse, link: Link, relayed: bool
    ) -> None:
        text, hello = await self._hello(socket)
        with self._door.table_code(request) as code:
            found = await self._relay.socket(code, relayed)
        if not isinstance(found, Room):
            await self._relay.pipe(socket, link, text, *found)
            return
        key = hashed(hello.secret) if hello.secret else None
        ticket = hashed(hello.ticket) if hello.ticket else None
        table = found.table
        if (
            table.spectators >= self._limits.spectators
            and table.seat_for(key, ticket, self._hub.clock.now()) is None
        ):
            raise over_limit(f"This table already has {self._limits.spectators} spectators.")
        viewer = found.join(link, key, ticket)
        try:
            await self._listen(socket, link, found, viewer)
        finally:
            found.part(viewer)

    async def _hello(self, socket: web.WebSocketResponse) -> tuple[str, wire.Hello]:
        try:
            async with asyncio.timeout(_HELLO_TIMEOUT):
                message = await socket.receive()
            if message.type is not WSMsgType.TEXT:
                raise jsontext.Malformed("Send JSON as text.")
            if jsontext.decode(_VERSION, message.data).protocol != wire.VERSION:
                why = f"This server speaks protocol {wire.VERSION}."
                raise Unavailable(400, wire.Close.OUTDATED, why)
            return message.data, jsontext.decode(_HELLO, message.data)
        except (TimeoutError, jsontext.Malformed) as error:
            raise Unavailable(400, wire.Close.MALFORMED, f"Say hello first. {error}") from None

    async def _listen(
        self, socket: web.WebSocketResponse, link: Link, room: Room, viewer: int
    ) -> None:
        hub, limits, clock = self._hub, self._limits, self._hub.clock
        allowance = Allowance(limits.commands * _BURST, 1000 * _BURST)
        while (message := await socket.receive()).type is WSMsgType.TEXT:
            now = clock.now()
            if not allowance.take(now):
                raise over_limit(f"That was more than {limits.commands} messages a second.")
            try:
                command = jsontext.decode(_INCOMING, message.data, limits.nesting)
            except jsontext.Malformed as error:
                link.send(frame(encode([wire.Refusal(f"That is no command: {error}")])))
                continue
            if isinstance(command, wire.Offer):
                command.ticket = hashed(command.ticket)
            if not hub.stopping:
                room.hear(viewer, link, command, now)
        if message.type is WSMsgType.BINARY:
            raise Unavailable(400, wire.Close.MALFORMED, "Send JSON as text.")
