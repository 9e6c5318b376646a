"""Moves SQLite's pages from `recent` to `journal`, in steps so short that no commit waits long.

It may stop at any step: a page leaves `recent` only once it is in `journal`.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

FILED = "EXISTS (SELECT 1 FROM journal j WHERE j.code = recent.code AND j.seq = recent.seq)"

#: Filing starts at this many pages.
_FILE_AT = 4000
_ROWS_A_STEP = 125


class Filer:
    """`advance` and `finish` are for the thread that owns the connection."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._unfiled: int = db.execute("SELECT count(*) FROM recent").fetchone()[0]
        self._steps: Iterator[None] | None = None

    def due(self, added: int) -> bool:
        """Counts the pages of a commit, and says whether there is filing to do."""
        self._unfiled += added
        return self._steps is not None or self._unfiled >= _FILE_AT

    def advance(self, db: sqlite3.Connection, added: int) -> None:
        """As many steps as keep ahead of commits of that size."""
        if self._steps is None and self._unfiled >= _FILE_AT:
            self._unfiled, self._steps = 0, _file(db)
        wanted = 1 + 4 * added // _ROWS_A_STEP
        if self._steps and len([*islice(self._steps, wanted)]) < wanted:
            self._steps = None

    def finish(self, db: sqlite3.Connection) -> None:
        for _ in self._steps or ():
            pass


def _file(db: sqlite3.Connection) -> Iterator[None]:
    with suppress(sqlite3.Error):  # The next filing takes these pages too.
        by_table = "SELECT json_group_array(id) FROM (SELECT rowid id FROM recent ORDER BY code)"
        rows: list[int] = json.loads(db.execute(by_table).fetchone()[0])
        for start in range(0, len(rows), _ROWS_A_STEP):
            yield
            db.execute(
                """INSERT OR IGNORE INTO journal
                   SELECT recent.* FROM json_each(?) CROSS JOIN recent ON recent.rowid = value""",
                (json.dumps(rows[start : start + _ROWS_A_STEP]),),
            )
        rows.sort()
        for start in range(0, len(rows), 2 * _ROWS_A_STEP):
            yield
            step = rows[start : start + 2 * _ROWS_A_STEP]
            db.execute(
                f"DELETE FROM recent WHERE rowid BETWEEN ? AND ? AND {FILED}", (step[0], step[-1])
            )
