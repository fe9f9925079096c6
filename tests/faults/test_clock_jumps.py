"""The host's clock is set forward or back, and its steady clock goes on as before."""

import datetime as real
from datetime import timedelta
from types import SimpleNamespace

import discord
import pytest
from sqlalchemy import update

from bot.demo import simulator
from bot.outbox import attempts
from bot.tables.terms import TIMES, Times
from db import schema
from tests.chat.nights import Night
from tests.wire.standin import Fault

HOUR = timedelta(hours=1)


@pytest.fixture
def set_clock(club, start_time):
    async def by(*, running=True, **time):
        simulator.set_clock(club.env, start_time + timedelta(**time))
        if running:  # in place of the tick that comes with a real gateway
            await simulator.as_the_bot(club.env, club.env.bot.timer.look)

    return by


async def movers(game):
    return [move.made_by for move in (await game.stored()).moves]


@pytest.mark.storage
@pytest.mark.parametrize("hours", [5, -5])
async def test_a_turn_is_neither_lost_nor_drawn_out(club, set_clock, hours):
    game = await club.start(2, pace="fast")
    await club.wait(seconds=10)
    await set_clock(hours=hours)
    await club.wait(seconds=34)
    assert await movers(game) == []
    assert f"<t:{int((await game.stored()).deadline.timestamp())}:" in game.board.text
    await club.wait(seconds=12)
    assert await movers(game) == ["deadline"]


@pytest.mark.parametrize("hours", [5, -5])
async def test_a_lobby_and_a_pause_keep_their_time(club, set_clock, hours):
    lobby, game = await club.lobby(club.people[2:4]), await club.start(2, pace="fast")
    for person in game.people:
        await person.slash("pause")
    await set_clock(hours=hours)
    await club.wait(minutes=29)
    assert (await lobby.stored()).ending is None
    await club.wait(minutes=2)
    assert (await lobby.stored()).ending == "idle" and (await game.stored()).paused_until
    await club.wait(minutes=29, seconds=10)
    assert not (await game.stored()).paused_until


@pytest.mark.storage
async def test_a_clock_set_back_while_the_bot_is_down_holds_nothing_up(
    club, set_clock, monkeypatch
):
    monkeypatch.setattr(attempts, "FIRST_RETRY", timedelta(minutes=1))
    game = await club.start(2, pace="fast")
    club.env.inject_error("*", "/channels/*", status=503, code=0, times=None)
    await game.play(1)
    await club.env.bot.close()
    club.env.backend.faults.clear()
    await set_clock(minutes=-40, running=False)
    await club.restart()
    assert await game.unsent() == [] and (await game.on_turn()).hand
    await club.wait(seconds=46)
    assert await movers(game) == ["person", "deadline"]


async def test_a_holiday_outlasts_a_clock_that_is_set_back(club, set_clock):
    game = await club.start(2, pace="daily")
    person = await game.on_turn()
    await person.choose(await person.slash("preferences", dm=True), "3 days")
    deadline = (await game.stored()).deadline
    await set_clock(hours=-5)
    assert (await game.stored()).deadline == deadline


async def test_an_event_s_break_is_not_drawn_out(club, set_clock):
    night = await Night.begin(club, 2, games=2)
    menu = await night.organise()
    asked = await night.host.choose(menu, *menu.options)
    await night.host.click(asked, "Yes, call time")
    await set_clock(hours=-5)
    await club.wait(seconds=61)
    assert (await night.stored()).event.number == 2


async def test_a_limit_is_over_after_its_minute(club, set_clock):
    ann = club.people[0]
    await club.lobby(1)
    answers = [(await ann.slash("board")).text for _ in range(11)]
    await set_clock(hours=-5)
    await club.wait(seconds=61)
    assert answers[-1] != answers[0] == (await ann.slash("board")).text


@pytest.fixture
def set_real_clock(monkeypatch):
    def by(difference):
        class Wrong(real.datetime):
            @classmethod
            def now(cls, zone):
                return real.datetime.now(zone) + difference

        module = SimpleNamespace(**vars(real) | {"datetime": Wrong})
        monkeypatch.setattr(discord.utils, "datetime", module)

    return by


@pytest.mark.parametrize("difference", [HOUR, -HOUR])
async def test_the_timer_notices_by_itself(host, table, set_real_clock, monkeypatch, difference):
    """Its alarm is set for a deadline that is minutes away, and must give way to the next."""
    set_real_clock(difference)
    now = discord.utils.utcnow()
    stored = await host.stored(table, when=lambda it: now < it.deadline < now + HOUR / 2)
    assert len(stored.moves) == 3
    monkeypatch.setitem(TIMES, "normal", Times(*[timedelta(seconds=1)] * 2))
    await table.play(1)
    await host.stored(table, when=lambda it: len(it.moves) > 4)


async def test_evidence_from_before_vouches_for_no_later_turn(standin, host, table, set_real_clock):
    set_real_clock(-HOUR)
    await host.stored(table, when=lambda it: it.deadline < discord.utils.utcnow() + HOUR / 2)
    await host.delivered(table)
    with standin.faults.lasting(Fault.UNAVAILABLE):
        async with host.bot.database.writing() as session:
            now = discord.utils.utcnow()
            await session.execute(update(schema.Table).values(deadline=now, due_at=now))
        host.bot.timer.look()
        stored = await host.stored(table, when=lambda it: it.deadline != now)
    assert len(stored.moves) == 3
