"""An event on one process, whose DMs another process hears."""

from functools import partial

import pytest

from bot.games.top_banana.mountain import CARDS
from tests.db.samples import sql
from tests.wire.players import answer, controls, move_number
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn


async def newest(discord, channel, prefix):
    def found():
        return next((each for each in channel.messages[::-1] if controls(each, prefix)), None)

    return await discord.until(found)


def says(channel, words):
    return any(words in message.text for message in channel.messages)


async def press(person, message, prefix):
    return await answer(await person.click(message, controls(message, prefix)[0], as_seen=True))


@pytest.mark.wire
@pytest.mark.storage
async def test_a_game_that_ends_by_dm_ends_its_event_on_another_shard(new_postgres_url):
    url = new_postgres_url
    async with StandIn(shards=2, limits=Limits.for_tests()) as discord:
        guild = discord.create_guild(shard=1)
        channel = guild.create_channel()
        ann, ben = people = [guild.create_member(name, manager=True) for name in ("Ann", "Ben")]

        def turn(number):
            hands = ((each, hand) for each in people for hand in each.dm.messages)
            return next(((each, hand) for each, hand in hands if move_number(hand) == number), None)

        async with (
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=0),
            BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=1),
        ):
            await ann.slash(channel, "event top-banana", start="in 5 minutes", games=1, rounds=1)
            poster = await newest(discord, channel, "signup:")
            for person in people:
                await press(person, poster, "signup:")
            await ben.click(await press(ben, poster, "organise:"), label="Start now")
            for number in range(2 * len(CARDS)):
                person, hand = await discord.until(partial(turn, number))
                await person.click(hand, controls(hand, "move:")[0])
            await discord.until(partial(says, channel, "🏆"))
            await discord.until(partial(says, ann.dm, "Your place"))

        assert await sql(url, "SELECT stage, number FROM events") == [("over", 1)]
        assert await sql(url, "SELECT ending FROM tables") == [("played-out",)]
        assert discord.violations == []
