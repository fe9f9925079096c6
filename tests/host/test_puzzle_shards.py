"""One person's tries, and each server's daily post, on two processes."""

import asyncio
from datetime import date

import pytest

from benchmarks.puzzles import winning_moves
from bot.puzzles.lines import line_of
from tests.db.samples import sql
from tests.wire.players import answer, controls
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn


def wrong_move(puzzle):
    ids = controls(puzzle, "solve:")
    winning = winning_moves(line_of(date.fromisoformat(ids[0].split(":")[1])).state())
    return next(id for id in ids if id[-2:] not in winning)


@pytest.mark.wire
@pytest.mark.storage
async def test_a_try_on_two_shards_at_once_is_one_try(new_postgres_url):
    url = new_postgres_url
    async with StandIn(shards=2, limits=Limits.for_tests()) as discord:
        user = discord.create_user("Ann")
        guilds = [discord.create_guild(shard=shard) for shard in (0, 1)]
        places = [(guild.add(user, manager=True), guild.create_channel()) for guild in guilds]

        async def open_from_the_post(ann, channel):
            await answer(await ann.slash(channel, "admin puzzle"))
            post = await discord.until(lambda: next(iter(channel.messages), None))
            return ann, await answer(await ann.click(post, controls(post, "puzzle:")[0]))

        async def miss(ann, puzzle):
            await ann.click(puzzle, wrong_move(puzzle))
            await discord.until(lambda: controls(puzzle.latest, "puzzle:"))

        async with (
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=0),
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=1),
        ):
            opened = [await open_from_the_post(*place) for place in places]
            await asyncio.gather(*(miss(*each) for each in opened))

        assert await sql(url, "SELECT misses FROM puzzle_attempts") == [(1,)]
        assert [len(channel.messages) for _, channel in places] == [1, 1]
        assert discord.violations == []
