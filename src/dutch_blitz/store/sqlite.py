"""The store for one process: a SQLite file in the data folder.

A commit adds to the end of `recent`, which writes a block or two however many tables have a page
in it. Every few thousand pages they are filed into `journal`, which is in order of table.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from .base import Damaged, Opened, Page, StoreError
from .filing import FILED, Filer
from .worker import Worker

FILE = "tables.sqlite3"
SCHEMA_VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE journal (
    code TEXT NOT NULL, seq INTEGER NOT NULL, match INTEGER NOT NULL,
    checkpoint INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (code, seq)
) WITHOUT ROWID;
CREATE TABLE recent AS SELECT * FROM journal;
CREATE VIEW pages AS SELECT * FROM journal UNION ALL SELECT * FROM recent WHERE NOT {FILED};
-- Tables that have yet to be looked at for expiry.
CREATE TABLE young (code TEXT PRIMARY KEY, created REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE probe (filler BLOB);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_ROWS_A_STATEMENT = 150


class SqliteStore:
    token: str | None = None

    def __init__(self, folder: Path) -> None:
        self.on_lost: Callable[[str], None] = lambda cause: None
        self.on_takeover: Callable[[str], None] = lambda code: None
        self._expiring = asyncio.Lock()
        with ExitStack() as undo, _explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = undo.enter_context(closing(_lock(folder)))
            db = undo.enter_context(closing(_connect(folder / FILE)))
            new = _version(db, folder) == 0
            db.execute("PRAGMA journal_mode = WAL")
            # A checkpoint holds up a commit, so each is to be short.
            db.execute("PRAGMA wal_autocheckpoint = 500")
            if new:
                db.executescript(_SCHEMA)
            self._filer = Filer(db)
            # Reads have a connection of their own, so that waking a table holds up no commit.
            self._reader = Worker(_connect(folder / FILE))
            self._writer = Worker(db)
            undo.pop_all()

    async def create(self, code: str, body: bytes) -> bool:
        return await self._writer.run(_create, code, body)

    async def open(self, code: str) -> Opened | None:
        async with self._expiring:
            pass  # An expiry that is under way was not told that this table is waking.
        rows = await self._reader.run(
            _execute,
            """SELECT seq, body FROM pages WHERE code = ?1 AND seq >= coalesce(
                   (SELECT seq FROM pages WHERE code = ?1 AND checkpoint
                    ORDER BY seq DESC LIMIT 1), 0) ORDER BY seq""",
            (code,),
        )
        if rows and rows[-1][0] - rows[0][0] != len(rows) - 1:
            raise Damaged("a page of its journal is missing")
        return Opened(rows[-1][0], [body for _, body in rows]) if rows else None

    async def append(self, pages: Sequence[Page]) -> Collection[str]:
        await self._writer.run(_append, pages)
        if self._filer.due(len(pages)):
            self._writer.start(self._filer.advance, len(pages))
        return ()

    async def read(self, code: str, match: int | None) -> tuple[int, list[bytes]] | None:
        last = "SELECT match, seq FROM pages WHERE code = ? ORDER BY seq DESC LIMIT 1"
        latest = await self._reader.run(_execute, last, (code,))
        if not latest:
            return None
        number = latest[0][0] if match is None else match
        rows = await self._reader.run(
            _execute,
            """SELECT body FROM pages
               WHERE code = ?1 AND (match = ?2 OR match > ?2 AND checkpoint) ORDER BY seq""",
            (code, number),
        )
        return number, [body for (body,) in rows]

    async def release(self, codes: Collection[str]) -> None:
        """The folder's lock already keeps every other process away."""

    async def expire(self, age: float, awake: Collection[str]) -> int:
        async with self._expiring:
            return await self._writer.run(_expire, time.time() - age, set(awake))

    async def probe(self) -> None:
        await self._writer.run(_probe)

    def alive(self, node: str) -> bool:
        return False

    async def drain(self) -> None:
        """There is nobody to hand the tables to."""

    async def close(self) -> None:
        self._writer.start(self._filer.finish)
        await self._reader.close()
        await self._writer.close()
        self._lock.close()


