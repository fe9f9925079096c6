"""Discord's limits with long windows: the room in them is used, and the wait is bounded."""

import asyncio

import pytest
from discord import Permissions, RateLimited
from discord.http import HTTPClient

from bot.chat.core import rate_limits
from tests.wire.players import PATIENCE, Table, answer
from tests.wire.standin import Fault


@pytest.fixture
def guild(standin):
    guild = standin.create_guild()
    guild.bot_may |= Permissions(create_public_threads=True).value
    return guild


@pytest.fixture
async def threads_on(host, guild, channel):
    await answer(await guild.create_member("Mod", manager=True).slash(channel, "admin threads"))


async def gets_a_thread(host, channel):
    people = [channel.guild.create_member(name) for name in ("Cy", "Di")]
    table = await Table.open(channel, people)
    await table.press(people[0], "start")
    stored = await host.stored(
        table, when=lambda it: it.thread_trouble or it.board_channel_id != channel.id
    )
    return stored.thread_trouble or True


async def test_each_thread_of_a_long_window_is_made(
    standin, host, channel, threads_on, monkeypatch
):
    standin.limits.others = (2, 300)
    assert [await gets_a_thread(host, channel) for _ in range(2)] == [True] * 2
    monkeypatch.setattr(rate_limits, "LONGEST_WAIT", 1)
    assert await gets_a_thread(host, channel) == "limit"


async def test_a_long_429_is_not_waited_for(standin, host, channel, threads_on):
    standin.faults.add(Fault.RATE_LIMITED, "start_thread", seconds=300)
    assert await gets_a_thread(host, channel) == "limit"


async def test_a_request_that_was_given_up_is_never_sent(standin, host, channel, monkeypatch):
    monkeypatch.setattr(rate_limits, "LONGEST_WAIT", 0.1)
    standin.faults.add(Fault.RATE_LIMITED, "create_message", seconds=0.5)
    there, before = host.bot.get_channel(channel.id), asyncio.all_tasks()
    with pytest.raises(RateLimited):
        await there.send("late")
    left = [each for each in asyncio.all_tasks() - before if "HTTPClient.request" in repr(each)]
    await asyncio.wait_for(asyncio.gather(*left, return_exceptions=True), PATIENCE)
    assert channel.messages == []


async def test_giving_up_during_the_global_limit_blocks_nobody(standin, host, channel, monkeypatch):
    there, ample = host.bot.get_channel(channel.id), standin.limits.overall
    with monkeypatch.context() as patch, pytest.raises(RateLimited):
        patch.setattr(rate_limits, "LONGEST_WAIT", 0.1)
        standin.limits.overall = (0, 1)
        await there.send("refused")
    standin.limits.overall = ample
    await there.send("next")
    assert [each.text for each in channel.messages] == ["next"]


async def test_a_bot_that_keeps_restarting_paces_its_last_logins(
    standin, host, caplog, monkeypatch
):
    async def two_left(_):
        return 1, standin.gateway_url, {"remaining": 2, "reset_after": 200}

    await host.stop()
    monkeypatch.setattr(HTTPClient, "get_bot_gateway", two_left)
    await host.start()
    assert "nearly used up the day's logins" in caplog.text
