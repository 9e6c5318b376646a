"""What a store promises, with more pages than a table in any other test has."""

import sqlite3
from contextlib import closing

from dutch_blitz.store import filing, sqlite
from dutch_blitz.store.base import Page

CODES = [f"T{n}" for n in range(40)]


def body(code, seq):
    return f"{code} {seq}".encode()


async def test_every_page_is_read_back_once_and_in_order(site, monkeypatch):
    monkeypatch.setattr(filing, "_FILE_AT", 150)
    store = site.hub.store
    for code in CODES:
        assert await store.create(code, body(code, 1))
        await store.open(code)
    assert not await store.create(CODES[0], b"again")

    for seq in range(2, 60):
        assert not await store.append([Page(c, seq, 1, seq == 30, body(c, seq)) for c in CODES])
        code = CODES[seq % len(CODES)]
        assert await store.read(code, None) == (1, [body(code, n) for n in range(2, seq + 1)])

    await site.restart()
    for code in CODES:
        assert await site.hub.store.open(code) == (59, [body(code, n) for n in range(30, 60)])


async def test_sqlite_files_its_recent_pages_even_if_no_one_run_makes_many(tmp_path, monkeypatch):
    monkeypatch.setattr(filing, "_FILE_AT", 10)
    for seq in range(1, 13):
        store = sqlite.SqliteStore(tmp_path)
        await store.append([Page("T", seq, 0, False, b"")])
        await store.close()

    with closing(sqlite3.connect(tmp_path / sqlite.FILE)) as db:
        assert db.execute("SELECT seq FROM recent").fetchall() == [(11,), (12,)]
        assert [page.seq for page in sqlite.pages(db)] == list(range(1, 13))