@contextmanager
def snapshot(folder: Path) -> Iterator[sqlite3.Connection]:
    """The folder's database as of one moment, even while a server writes to it."""
    if not (folder / FILE).is_file():
        raise StoreError(f"There are no tables in {folder}: it has no {FILE}.")
    with _explained(folder), closing(_connect(folder / FILE)) as db:
        db.execute("BEGIN")
        _version(db, folder)
        yield db


def pages(db: sqlite3.Connection) -> Iterator[Page]:
    rows = db.execute("SELECT code, seq, match, checkpoint, body FROM pages ORDER BY code, seq")
    return (Page(code, seq, match, bool(mark), body) for code, seq, match, mark, body in rows)


def back_up(db: sqlite3.Connection, folder: Path) -> int:
    """Copy a snapshot into a new data folder. Returns how many tables it holds."""
    if (folder / FILE).exists():
        raise StoreError(f"{folder} already holds tables. Name a new folder.")
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = folder / f"{FILE}.partial"
        with closing(_connect(unfinished)) as copy:
            db.backup(copy)
        unfinished.rename(folder / FILE)
    return int(db.execute("SELECT count(DISTINCT code) FROM journal").fetchone()[0])


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Can't use the data folder {folder}: {error}") from error


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves a commit in the drive's cache.
    return db


def _lock(folder: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every system, and dies with the process."""
    lock = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            f"Another server is using the data folder {folder}. Stop it, or give this one "
            "a folder of its own with --data."
        ) from None
    return lock


def _version(db: sqlite3.Connection, folder: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise StoreError(
            f"The database in {folder} is from a newer version of Dutch Blitz (schema {version}; "
            f"this one knows {SCHEMA_VERSION}). Upgrade, or use another folder with --data."
        )
    return version


def _execute(db: sqlite3.Connection, query: str, values: tuple[object, ...]) -> list[Any]:
    try:
        return db.execute(query, values).fetchall()
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CORRUPT:
            raise Damaged(str(error)) from error
        raise


def _create(db: sqlite3.Connection, code: str, body: bytes) -> bool:
    with db:
        db.execute("BEGIN IMMEDIATE")
        added = db.execute("INSERT OR IGNORE INTO journal VALUES (?, 1, 0, 1, ?)", (code, body))
        if not added.rowcount:
            return False
        db.execute("INSERT OR REPLACE INTO young VALUES (?, ?)", (code, time.time()))
    return True


def _append(db: sqlite3.Connection, pages: Sequence[Page]) -> None:
    # One statement is one commit, and gives up the interpreter's lock only once.
    for start in range(0, len(pages), _ROWS_A_STATEMENT):
        part = pages[start : start + _ROWS_A_STATEMENT]
        rows = ",".join(["(?,?,?,?,?)"] * len(part))
        values: list[object] = []
        for code, seq, match, checkpoint, body in part:
            # sqlite3 binds these types at once, and first looks for an adapter for any other.
            values += code, seq, match, int(checkpoint), bytearray(body)
        db.execute(f"INSERT INTO recent VALUES {rows}", values)


def _expire(db: sqlite3.Connection, before: float, awake: set[str]) -> int:
    old = db.execute("SELECT code FROM young WHERE created <= ? LIMIT 1000", (before,)).fetchall()
    deleted = 0
    with db:
        db.execute("BEGIN IMMEDIATE")
        for row in old:
            if row[0] not in awake:
                db.execute("DELETE FROM young WHERE code = ?", row)
                played = "SELECT 1 FROM pages WHERE code = ? AND match > 0 LIMIT 1"
                if not db.execute(played, row).fetchone():
                    db.execute("DELETE FROM journal WHERE code = ?", row)
                    db.execute("DELETE FROM recent WHERE code = ?", row)
                    deleted += 1
    return deleted


def _probe(db: sqlite3.Connection) -> None:
    """Big enough that a disk with room for it has room for some play."""
    db.execute("INSERT INTO probe VALUES (randomblob(262144))")
    db.execute("DELETE FROM probe")
