"""The largest event, against Discord's rate limits."""

from datetime import UTC, datetime, timedelta

import pytest
from discord import Permissions
from sqlalchemy import select

from bot.events.dates import Plan
from bot.events.terms import MOST_PEOPLE
from bot.people.people import Actor
from bot.refusals import Refused, Why
from bot.tables.terms import TIMES, Pace
from db.engine import Database
from db.migrate import migrate
from db.schema import Table
from tests.backstage import Backstage
from tests.wire.players import move_number
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn


def now():
    return datetime.now(UTC)


@pytest.mark.wire
async def test_two_hundred_first_hands_keep_to_the_limits_and_start_no_clock_early(database_url):
    database, told = Database(database_url), {}
    await migrate(database.url)
    services = Backstage(database, now).services

    def see(message):
        if move_number(message) == 0:
            table_id = int(message.buttons[0].custom_id.split(":")[1])
            told.setdefault(table_id, now())

    async with StandIn(limits=Limits()) as discord:
        discord.on_message.append(see)
        guild = discord.create_guild()
        guild.bot_may |= Permissions.create_public_threads.flag
        channel = guild.create_channel()
        *people, one_more = (guild.create_member(f"P{n}") for n in range(MOST_PEOPLE + 1))
        plan = Plan(
            *(guild.id, channel.id, None, "top-oder-flop", {}, Pace.RELAXED),
            games=1,
            size=5,
            repeat=None,
            first_date=now() + timedelta(hours=1),
        )
        event = await services.organising.create(plan, None)
        for person in people:
            await services.sign_ups.sign_up(event.id, Actor(person.id, person.name, "en-US"))
        with pytest.raises(Refused) as refusal:
            await services.sign_ups.sign_up(event.id, Actor(one_more.id, "Late", "en-US"))
        assert refusal.value.why == Why.EVENT_FULL
        await services.organising.start_now(event.id)

        async with BotProcess(discord, database_url):
            await discord.until(lambda: all(each.dm.stored for each in people))
            await discord.until(lambda: len(guild.channels) == 1 + 40)  # with the threads
        async with database.reading() as session:
            deadlines = dict((await session.execute(select(Table.id, Table.deadline))).all())
        await database.close()

        assert len(deadlines) == len(told) == 40
        for table_id, deadline in deadlines.items():
            assert deadline - TIMES[Pace.RELAXED].turn >= told[table_id]
        assert [each for each in discord.traffic.log if each.status == 429] == []
        assert discord.violations == []
