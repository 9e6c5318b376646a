"""A WebSocket whose every byte the test writes, for what no well-made client sends."""

import asyncio
import socket
import struct

import msgspec
from yarl import URL

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
MORE = 0


def frame(payload=b"", opcode=TEXT, *, last=True, masked=True, bits=0):
    size, flag, mask = len(payload), 0x80 * masked, b"\x11\x22\x33\x44" * masked
    head = bytes([0x80 * last | bits | opcode])
    if size < 126:
        head += bytes([flag | size])
    else:
        head += struct.pack("!BH", flag | 126, size)
    if masked:
        payload = bytes(byte ^ mask[n % 4] for n, byte in enumerate(payload))
    return head + mask + payload


class RawSocket:
    def __init__(self, site, code):
        self._url = URL(f"{site.url}/api/tables/{code}/socket")

    async def __aenter__(self):
        url = self._url
        connection = socket.socket()
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.connect((url.host, url.port))
        self._reader, self._writer = await asyncio.open_connection(sock=connection)
        self.write(
            f"GET {url.path} HTTP/1.1\r\nHost: {url.authority}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n".encode()
        )
        assert b" 101 " in await self._reader.readuntil(b"\r\n\r\n")
        return self

    async def __aexit__(self, *error):
        self._writer.transport.abort()

    def write(self, data):
        self._writer.write(data)

    def send(self, message):
        self.write(frame(msgspec.json.encode(message)))

    def stop_reading(self):
        self._writer.transport.pause_reading()

    async def next(self, opcode):
        """The payload of the next frame of that kind."""
        while True:
            first, size = await self._reader.readexactly(2)
            if size > 125:
                size = int.from_bytes(await self._reader.readexactly(2 if size == 126 else 8))
            payload = await self._reader.readexactly(size)
            if first & 15 == opcode:
                return payload

    async def closed(self):
        payload = await self.next(CLOSE)
        return int.from_bytes(payload[:2]), payload[2:].decode()
