"""The checks that every request for a table passes, whatever its route."""

import logging
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from aiohttp import web

from .. import protocol as wire
from .addresses import Addresses
from .allowance import Allowances
from .hub import Hub, Unavailable, no_table
from .observe import event
from .relay import HOP
from .settings import Limits

_CODE = re.compile(r"[A-Z0-9]{1,12}")


def over_limit(why: str) -> Unavailable:
    return Unavailable(429, wire.Close.LIMIT, why)


def code_in(request: web.Request) -> str | None:
    """The code in the path, however it was typed."""
    code = re.sub(r"[\s-]", "", request.match_info["code"]).upper()
    return code if _CODE.fullmatch(code) else None


class Caller(NamedTuple):
    address: str
    #: Another process passed this on, having applied the limits itself.
    relayed: bool
    #: The table that it asks for.
    code: str | None


class Door:
    def __init__(self, hub: Hub, addresses: Addresses, limits: Limits) -> None:
        self._hub = hub
        self._addresses = addresses
        self._wrong_codes = Allowances(limits.wrong_codes, 60_000)
        self._log_lines = Allowances(1, 60_000)

    def caller(self, request: web.Request) -> Caller:
        shown, token = request.headers.get(HOP), self._hub.store.token
        if shown is not None and not (
            token and shown.isascii() and secrets.compare_digest(shown, token)
        ):
            raise web.HTTPForbidden(reason="That is not this server's relay token")
        return Caller(self._addresses.client(request), shown is not None, code_in(request))

    @contextmanager
    def table_code(self, caller: Caller) -> Iterator[str]:
        """Yields the code asked for, and counts it against the address if there is none such."""
        clock = self._hub.clock
        # Right codes are refused too, or the answer would still tell a guesser which are right.
        if not caller.relayed and self._wrong_codes.spent(caller.address, clock.now()):
            raise over_limit("Too many wrong codes came from your address. Wait a minute.")
        try:
            if caller.code is None:
                raise no_table()
            yield caller.code
        except Unavailable as error:
            if not caller.relayed and error.status == 404:
                self._wrong_codes.take(caller.address, clock.now())
            raise

    def limit_met(self, address: str, why: str) -> None:
        if self._log_lines.take(address, self._hub.clock.now()):
            event("limit_met", logging.WARNING, address=address, why=why)
