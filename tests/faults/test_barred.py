"""The channel takes no messages for a while."""

import pytest

from tests.faults.host import told
from tests.wire.players import Table, answer
from tests.wire.standin import Fault


async def test_a_lost_permission_is_named_once_and_play_goes_on(host, table):
    name = "View Channel"
    table.channel.deny("view_channel")
    await told(table, table.people[0], name)
    await table.play(3)
    for person in table.people:
        notices = [dm for dm in await told(table, person, name) if dm not in table.hands(person)]
        assert len(notices) == 1
    table.channel.allow()
    assert (await host.delivered(table)).trouble is None
    await host.finish(table, dm=False)


async def test_a_lost_permission_is_named_to_a_player_without_dms(host, table):
    for person in table.people:
        person.dms_open = False
    table.channel.deny("view_channel")
    await host.stored(table, when=lambda stored: stored.trouble)
    hand = await answer(await table.press(table.on_turn(), "hand"))
    assert hand.viewer and "View Channel" in hand.text


async def test_a_spent_call_is_taken_down_once_the_channel_allows(host, table):
    for person in table.people:
        person.dms_open = False
    await table.play(1, dm=False)
    await host.delivered(table)
    table.channel.deny("view_channel")
    await host.stored(table, when=lambda stored: stored.trouble and stored.deadline is None)
    await host.unsent(table, when=lambda unsent: unsent and all(each.failures for each in unsent))
    table.channel.allow()
    await host.finish(table, dm=False)


async def test_a_game_that_ends_meanwhile_is_shown_afterwards(host, table):
    table.channel.deny("view_channel")
    await table.play(7)
    for person in table.people:
        await told(table, person, "Game over!")
    await host.failed(table)
    table.channel.allow()
    await host.finish(table)


async def test_a_barred_channel_does_not_slow_the_retry_of_a_dm(standin, host, table):
    table.channel.deny("view_channel")
    await table.play(4)
    for person in table.people:
        standin.faults.add(Fault.UNAVAILABLE, "create_message", channel=person.dm)
    await table.play(3)
    table.channel.allow()
    await host.finish(table)


@pytest.mark.parametrize("answer_lost", [False, True])
async def test_an_archived_thread_is_woken_by_the_next_move(host, channel, people, answer_lost):
    thread = channel.create_thread()
    table = await Table.start(thread, people, rounds=1)
    await host.delivered(table)
    thread.archive()
    host.standin.faults.add(Fault.ANSWER_LOST, "create_message", channel=thread, times=answer_lost)
    await table.play(1)
    await host.delivered(table)
    assert not thread.archived
    assert len(table.messages) == 1
    await host.finish(table)


async def test_a_locked_thread_is_explained_and_play_goes_on(host, channel, people):
    table = await Table.start(channel.create_thread(), people, rounds=1)
    table.channel.lock()
    for person in people:
        await told(table, person, "the thread is locked")
    await table.play(2)
    await host.unsent(table, when=lambda unsent: all(each.failures for each in unsent))
    table.channel.lock(False)
    await host.delivered(table)
    await host.finish(table, dm=False)


async def test_automod_is_explained_and_play_goes_on(host, table):
    table.channel.automod = True
    await table.play(2)
    for person in table.people:
        await told(table, person, "AutoMod blocks")
    table.channel.automod = False
    await host.finish(table)
