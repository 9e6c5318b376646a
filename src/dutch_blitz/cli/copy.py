"""`dutch-blitz copy`."""

from pathlib import Path
from typing import Annotated

import typer

from ..store.drivers import check_postgres
from ..store.errors import StoreError
from ..store.sqlite import backup
from .common import DEFAULT_DATA, Data, fail, run


def copy(
    to: Annotated[str, typer.Argument(help="A new folder, or a postgresql:// URL.")],
    data: Data = DEFAULT_DATA,
) -> None:
    """Copy a data folder, even a running server's: as a backup, or into PostgreSQL."""
    there: list[str] = []
    try:
        with backup.snapshot(data.expanduser()) as db:
            if "://" in to:
                check_postgres(to)
                from ..store.postgres.copying import copy_in

                count, there = run(copy_in(to, backup.chunks(db), backup.beside_journals(db)))
            else:
                count = backup.back_up(db, Path(to).expanduser())
                backup.note_backup(data.expanduser())
    except StoreError as error:
        fail(error)
    print(f"Copied {count} {'table' if count == 1 else 'tables'}.")
    if there:
        fail(f"Left out, because the database has a table with that code: {', '.join(there)}")
