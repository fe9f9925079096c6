"""The largest event, against Discord's rate limits."""

from datetime import UTC, datetime, timedelta

import pytest
from discord import Permissions
from sqlalchemy import select

from bot.events.dates import Plan
from bot.events.terms import MOST_PEOPLE, EventRefusal
from bot.people.people import Actor
from bot.refusals import Refused
from bot.tables.terms import TIMES, Pace
from db.schema import Table
from tests.backstage import Backstage
from tests.sweeps import sized
from tests.wire.players import move_number
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn


def now():
    return datetime.now(UTC)


async def announce(services, server_id, channel_id):
    plan = Plan(
        *(server_id, channel_id, None, "top-oder-flop", {}, Pace.RELAXED),
        games=1,
        size=5,
        repeat=None,
        first_date=now() + timedelta(hours=1),
    )
    return await services.events.organising.create(plan, None)


async def test_an_event_takes_two_hundred_people_and_no_more(database):
    services = Backstage(database, now).services
    event = await announce(services, 1, 1)
    for number in range(1, 201):
        await services.events.sign_ups.sign_up(event.id, Actor(number, f"P{number}", "en-US"))
    with pytest.raises(Refused) as refusal:
        await services.events.sign_ups.sign_up(event.id, Actor(201, "Late", "en-US"))
    assert refusal.value.why == EventRefusal.EVENT_FULL


@pytest.mark.wire
@pytest.mark.sweep
async def test_a_crowds_first_hands_keep_to_the_limits_and_start_no_clock_early(
    database, database_url
):
    services, told = Backstage(database, now).services, {}
    tables = sized(12, MOST_PEOPLE // 5)

    def see(message):
        if move_number(message) == 0:
            table_id = int(message.buttons[0].custom_id.split(":")[1])
            told.setdefault(table_id, now())

    async with StandIn(limits=Limits()) as discord:
        discord.on_message.append(see)
        guild = discord.create_guild()
        guild.bot_may |= Permissions.create_public_threads.flag
        channel = guild.create_channel()
        people = [guild.create_member(f"P{n}") for n in range(5 * tables)]
        event = await announce(services, guild.id, channel.id)
        for person in people:
            await services.events.sign_ups.sign_up(event.id, Actor(person.id, person.name, "en-US"))
        await services.events.organising.start_now(event.id)

        async with BotProcess(discord, database_url):
            await discord.until(lambda: all(each.dm.stored for each in people))
            await discord.until(lambda: len(guild.channels) == 1 + tables)  # with the threads
        async with database.reading() as session:
            deadlines = dict((await session.execute(select(Table.id, Table.deadline))).all())

        assert len(deadlines) == len(told) == tables
        for table_id, deadline in deadlines.items():
            assert deadline - TIMES[Pace.RELAXED].turn >= told[table_id]
        assert [each for each in discord.traffic.log if each.status == 429] == []
        assert discord.violations == []
