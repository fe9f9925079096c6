"""A message, the channel or the bot's place on the server is taken away."""

from datetime import timedelta

import pytest

from bot.outbox import attempts
from tests.faults.host import told
from tests.wire.players import Table, controls
from tests.wire.standin import Fault


async def test_a_deleted_board_comes_back_with_the_next_move(host, table):
    table.board.delete()
    await table.play(1)
    await table.until(table.on_turn)
    await host.finish(table, dm=False)


async def test_a_deleted_lobby_comes_back_on_request(host, channel, people):
    table = await Table.open(channel, people, rounds=1)
    await host.delivered(table)
    table.board.delete()
    await people[1].slash(channel, "board")
    await table.press(people[0], "start")
    await host.finish(table)


async def test_a_deleted_hand_is_shown_on_request(host, table):
    person, hand = await table.turn()
    hand.delete()
    await person.slash(person.dm, "hand")
    assert (await table.turn()).hand.channel is person.dm
    await host.finish(table)


async def test_a_board_is_deleted_before_the_bot_knows_of_it(standin, host, table, monkeypatch):
    monkeypatch.setattr(attempts, "FIRST_RETRY", timedelta(minutes=1))
    table.board.delete()
    standin.faults.add(Fault.ANSWER_LOST, "create_message", channel=table.channel)
    await table.play(1)
    await host.failed(table)
    table.board.delete()
    await host.finish(table)


@pytest.mark.parametrize("begin", [Table.open, Table.start])
async def test_a_deleted_channel_closes_its_table_and_says_why(host, channel, people, begin):
    table = await begin(channel, people)
    channel.delete()
    for person in people:
        await told(table, person, "because its channel was deleted")
    stored = await host.delivered(table)
    assert (stored.ending, stored.unranked) == ("channel-gone", "no-result")
    assert not any(controls(dm, "move:") for person in people for dm in person.dm.messages)


async def test_a_channel_deleted_unnoticed_by_the_last_move_costs_no_result(host, table):
    await table.play(6)
    await host.delivered(table)
    del host.standin.channels[table.channel.id]
    await table.play(1)
    assert (await host.delivered(table)).ending == "played-out"


@pytest.mark.parametrize("bot_is", ["up", "down", "disconnected"])
async def test_removing_the_bot_closes_the_table_and_says_why(standin, host, guild, table, bot_is):
    elsewhere = standin.create_guild()  # without a server in common, Discord takes no DM
    for person in table.people:
        elsewhere.add(person)
    if bot_is == "up":
        guild.remove_bot()
    elif bot_is == "down":
        await host.stop()
        guild.remove_bot()
        await host.start()
    else:
        async with standin.gateway.outage(resume=False):
            guild.remove_bot()
    for person in table.people:
        await told(table, person, "because I was removed from its server")
    stored = await host.delivered(table)
    assert (stored.ending, stored.unranked) == ("server-gone", "no-result")
