"""The store for many processes. PostgreSQL is the journal, and decides who has which table.

Each process holds one lease. A table's owner is replaced only after its lease has run out, and
every claim raises the table's epoch, which every append checks: so an old owner writes nothing.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from itertools import groupby

from .base import Damaged, Elsewhere, Opened, Page, StoreError
from .connections import Connection, Pool, connected

SCHEMA_VERSION = 1
LEASE = 3.0
RENEW_EVERY = 0.5

_TIMEOUT = 2.0
_SCHEMA = f"""
CREATE SCHEMA IF NOT EXISTS dutch_blitz;
CREATE TABLE dutch_blitz.version AS SELECT {SCHEMA_VERSION} AS version;
CREATE TABLE dutch_blitz.nodes (
    id text PRIMARY KEY, address text NOT NULL, token text NOT NULL,
    expires timestamptz NOT NULL
);
CREATE TABLE dutch_blitz.tables (
    code text PRIMARY KEY, node text, epoch bigint NOT NULL DEFAULT 0, seq bigint NOT NULL,
    -- Set until the table has been looked at for expiry.
    young timestamptz
) WITH (fillfactor = 50);
CREATE INDEX ON dutch_blitz.tables (young) WHERE young IS NOT NULL;
CREATE TABLE dutch_blitz.journal (
    code text NOT NULL, seq bigint NOT NULL, match integer NOT NULL,
    checkpoint boolean NOT NULL, body bytea NOT NULL,
    PRIMARY KEY (code, seq)
);
"""
_RENEW = f"""
WITH renewed AS (
    INSERT INTO dutch_blitz.nodes VALUES ($1, $2, $3, now() + interval '{LEASE} s')
    ON CONFLICT (id) DO UPDATE SET expires = excluded.expires
)
SELECT id, expires > now() FROM dutch_blitz.nodes
"""
# A new table goes to any live process, so that tables spread whatever the balancer does.
_CREATE = """
WITH made AS (
    INSERT INTO dutch_blitz.tables (code, node, seq, young) VALUES ($1, (
        SELECT id FROM dutch_blitz.nodes WHERE expires > now()
        ORDER BY random() LIMIT 1
    ), 1, now()) ON CONFLICT DO NOTHING RETURNING code
)
INSERT INTO dutch_blitz.journal SELECT code, 1, 0, true, $2 FROM made RETURNING true
"""
_OWNER = """
SELECT t.node, t.epoch, n.address, n.token, n.expires > now() AS live
FROM dutch_blitz.tables t LEFT JOIN dutch_blitz.nodes n ON n.id = t.node WHERE t.code = $1
"""
_CLAIM = """
UPDATE dutch_blitz.tables SET node = $2, epoch = epoch + 1
WHERE code = $1 AND epoch = $3 RETURNING epoch
"""
_SINCE_CHECKPOINT = """
SELECT seq, body FROM dutch_blitz.journal WHERE code = $1 AND seq >= coalesce((
    SELECT seq FROM dutch_blitz.journal WHERE code = $1 AND checkpoint ORDER BY seq DESC LIMIT 1
), 0) ORDER BY seq
"""
_APPEND = """
WITH page AS (
    SELECT * FROM unnest($2::text[], $3::bigint[], $4::int[], $5::bool[], $6::bytea[], $7::bigint[])
        AS page (code, seq, match, checkpoint, body, epoch)
), fenced AS (
    UPDATE dutch_blitz.tables t SET seq = page.seq FROM page
    WHERE t.code = page.code AND t.node = $1 AND t.epoch = page.epoch AND t.seq = page.seq - 1
        AND EXISTS (SELECT FROM dutch_blitz.nodes WHERE id = $1 AND expires > now())
    RETURNING page.code, page.seq, page.match, page.checkpoint, page.body
)
INSERT INTO dutch_blitz.journal SELECT * FROM fenced RETURNING code
"""
# Big enough that a disk with room for it has room for some play. No table's code is a node's id.
_PROBE = "INSERT INTO dutch_blitz.journal VALUES ($1, 0, 0, false, $2) ON CONFLICT DO NOTHING"
_RELEASE = """
UPDATE dutch_blitz.tables t SET node = NULL FROM unnest($2::text[], $3::bigint[]) AS r (code, epoch)
WHERE t.code = r.code AND t.node = $1 AND t.epoch = r.epoch
"""
# A table that is awake anywhere has been claimed, and names a live process.
_EXPIRE = """
WITH old AS (
    SELECT code, EXISTS (
        SELECT FROM dutch_blitz.journal j WHERE j.code = t.code AND match > 0
    ) AS played
    FROM dutch_blitz.tables t
    WHERE young <= now() - $1 * interval '1 s' AND (epoch = 0 OR NOT EXISTS (
        SELECT FROM dutch_blitz.nodes n WHERE n.id = t.node AND n.expires > now()
    )) LIMIT 1000 FOR UPDATE SKIP LOCKED
), kept AS (
    UPDATE dutch_blitz.tables SET young = NULL WHERE code IN (SELECT code FROM old WHERE played)
), pages AS (
    DELETE FROM dutch_blitz.journal WHERE code IN (SELECT code FROM old WHERE NOT played)
), nodes AS (
    DELETE FROM dutch_blitz.nodes WHERE expires < now() - interval '1 hour'
)
DELETE FROM dutch_blitz.tables WHERE code IN (SELECT code FROM old WHERE NOT played) RETURNING code
"""


class PostgresStore:
    def __init__(self, url: str, address: str) -> None:
        """`address` is where other processes reach this one."""
        self.token: str | None = secrets.token_urlsafe(32)
        self.on_lost: Callable[[str], None] = lambda cause: None
        self.node = secrets.token_hex(8)
        self.on_takeover: Callable[[str], None] = lambda code: None
        self._url = url
        self._address = address
        # The lease and the appends have connections of their own: neither waits for a read.
        self._lease = Pool(url, 1, _TIMEOUT)
        self._writer = Pool(url, 1, _TIMEOUT)
        self._others = Pool(url, 4, 5 * _TIMEOUT)
        self._epochs: dict[str, int] = {}
        self._nodes: dict[str, bool] = {}
        self._draining = False
        self._renewed = 0.0
        #: After an outage every lease has run out, through nobody's fault.
        self._claims_from = 0.0

    async def start(self) -> None:
        async with connected(self._url) as db:
            await _prepare(db)
        await self._renew()
        self._renewing = asyncio.create_task(self._keep_lease())

    async def create(self, code: str, body: bytes) -> bool:
        return bool(await self._others.fetch(_CREATE, code, body))

    async def open(self, code: str) -> Opened | Elsewhere | None:
        while rows := await self._others.fetch(_OWNER, code):
            owner = rows[0]
            anothers = owner["node"] != self.node and owner["live"] is not None
            if anothers and (owner["live"] or time.monotonic() < self._claims_from):
                return Elsewhere(owner["node"], owner["address"], owner["token"])
            if self._draining:
                raise StoreError("This process is stopping.")
            if claimed := await self._others.fetch(_CLAIM, code, self.node, owner["epoch"]):
                self._epochs[code] = claimed[0]["epoch"]
                if anothers:
                    self.on_takeover(code)
                pages = await self._others.fetch(_SINCE_CHECKPOINT, code)
                if not pages or pages[-1]["seq"] - pages[0]["seq"] != len(pages) - 1:
                    raise Damaged("a page of its journal is missing")
                return Opened(pages[-1]["seq"], [page["body"] for page in pages])
        return None

    async def append(self, pages: Sequence[Page]) -> Collection[str]:
        epochs = [self._epochs.get(page.code, -1) for page in pages]
        columns = zip(*pages, strict=True)
        stored = await self._writer.fetch(_APPEND, self.node, *columns, epochs)
        return {page.code for page in pages} - {row["code"] for row in stored}

    async def read(self, code: str, match: int | None) -> tuple[int, list[bytes]] | None:
        last = "SELECT match FROM dutch_blitz.journal WHERE code = $1 ORDER BY seq DESC LIMIT 1"
        latest = await self._others.fetch(last, code)
        if not latest:
            return None
        number = latest[0]["match"] if match is None else match
        rows = await self._others.fetch(
            """SELECT body FROM dutch_blitz.journal
               WHERE code = $1 AND (match = $2 OR match > $2 AND checkpoint) ORDER BY seq""",
            code,
            number,
        )
        return number, [row["body"] for row in rows]

    async def release(self, codes: Collection[str]) -> None:
        epochs = [self._epochs.pop(code, -1) for code in codes]
        await self._others.fetch(_RELEASE, self.node, list(codes), epochs)

    async def expire(self, age: float, awake: Collection[str]) -> int:
        return len(await self._others.fetch(_EXPIRE, age))

    async def probe(self) -> None:
        await self._renew()
        self._writer.hang_up()
        self._others.hang_up()
        await self._writer.fetch(_PROBE, self.node, secrets.token_bytes(1 << 18))
        await self._writer.fetch("DELETE FROM dutch_blitz.journal WHERE code = $1", self.node)

    def alive(self, node: str) -> bool:
        return self._nodes.get(node, True)

    async def drain(self) -> None:
        """A table whose process has no row is anyone's to take."""
        self._draining = True
        self._renewing.cancel()
        await asyncio.wait([self._renewing])
        await self._lease.fetch("DELETE FROM dutch_blitz.nodes WHERE id = $1", self.node)

    async def close(self) -> None:
        if not self._draining:
            with suppress(StoreError):
                await self.drain()
        for pool in (self._lease, self._writer, self._others):
            pool.hang_up()

    async def _keep_lease(self) -> None:
        while True:
            await asyncio.sleep(RENEW_EVERY)
            try:
                await self._renew()
            except StoreError as error:
                self._claims_from = float("inf")
                self.on_lost(str(error))

    async def _renew(self) -> None:
        asked = time.monotonic()
        rows = await self._lease.fetch(_RENEW, self.node, self._address, self.token)
        self._nodes = dict(rows)
        now = time.monotonic()
        lapsed = self._renewed and now - self._renewed > LEASE
        self._renewed = asked
        if lapsed or self._claims_from == float("inf"):
            self._claims_from = now + LEASE
        if lapsed and self._epochs:
            self._epochs.clear()
            self.on_lost("This process's lease ran out.")


