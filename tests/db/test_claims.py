import asyncio

import pytest

from db import postgres
from db.engine import Database, async_url
from db.upkeep import claims
from db.upkeep.claims import Claim, Taken
from tests.db.samples import sql
from tests.patience import PATIENCE

pytestmark = pytest.mark.storage

HANG_UP = """
    SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
"""


@pytest.fixture
def shared(new_postgres_url):
    return async_url(new_postgres_url)


async def refusal(*claim):
    try:
        async with Claim(*claim):
            return None
    except Taken as taken:
        return str(taken)


async def test_a_database_is_claimed_once_at_a_time(database_url):
    url = async_url(database_url)
    async with Claim(url):
        assert "already running" in await refusal(url)
        assert "already running" in await refusal(url, 2, [1])
    assert await refusal(url) is None


@pytest.mark.sqlite
async def test_a_sqlite_file_is_not_shared_between_shards(database_url):
    async with Claim(async_url(database_url), 2, [0]):
        assert "already running" in await refusal(async_url(database_url), 2, [1])


async def test_postgresql_is_shared_by_shard(shared):
    async with Claim(shared, 4, [1, 2]):
        assert "shard 2" in await refusal(shared, 4, [0, 2])
        assert "shard 1" in await refusal(shared, 4)
        assert "SHARD_COUNT=4" in await refusal(shared, 8, [7])
        assert "already running" in await refusal(shared)
        assert await refusal(shared, 4, [0, 3]) is None
    assert await refusal(shared, 8, [7]) is None


async def test_a_claim_is_taken_again_when_postgresql_hangs_up(shared, monkeypatch):
    monkeypatch.setattr(claims, "SECONDS_BETWEEN_CHECKS", 0.01)
    async with Claim(shared, 2, [1]) as claim, asyncio.timeout(PATIENCE):
        await sql(shared, HANG_UP)
        keeping = asyncio.create_task(claim.keep())
        held = f"SELECT 1 FROM pg_locks WHERE classid = {postgres.Lock.SHARD_COUNT} AND pid IN "
        held += "(SELECT pid FROM pg_stat_activity WHERE datname = current_database())"
        while not await sql(shared, held):
            assert not keeping.done()
        assert "shard 1" in await refusal(shared, 2, [1])
        keeping.cancel()


async def test_a_claim_that_went_to_another_meanwhile_is_given_up(shared, monkeypatch):
    monkeypatch.setattr(claims, "SECONDS_BETWEEN_CHECKS", 0.01)
    async with Claim(shared, 2, [1]) as claim, asyncio.timeout(PATIENCE):
        await sql(shared, HANG_UP)
        async with Claim(shared, 2, [1]):
            with pytest.raises(Taken):
                await claim.keep()


async def test_a_listener_hears_commits_also_after_postgresql_hangs_up(shared):
    heard, lost, database = asyncio.Queue(), asyncio.Event(), Database(shared)
    listener = postgres.Listener(shared, heard.put_nowait, lost.set)
    async with asyncio.timeout(PATIENCE):
        for server in (2**60, 7):
            await listener.keep_listening()
            async with database.writing() as session:
                await postgres.notify(session, server)
            assert await heard.get() == server
            await sql(shared, HANG_UP)
            await lost.wait()
            lost.clear()
    await listener.close()
    await database.close()
