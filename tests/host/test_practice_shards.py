"""A practice game, which has no server, on two processes."""

import pytest

from tests.db.samples import sql
from tests.wire.players import answer, controls, move_number
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn


@pytest.mark.wire
@pytest.mark.storage
async def test_a_practice_game_goes_on_with_whichever_process_hears_the_click(new_postgres_url):
    url = new_postgres_url
    async with StandIn(shards=2, limits=Limits.for_tests()) as discord:
        guild = discord.create_guild(shard=1)
        channel, ann = guild.create_channel(), guild.create_member("Ann")

        async def move(hand):
            await ann.click(hand, controls(hand, "move:")[0])
            await discord.until(lambda: move_number(hand.latest) > move_number(hand))

        async with (
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=0) as dms,
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=1) as server,
        ):
            await ann.slash(ann.dm, "practice", game="top-banana")
            await move(await discord.until(lambda: next(iter(ann.dm.messages), None)))
            await dms.kill()
            await move(await answer(await ann.slash(channel, "hand")))
            await server.stop()

        assert len(await sql(url, "SELECT * FROM moves")) == 5
        assert (channel.messages, discord.violations) == ([], [])
