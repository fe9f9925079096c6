"""One digest, from two processes on one PostgreSQL database."""

import asyncio

import pytest

from tests.db.samples import sql
from tests.patience import until
from tests.wire.players import Table, controls
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn


@pytest.mark.wire
@pytest.mark.storage
async def test_reminders_that_are_due_on_two_shards_at_once_are_one_digest(new_postgres_url):
    url = new_postgres_url
    async with StandIn(shards=2, limits=Limits.for_tests()) as discord:
        ann, ben = (discord.create_user(name) for name in ("Ann", "Ben"))
        guilds = [discord.create_guild(shard=shard) for shard in (0, 1)]
        async with (
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=0) as one,
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=1) as other,
        ):
            for guild in guilds:
                people = [guild.add(ann), guild.add(ben)]
                table = await Table.start(guild.create_channel(), people, pace="daily", first=ann)
                await table.turn()
            await until_none(url, "deadline IS NULL")
            await asyncio.gather(one.stop(), other.stop())
            await sql(
                url,
                "UPDATE tables SET deadline = deadline - interval '21 hours',"
                " due_at = due_at - interval '21 hours'",
            )
            await asyncio.gather(one.start(), other.start())
            await until_none(url, "NOT reminded")
            await discord.until(lambda: len(ann.dm.messages) > 2)

        assert await sql(url, "SELECT count(*) FROM messages WHERE kind = 'digest'") == [(1,)]
        _, _, digest = ann.dm.messages
        assert "2 games are waiting" in digest.text and len(controls(digest, "hand:")) == 2


async def until_none(url, condition):
    await until(lambda: sql(url, f"SELECT id FROM tables WHERE {condition}"), lambda ids: not ids)
