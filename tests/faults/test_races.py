"""Two things at the same instant. One of them wins, and the other is told."""

import asyncio
from datetime import timedelta

import pytest
from discord.utils import utcnow
from sqlalchemy import func, select, update

from db import schema
from tests.patience import PATIENCE
from tests.wire.checks import is_level
from tests.wire.players import MOVE_MADE, Table, answer, controls
from tests.wire.standin import Fault

pytestmark = [pytest.mark.storage, pytest.mark.threaded]


async def at_once(*clicks):
    return await asyncio.gather(*(person.click(message, id) for person, message, id in clicks))


async def count(host, rows):
    async with host.bot.database.reading() as session:
        return await session.scalar(select(func.count()).select_from(rows))


async def test_of_a_click_in_the_dm_and_one_in_the_channel_one_counts(host, table):
    await table.play(6)  # the last move is the one that could pay twice
    (person, by_dm), (_, in_channel) = await table.turn(), await table.turn(dm=False)
    moves = controls(by_dm, "move:")
    clicks = await at_once((person, by_dm, moves[0]), (person, in_channel, moves[-1]))
    (lost,) = await table.until(
        lambda: [e for e in clicks if any("is closed" in reply.text for reply in e.replies)]
    )
    (won,) = (click for click in clicks if click is not lost)
    table.made[9] = won.data["custom_id"].split(":")[3]
    await table.until(lambda: table.over)
    await host.finish(table)
    assert await count(host, schema.Result) == 2


@pytest.mark.parametrize("lead", [0, 0.01, 0.03])
async def test_of_a_click_and_its_deadline_one_counts(host, table, lead):
    person, hand = await table.turn()
    async with host.bot.database.writing() as session:
        now = utcnow() + timedelta(seconds=lead)
        await session.execute(update(schema.Table).values(deadline=now, due_at=now))
    host.bot.timer.look()
    said = (await answer(await person.click(hand, controls(hand, "move:")[0]))).text
    stored = await host.delivered(table)
    assert len(stored.moves) == 4
    in_time = MOVE_MADE in said
    assert in_time or "its move has already been made" in said
    assert stored.moves[3].made_by == ("person" if in_time else "deadline")
    assert sum(seat.misses for seat in stored.seats) == (not in_time)


async def test_a_move_that_overtakes_a_delivery_is_shown_and_gets_its_clock(standin, host, table):
    slow = standin.faults.add(Fault.DELAY, "edit_message", channel=table.channel, seconds=PATIENCE)
    await table.play(2)  # the second by a hand that did not wait for the board
    slow.lifted.set()
    stored = await host.delivered(table)
    assert slow.hits == 1 and len(stored.moves) == 5
    assert is_level(table.board, stored) and stored.due_at == stored.deadline is not None
    await host.finish(table)


async def test_of_two_who_want_the_last_seat_one_gets_it(host, guild, channel, people):
    table = await Table.open(channel, [*people, guild.create_member("Cy")])
    rivals = [guild.create_member(name) for name in ("Di", "Ed")]
    clicks = await at_once(*((each, table.board, f"join:{table.id}") for each in rivals))
    (lost,) = await table.until(lambda: [click for click in clicks if click.replies])
    assert "This table is full" in lost.replies[0].text
    names = [seat.member.name for seat in (await host.stored(table)).seats]
    assert len(names) == 4 and lost.user.name not in names


async def test_start_pressed_twice_deals_once(host, channel, people):
    table = await Table.open(channel, people, "top-oder-flop")
    clicks = await at_once(*[(people[0], table.board, f"start:{table.id}")] * 2)
    (lost,) = await table.until(lambda: [click for click in clicks if click.replies])
    assert "already started" in lost.replies[0].text
    await host.delivered(table)
    assert [len(each.dm.messages) for each in people] == [1, 1]
    await table.play(2)


async def test_rematch_pressed_twice_by_both_starts_one_game(host, table):
    await host.finish(table)
    end = table.board
    for click in await at_once(*((each, end, f"rematch:{table.id}") for each in table.people * 2)):
        await answer(click)
    assert (await count(host, schema.Table), await count(host, schema.Seat)) == (2, 4)
    assert sum(bool(controls(each, "hand:")) for each in table.channel.messages) == 1


async def test_the_same_people_play_on_several_servers_at_once(standin, host, people):
    tables = []
    for _ in range(3):
        guild = standin.create_guild()
        channel = guild.create_channel()
        tables.append(Table.start(channel, [guild.add(each) for each in people], rounds=1))
    await asyncio.gather(*map(host.finish, await asyncio.gather(*tables)))
    assert await count(host, schema.Result) == 6
