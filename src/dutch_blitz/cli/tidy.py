"""`dutch-blitz tidy`."""

import asyncio
import time
from contextlib import AbstractAsyncContextManager
from typing import Annotated

import typer

from ..keeping import NEVER
from ..store.drivers import check_postgres
from ..store.errors import Damaged, StoreError
from ..store.packing import Tidying, pack_some
from ..store.sqlite.tidying import tidying
from .common import DEFAULT_DATA, Data, fail, run


def tidy(
    data: Data = DEFAULT_DATA,
    database: Annotated[
        str | None,
        typer.Option(envvar="DUTCH_BLITZ_DATABASE", help="Tidy PostgreSQL instead.", metavar="URL"),
    ] = None,
) -> None:
    """Pack finished matches now, and give the space back. A server may be running."""
    try:
        run(_tidy(_postgres(database) if database else tidying(data.expanduser())))
    except (StoreError, Damaged) as error:
        fail(error)


def _postgres(url: str) -> AbstractAsyncContextManager[Tidying]:
    check_postgres(url)
    from ..store.postgres.tidying import tidying

    return tidying(url)


async def _tidy(opening: AbstractAsyncContextManager[Tidying]) -> None:
    async with opening as store:
        while await pack_some(store.database, NEVER, now=time.time_ns() // 1_000_000):
            if not store.alone:
                await asyncio.sleep(0.02)  # A commit that has waited looks again within this time.
        after, whole = await store.shrink()
    print(f"Packed. The data took {store.size / 1e6:,.2f} MB, and now takes {after / 1e6:,.2f} MB.")
    if not whole:
        print(
            "The running server will reuse the free space. To get it back, stop it and tidy again."
        )