async def copy_in(url: str, pages: Iterable[Page]) -> tuple[int, list[str]]:
    """Add whole journals, all or none. Returns how many, and the codes that were there already."""
    copied, there = 0, []
    async with connected(url) as db:
        await _prepare(db)
        async with db.transaction():
            for code, grouped in groupby(pages, key=lambda page: page.code):
                journal = list(grouped)
                if await db.fetchval(
                    """INSERT INTO dutch_blitz.tables (code, seq, young) VALUES ($1, $2, now())
                       ON CONFLICT DO NOTHING RETURNING true""",
                    code,
                    journal[-1].seq,
                ):
                    await db.copy_records_to_table(
                        "journal", schema_name="dutch_blitz", records=journal
                    )
                    copied += 1
                else:
                    there.append(code)
    return copied, there


async def _prepare(db: Connection) -> None:
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock(hashtext('dutch_blitz'))")
        made = (
            "SELECT true FROM pg_tables WHERE (schemaname, tablename) = ('dutch_blitz', 'version')"
        )
        if not await db.fetchval(made):
            await db.execute(_SCHEMA)
        version = await db.fetchval("SELECT version FROM dutch_blitz.version")
    if version > SCHEMA_VERSION:
        raise StoreError(
            f"The database is from a newer version of Dutch Blitz (schema {version}; this one "
            f"knows {SCHEMA_VERSION}). Upgrade this server."
        )
