"""What earlier versions stored still opens whole. See tests/fixtures/README.md."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from dutch_blitz import record
from dutch_blitz.store.sqlite import FILE
from tests.kit.local import Local

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPECTED = json.loads((FIXTURES / "schema-1" / "expected.json").read_bytes())
RECORDS = sorted((FIXTURES / "records-1").glob("*.jsonl"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_version_1_record_replays_to_its_result(path):
    match = record.replay(path.read_bytes())

    result = {"players": match.players, "totals": match.totals, "winners": match.winners}
    assert result == EXPECTED[path.stem]["view"]["history"][0]


async def test_a_schema_1_database_opens_whole(tmp_path, database, request):
    if database:
        dump = (FIXTURES / "schema-1" / "postgresql.sql").read_text()
        await asyncio.to_thread(request.getfixturevalue("postgresql").sql, database, dump)
    else:
        shutil.copy(FIXTURES / "schema-1" / FILE, tmp_path)

    async with Local(tmp_path, database) as site:
        for code, expected in EXPECTED.items():
            for seat, secret in enumerate(expected["secrets"]):
                assert (await site.join(code, secret)).state.you == seat
            view = await site.view(code)
            view["names"] = [seat["name"] for seat in view["seats"]]
            assert {key: view[key] for key in expected["view"]} == expected["view"]
        for path in RECORDS:
            answer = await site.get(f"/api/tables/{path.stem}/record?match=1")
            assert answer.body == path.read_bytes()
    assert len(RECORDS) == 2
