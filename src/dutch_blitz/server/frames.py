"""The WebSocket format (RFC 6455), with no extensions: a server's end, and a relay's.

aiohttp has this too, but wakes a task for each message and frames each copy of a broadcast anew,
which together cost more than judging the move.
"""

import base64
import hashlib
import re
import struct
from collections.abc import Iterable, Iterator, Mapping

from yarl import URL

from ..protocol import Close

MORE, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10

_LAST = 0x80
_MASKED = 0x80
_LONGEST_CONTROL = 125
_KEY = re.compile(r"[A-Za-z0-9+/]{22}==")
_KEY_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_PROTOCOL_ERROR, _NOT_UTF8 = 1002, 1007


class BadFrame(Exception):
    def __init__(self, close: int, why: str) -> None:
        super().__init__(why)
        self.close = close


def handshake(headers: Mapping[str, str]) -> bytes | None:
    """The answer to a request with these headers, if it asks for a WebSocket."""
    key = headers.get("Sec-WebSocket-Key", "")
    if not (
        headers.get("Upgrade", "").lower() == "websocket"
        and "upgrade" in headers.get("Connection", "").lower()
        and headers.get("Sec-WebSocket-Version") == "13"
        and _KEY.fullmatch(key)
    ):
        return None
    proof = hashlib.sha1((key + _KEY_SUFFIX).encode(), usedforsecurity=False).digest()
    return (
        b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
        b"Sec-WebSocket-Accept: %s\r\n\r\n" % base64.b64encode(proof)
    )


def frame(payload: bytes, opcode: int = TEXT) -> bytes:
    size, first = len(payload), _LAST | opcode
    if size < 126:
        return bytes((first, size)) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", first, 126, size) + payload
    return struct.pack("!BBQ", first, 127, size) + payload


def close_frame(code: int, reason: str) -> bytes:
    words = reason.encode()[: _LONGEST_CONTROL - 2].decode(errors="ignore").encode()
    return frame(code.to_bytes(2) + words, CLOSE)


def request(url: URL, headers: Mapping[str, str]) -> bytes:
    """Asks another of our servers for a WebSocket."""
    lines = [
        f"GET {url.raw_path} HTTP/1.1",
        f"Host: {url.raw_authority}",
        "Upgrade: websocket",
        "Connection: upgrade",
        "Sec-WebSocket-Version: 13",
        f"Sec-WebSocket-Key: {'A' * 22}==",
        *(f"{name}: {value}" for name, value in headers.items()),
    ]
    return "\r\n".join([*lines, "", ""]).encode()


def client_frame(payload: bytes) -> bytes:
    """With a mask of zeros: a real one protects caches from web pages, and this hop has neither."""
    head = frame(payload)[: -len(payload) or None]
    return bytes((head[0], head[1] | _MASKED)) + head[2:] + bytes(4) + payload


def split(data: bytes) -> tuple[bytes, tuple[int, str] | None, bytes]:
    """A server's bytes as whole frames, the code and reason if it then closed, and the rest."""
    at = 0
    while len(data) - at > 1:
        size, start = data[at + 1], at + 2
        if size > 125:
            start += 2 if size == 126 else 8
            size = int.from_bytes(data[at + 2 : start])
        if start + size > len(data):
            break
        if data[at] == _LAST | CLOSE:
            code, reason = data[start : start + 2], data[start + 2 : start + size]
            return data[:at], (int.from_bytes(code), reason.decode()), b""
        at = start + size
    return data[:at], None, data[at:]


class Reader:
    """Turns a client's bytes into frames. It never holds more than one message's worth."""

    __slots__ = ("_limit", "_message", "_unread")

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._unread = b""
        #: The fragments so far of a message that is not whole yet.
        self._message: bytes | None = None

    def feed(self, data: bytes) -> Iterable[tuple[int, str | bytes]]:
        """Each frame's opcode and payload. A whole message is a `str`, and nothing else is."""
        size = len(data) - 6
        # Nearly every read is one short message, whole.
        lone = 0 <= size < 126 and data[1] == _MASKED | size and data[0] == _LAST | TEXT
        if lone and not self._unread and self._message is None:
            return ((TEXT, _text(_unmasked(data[2:6], data[6:]))),)
        return self._frames(data)

    def _frames(self, data: bytes) -> Iterator[tuple[int, str | bytes]]:
        data, at = self._unread + data, 0
        while len(data) - at > 1:
            first, size, mask_at = data[at], data[at + 1] - _MASKED, at + 2
            if size < 0:
                raise BadFrame(_PROTOCOL_ERROR, "A client's frames must be masked.")
            if size > 125:
                mask_at += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : mask_at])
                self._check_size(size)
            end = mask_at + 4 + size
            if end > len(data):
                break
            payload = _unmasked(data[mask_at : mask_at + 4], data[end - size : end])
            at = end
            if first == _LAST | TEXT and self._message is None:
                yield TEXT, _text(payload)
            else:
                yield self._other(first, payload)
        self._unread = data[at:]

    def _other(self, first: int, payload: bytes) -> tuple[int, str | bytes]:
        opcode = first & ~_LAST
        if opcode in (CLOSE, PING, PONG) and first & _LAST and len(payload) <= _LONGEST_CONTROL:
            return opcode, payload
        if opcode == BINARY:
            raise BadFrame(Close.MALFORMED, "Send JSON as text.")
        if opcode != (TEXT if self._message is None else MORE):
            raise BadFrame(_PROTOCOL_ERROR, "That frame is of an unknown kind, or out of place.")
        message = (self._message or b"") + payload
        self._check_size(len(message))
        self._message = None if first & _LAST else message
        return (TEXT, _text(message)) if first & _LAST else (MORE, payload)

    def _check_size(self, size: int) -> None:
        if size > self._limit:
            raise BadFrame(Close.LIMIT, f"A message may be at most {self._limit} bytes.")


def _unmasked(mask: bytes, payload: bytes) -> bytes:
    size = len(payload)
    repeated = (mask * (size // 4 + 1))[:size]
    return (int.from_bytes(payload) ^ int.from_bytes(repeated)).to_bytes(size)


def _text(payload: bytes) -> str:
    try:
        return payload.decode()
    except UnicodeDecodeError:
        raise BadFrame(_NOT_UTF8, "Send text as UTF-8.") from None
