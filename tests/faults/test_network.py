"""Requests fail, and the gateway drops."""

import asyncio
import socket

import pytest
from discord.gateway import DiscordWebSocket

from tests.patience import PATIENCE
from tests.wire.players import MOVE_MADE, Table, answer, controls
from tests.wire.standin import Fault

FAULTS = [fault for fault in Fault if fault != Fault.DELAY]


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
async def test_a_failed_message_is_sent_again_and_shows_once(standin, host, channel, people, fault):
    def spoil(route, place):
        return standin.faults.add(fault, route, channel=place)

    rules = [spoil("create_message", channel)]
    table = await Table.open(channel, people, rounds=1)
    await host.delivered(table)  # or the host's news of a guest could meet the hand's fault
    rules += [
        spoil("edit_message", channel),
        *(spoil("create_message", each.dm) for each in people),
    ]
    await table.press(people[0], "start")
    await table.turn()
    await host.delivered(table)
    assert [rule.hits for rule in rules] == [1] * 4
    assert [len(place.messages) for place in (channel, *(each.dm for each in people))] == [1] * 3
    assert table.on_turn() is (await table.turn()).person
    await host.finish(table)


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
async def test_a_click_is_answered_and_counts_once_though_answers_fail(standin, host, table, fault):
    rules = [standin.faults.add(fault, route) for route in ("callback", "edit_reply")]
    await table.play(1)
    await host.finish(table)
    assert [rule.hits for rule in rules] == [1, 1]


async def test_a_public_answer_is_not_posted_twice(standin, host, table):
    await host.finish(table)
    replay = await answer(await table.press(table.people[0], "replay"))
    film = await answer(await table.people[0].click(replay, *controls(replay, "animation:")))
    standin.faults.add(Fault.ANSWER_LOST, "create_followup")
    await answer(await table.people[0].click(film, *controls(film, "share:")))
    await host.stop()
    assert sum("shared by" in each.text for each in table.channel.messages) == 1


async def test_clicks_are_answered_while_the_global_limit_holds_all_else(standin, host, table):
    standin.limits.overall = (0, 1)
    await table.play(1)
    await table.until(lambda: standin.traffic.by_status[429])
    for person in table.people:
        assert "Your cards" in (await answer(await table.press(person, "hand"))).text
    standin.limits.overall = (1000, 1)
    await host.finish(table)


async def test_a_player_is_called_in_the_channel_while_dms_fail(standin, host, table):
    person = next(each for each in table.people if each is not table.on_turn())
    standin.faults.add(Fault.UNAVAILABLE, "create_message", channel=person.dm, times=None)
    await table.play(1)
    await table.until(lambda: table.channel.last_message.mentioned == {person.id})
    standin.faults.clear()
    await host.finish(table, dm=False)


@pytest.mark.parametrize("resume", [True, False])
async def test_a_gateway_drop_costs_neither_time_nor_the_table(standin, host, table, resume):
    before = await host.stored(table)
    async with standin.gateway.outage(resume=resume):
        pass
    await host.stored(table, when=lambda stored: stored.deadline > before.deadline)
    assert standin.gateway.resumes == resume
    await host.finish(table)


async def test_a_click_during_a_short_drop_counts_after_the_resume(standin, host, table):
    person, hand = await table.turn()
    async with standin.gateway.outage():
        click = await person.click(hand, controls(hand, "move:")[0], wait=False)
    assert MOVE_MADE in (await click.reply()).text


async def test_a_refused_reconnect_is_only_a_warning(standin, host, table, caplog):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        shard = host.bot.get_shard(0)._parent
        shard.ws.gateway = DiscordWebSocket.DEFAULT_GATEWAY.with_port(closed.getsockname()[1])
        standin.gateway.drop()
        await table.until(lambda: standin.gateway.identifies == 2)
    (record,) = (each for each in caplog.records if "Attempting a reconnect" in each.getMessage())
    assert (record.levelname, record.exc_info) == ("WARNING", None)
    await host.finish(table)


async def test_a_failed_answer_leaves_no_token_in_the_log(standin, host, table, caplog):
    standin.faults.add(Fault.RESET, "callback", times=None)
    await table.people[0].slash(table.channel, "hand", wait=False)
    suggesting = asyncio.create_task(table.people[0].autocomplete(table.channel, "replay", "table"))
    await table.until(lambda: "not be answered" in caplog.text and "autocomplete" in caplog.text)
    suggesting.cancel()
    assert "Traceback" not in caplog.text
    assert not any(token in caplog.text for token in standin.interactions)


async def test_a_stuck_answer_does_not_keep_the_bot_from_stopping(
    standin, host, channel, people, monkeypatch
):
    monkeypatch.setattr("bot.chat.core.client.SECONDS_TO_FINISH", 0)
    stuck = standin.faults.add(Fault.DELAY, "edit_reply", seconds=10 * PATIENCE)
    asked = await people[0].slash(channel, "help")
    await standin.until(lambda: stuck.hits)
    await asyncio.wait_for(host.stop(), PATIENCE)
    assert not asked.replies
