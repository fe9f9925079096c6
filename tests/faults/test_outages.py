"""A deadline passes only if the player could have moved, and otherwise it does pass."""

import asyncio
import sys
from contextlib import contextmanager
from datetime import timedelta

import pytest
from discord.utils import utcnow
from sqlalchemy import update

from bot.chat import probes
from bot.jobs import witness
from db import schema
from tests.db.samples import sql
from tests.wire.players import PATIENCE, Table, controls
from tests.wire.process import BotProcess, hurried
from tests.wire.standin import Code, Fault

TURN = timedelta(minutes=3)


@pytest.fixture
async def table(host, channel, people):
    table = await Table.start(channel, people, rounds=1)
    await host.delivered(table)
    return table


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(probes, "SECONDS_FOR_A_PROBE", 2)
    monkeypatch.setattr(probes, "SECONDS_TO_ACKNOWLEDGE", 3)
    monkeypatch.setattr(witness, "PROBE_AGAIN_AFTER", timedelta(0))


async def run_out(host):
    """The turn's time is up now."""
    async with host.bot.database.writing() as session:
        now = utcnow()
        await session.execute(update(schema.Table).values(deadline=now, due_at=now))
    host.bot.timer.look()


async def has_new_turn(host, table, since):
    stored = await host.stored(table, lambda it: it.moves or it.deadline >= since + TURN)
    return not stored.moves


async def is_played_for_them(host, table):
    """Time may be given back once more, as the bot finds that all is well again."""
    async with asyncio.timeout(PATIENCE):
        while not (stored := await host.stored(table)).moves:
            if stored.deadline > utcnow():
                await run_out(host)
            await asyncio.sleep(0.1)
    return stored.moves[0].made_by == "deadline"


async def try_to_move(table):
    person, hand = await table.turn()
    return await person.click(hand, controls(hand, "move:")[0], wait=False)


@contextmanager
def all_silent(standin):
    with standin.wire.silent(), standin.gateway.wire.silent():
        yield


OUTAGES = {
    "all silent": all_silent,
    "gateway silent": lambda standin: standin.gateway.wire.silent(),
    "503": lambda standin: standin.faults.lasting(Fault.UNAVAILABLE),
}


@pytest.mark.parametrize("outage", OUTAGES)
async def test_a_deadline_in_an_outage_brings_a_new_turn(standin, host, table, outage):
    with OUTAGES[outage](standin):
        await run_out(host)
        await asyncio.sleep(4.5)
        end = utcnow()
    assert await has_new_turn(host, table, end)
    assert await is_played_for_them(host, table)


@pytest.mark.parametrize("fault", [Fault.UNAVAILABLE, Fault.RESET], ids=lambda fault: fault.name)
async def test_no_deadline_passes_for_as_long_as_acknowledgements_fail(standin, host, table, fault):
    with standin.faults.lasting(fault, "callback"):
        await try_to_move(table)
        await table.until(lambda: any(each.fault for each in standin.traffic.log))
        for _ in range(2):  # the player does not try again
            now = utcnow()
            await run_out(host)
            assert await has_new_turn(host, table, now)
    assert await is_played_for_them(host, table)


async def test_a_click_that_came_too_late_brings_a_new_turn(standin, host, table):
    with standin.gateway.wire.silent():
        await (await try_to_move(table)).settled()
        end = utcnow()
    assert await has_new_turn(host, table, end)


async def test_the_opponents_lost_click_brings_no_time(standin, host, table, caplog):
    before, (waiting,) = await host.stored(table), set(table.people) - {table.on_turn()}
    with standin.gateway.wire.silent():
        await (await waiting.click(table.board, f"hand:{table.id}", wait=False)).settled()
    await table.until(lambda: "could not be answered" in caplog.text)
    assert (await host.stored(table)).deadline == before.deadline


@pytest.mark.parametrize("code", [Code.UNKNOWN_MESSAGE, Code.UNKNOWN_CHANNEL])
@pytest.mark.parametrize("route", ["callback", "create_followup"])
async def test_a_player_cannot_stop_their_clock_with_errors(standin, host, table, route, code):
    person = table.on_turn()
    person.dms_open = False
    rule = standin.faults.add(code, route, times=None)

    async def pester():
        while True:
            await person.click(table.board, f"hand:{table.id}", wait=False)
            await asyncio.sleep(0.2)

    pestering = asyncio.create_task(pester())
    try:
        await table.until(lambda: rule.hits >= 3)
        await run_out(host)
        stored = await host.stored(table, lambda it: it.moves or it.deadline > utcnow())
    finally:
        pestering.cancel()
    assert [move.made_by for move in stored.moves] == ["deadline"]


async def test_a_heartbeat_is_evidence_enough(standin, host, table):
    standin.gateway.answers_member_requests = False
    standin.faults.add(Code.UNKNOWN_CHANNEL, "get_application", times=None)  # a 404
    standin.gateway.heartbeat_seconds = 1
    standin.gateway.drop()
    await table.until(lambda: standin.gateway.resumes)
    with standin.gateway.wire.silent():
        await asyncio.sleep(1)
        await run_out(host)
        await asyncio.sleep(2)
        assert (await host.stored(table)).moves == []
    assert await is_played_for_them(host, table)


async def test_a_drop_after_a_silence_is_no_routine_resume(standin, host, table):
    with standin.gateway.wire.silent():
        await run_out(host)
        await table.until(lambda: standin.traffic.by_route["get_application"] > 1)  # the login's
        end = utcnow()
        standin.gateway.drop()
    assert await has_new_turn(host, table, end)


async def test_moves_in_time_cost_no_probe(standin, host, table):
    before = standin.traffic.by_route["get_application"]
    await table.play(3)
    await host.delivered(table)
    assert standin.traffic.by_route["get_application"] == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP")
async def test_a_stopped_process_gives_the_time_back(standin, channel, people, database_url):
    """It wakes once just before the deadline, and once after it."""
    async with BotProcess(standin, database_url, command=hurried(6)) as bot:
        table = await Table.start(channel, people, rounds=1, pace="fast")
        for number, seconds in enumerate([5, 7]):
            while await sql(database_url, "SELECT deadline FROM tables") == [(None,)]:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            with bot.stopped():
                await asyncio.sleep(seconds)
            await asyncio.sleep(2.5)
            assert len(await sql(database_url, "SELECT 1 FROM moves")) == number
            table.made[number] = None
            await table.turn()
        assert await sql(database_url, "SELECT made_by FROM moves") == [("deadline",)] * 2
