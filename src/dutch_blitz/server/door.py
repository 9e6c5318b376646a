"""The checks that every request for a table passes, whatever its route."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from .. import protocol as wire
from .addresses import Addresses
from .allowance import Allowances
from .hub import Hub, Unavailable, no_table
from .relay import HOP
from .settings import Limits

_CODE = re.compile(r"[A-Z0-9]{1,12}")


def over_limit(why: str) -> Unavailable:
    return Unavailable(429, wire.Close.LIMIT, why)


def code_in(request: web.Request) -> str | None:
    """The code in the path, however it was typed."""
    code = re.sub(r"[\s-]", "", request.match_info["code"]).upper()
    return code if _CODE.fullmatch(code) else None


class Door:
    def __init__(self, hub: Hub, addresses: Addresses, limits: Limits) -> None:
        self._hub = hub
        self._addresses = addresses
        self._wrong_codes = Allowances(limits.wrong_codes, 60_000)

    def relayed(self, request: web.Request) -> bool:
        """Whether another process passed this on, having applied the limits itself."""
        shown, token = request.headers.get(HOP), self._hub.store.token
        if shown is None:
            return False
        if not (token and shown.isascii() and secrets.compare_digest(shown, token)):
            raise web.HTTPForbidden(reason="That is not this server's relay token")
        return True

    @contextmanager
    def table_code(self, request: web.Request) -> Iterator[str]:
        """Yields the code asked for, and counts it against the address if there is none such."""
        address, clock = self._addresses.client(request), self._hub.clock
        counted = not self.relayed(request)
        # Right codes are refused too, or the answer would still tell a guesser which are right.
        if counted and self._wrong_codes.spent(address, clock.now()):
            raise over_limit("Too many wrong codes came from your address. Wait a minute.")
        try:
            code = code_in(request)
            if code is None:
                raise no_table()
            yield code
        except Unavailable as error:
            if counted and error.status == 404:
                self._wrong_codes.take(address, clock.now())
            raise
