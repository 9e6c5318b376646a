"""What every store offers. A store knows nothing of what its pages say."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The store can't be used, for now or at all. The message is for the operator."""


class Damaged(Exception):
    """One table can't be read."""


class Page(NamedTuple):
    code: str
    #: Its place in the table's journal, from 1.
    seq: int
    #: The number of the match that the table had reached: 0 until something is played.
    match: int
    #: A table can be woken from this page on.
    checkpoint: bool
    body: bytes


class Opened(NamedTuple):
    #: The seq of the last page.
    seq: int
    #: From the last checkpoint on.
    bodies: list[bytes]


class Elsewhere(NamedTuple):
    """Another process has the table."""

    node: str
    address: str
    token: str


class Store(Protocol):
    #: What another process must show to relay a player here. None if there are no others.
    token: str | None
    #: Called with the cause if this process may have lost its tables to others.
    on_lost: Callable[[str], None]
    #: Called with the code of a table taken from a process whose lease had run out.
    on_takeover: Callable[[str], None]

    async def create(self, code: str, body: bytes) -> bool:
        """Start a journal with a checkpoint. False if the code is in use."""

    async def open(self, code: str) -> Opened | Elsewhere | None:
        """Take the table, to append to it. None if there is no such table."""

    async def append(self, pages: Sequence[Page]) -> Collection[str]:
        """Durably add one page each to opened tables. Returns the codes that were refused."""

    async def read(self, code: str, match: int | None) -> tuple[int, list[bytes]] | None:
        """A match's number (None is the latest) and every page that holds a line of it."""

    async def release(self, codes: Collection[str]) -> None:
        """Give up opened tables."""

    async def expire(self, age: float, awake: Collection[str]) -> int:
        """Delete tables of that many seconds where nothing was played. Returns how many."""

    async def probe(self) -> None:
        """Raise `StoreError` unless a write would succeed."""

    def alive(self, node: str) -> bool:
        """Whether another process held its lease when we last looked."""

    async def drain(self) -> None:
        """Let go of every table, and take no more."""

    async def close(self) -> None: ...
