"""Discord's limits: the room in them is used but not overrun, and the wait is bounded."""

import asyncio

import pytest
from discord import Permissions, RateLimited
from discord.http import HTTPClient

from bot.chat.core import rate_limits
from tests.patience import until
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


def look_ups(host, guild, count):
    ann = guild.create_member("Ann")
    return asyncio.gather(*(host.bot.http.get_member(guild.id, ann.id) for _ in range(count)))


async def test_a_burst_keeps_to_the_global_limit(standin, host, guild, monkeypatch):
    monkeypatch.setattr(rate_limits, "SECONDS_TO_ARRIVE", PATIENCE)
    standin.limits.overall = (50, 1)
    assert len(await look_ups(host, guild, 110)) == 110
    assert not standin.traffic.by_status[429]


async def test_requests_that_hang_do_not_use_it_up(standin, host, guild, channel, monkeypatch):
    monkeypatch.setattr(rate_limits, "SECONDS_TO_ARRIVE", 0)
    await look_ups(host, guild, 1)  # from which discord.py learns that many may go at once
    hang = standin.faults.add(Fault.DELAY, "get_member", times=60, seconds=PATIENCE)
    hanging = look_ups(host, guild, 60)
    await until(lambda: hang.hits == 60)
    await host.bot.get_channel(channel.id).send("past them")
    assert not hanging.done()
    hang.lifted.set()
    await hanging


async def test_a_bot_that_keeps_restarting_paces_its_last_logins(
    standin, host, caplog, monkeypatch
):
    async def two_left(_):
        return 1, standin.gateway_url, {"remaining": 2, "reset_after": 200}

    await host.stop()
    monkeypatch.setattr(HTTPClient, "get_bot_gateway", two_left)
    await host.start()
    assert "nearly used up the day's logins" in caplog.text
