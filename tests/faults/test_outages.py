"""A deadline passes only if the player could have moved, and otherwise it does pass."""

import asyncio
import sys
from contextlib import contextmanager
from datetime import timedelta

import pytest
from discord.utils import utcnow
from sqlalchemy import update

from bot.chat.core import probes
from bot.jobs.uptime import witness
from bot.jobs.uptime.witness import CLICK_LIFE
from db import schema
from db.queries import tables
from tests.patience import until
from tests.wire.players import Table, controls
from tests.wire.process import BotProcess, hurried
from tests.wire.standin import Code, Fault, Limits

TURN = timedelta(minutes=3)


@pytest.fixture
async def table(host, channel, people):
    table = await Table.start(channel, people, rounds=1)
    await host.delivered(table)
    return table


@pytest.fixture(autouse=True)
def watchful(monkeypatch):
    monkeypatch.setattr(probes, "SECONDS_BETWEEN_TICKS", 0.1)
    monkeypatch.setattr(witness, "PROBE_AGAIN_AFTER", timedelta(0))


@contextmanager
def impatience(monkeypatch):
    """For as long as no answer can come anyway."""
    with monkeypatch.context() as patch:
        patch.setattr(probes, "SECONDS_FOR_A_PROBE", 1)
        patch.setattr(probes, "SECONDS_TO_ACKNOWLEDGE", 1)
        yield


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
    while not (stored := await host.stored(table)).moves:
        await run_out(host)
        await host.stored(table, lambda it: it.moves or it.deadline > utcnow())
    return stored.moves[0].made_by == "deadline"


async def outlast_a_click():
    """No outage that is shorter counts as one."""
    end = utcnow() + CLICK_LIFE
    await until(lambda: utcnow() > end)


async def try_to_move(table):
    person, hand = await table.turn()
    return await person.click(hand, controls(hand, "move:")[0], wait=False)


@contextmanager
def all_silent(standin):
    with standin.wire.silent(), standin.gateway.wire.silent():
        yield


OUTAGES = {
    "all silent": all_silent,
    "503": lambda standin: standin.faults.lasting(Fault.UNAVAILABLE),
}


@pytest.mark.parametrize("outage", OUTAGES)
async def test_a_deadline_in_an_outage_brings_a_new_turn(
    standin, host, table, outage, monkeypatch, caplog
):
    with OUTAGES[outage](standin), impatience(monkeypatch):
        start = utcnow()
        await run_out(host)
        assert await has_new_turn(host, table, start)
        caplog.clear()
        await until(lambda: "Discord does not answer" in caplog.text)  # so it has asked again
        end = utcnow()
    assert await has_new_turn(host, table, end)
    assert await is_played_for_them(host, table)


async def test_a_deadline_while_the_gateway_is_silent_brings_a_new_turn(
    standin, host, table, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(witness, "CLICK_LIFE", CLICK_LIFE)
        with standin.gateway.wire.silent():
            await run_out(host)
            await until(lambda: standin.gateway.wire.held_up)  # the bot's question
            await outlast_a_click()
            end = utcnow()
        assert await has_new_turn(host, table, end)
    assert await is_played_for_them(host, table)


@pytest.mark.parametrize("fault", [Fault.UNAVAILABLE, Fault.RESET], ids=lambda fault: fault.name)
async def test_no_deadline_passes_for_as_long_as_acknowledgements_fail(
    standin, host, table, fault, monkeypatch
):
    with standin.faults.lasting(fault, "callback"), impatience(monkeypatch):
        await try_to_move(table)
        await table.until(lambda: any(each.fault for each in standin.traffic.log))
        for _ in range(2):  # the player does not try again
            now = utcnow()
            await run_out(host)
            assert await has_new_turn(host, table, now)
    assert await is_played_for_them(host, table)


async def test_a_click_that_came_too_late_brings_a_new_turn(standin, host, table):
    standin.limits.answer_seconds = Limits().answer_seconds
    with standin.gateway.wire.silent():
        await (await try_to_move(table)).settled()
        end = utcnow()
    assert await has_new_turn(host, table, end)


async def test_the_opponents_lost_click_brings_no_time(standin, host, table, caplog):
    before, (waiting,) = await host.stored(table), set(table.people) - {table.on_turn()}
    standin.limits.answer_seconds = Limits().answer_seconds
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
            hits = rule.hits
            await person.click(table.board, f"hand:{table.id}", wait=False)
            await until(lambda hits=hits: rule.hits > hits)

    pestering = asyncio.create_task(pester())
    try:
        await table.until(lambda: rule.hits >= 3)
        await run_out(host)
        stored = await host.stored(table, lambda it: it.moves or it.deadline > utcnow())
    finally:
        pestering.cancel()
    assert [move.made_by for move in stored.moves] == ["deadline"]


async def test_a_heartbeat_is_evidence_enough(standin, host, table, monkeypatch):
    ticks, tick = [], host.bot.timer.witness.tick
    monkeypatch.setattr(host.bot.timer.witness, "tick", lambda: ticks.append(tick()))
    standin.gateway.answers_member_requests = False
    standin.faults.add(Code.UNKNOWN_CHANNEL, "get_application", times=None)  # a 404
    standin.gateway.heartbeat_seconds = 1
    standin.gateway.drop()
    await table.until(lambda: standin.gateway.resumes)
    with standin.gateway.wire.silent():
        await until(lambda: standin.gateway.wire.held_up)  # a heartbeat
        await run_out(host)
        await until(lambda: standin.traffic.by_status[404])
        host.bot.timer.look()
        ticks.clear()
        await until(lambda: len(ticks) > 2)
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
async def test_a_stopped_process_gives_the_time_back(
    standin, channel, people, database, database_url
):
    """It wakes once just before the deadline, and once after it."""

    async def stored():
        async with database.reading() as session:
            return await tables.load(session, table.id)

    async with BotProcess(standin, database_url, command=hurried(5)) as bot:
        table = await Table.start(channel, people, rounds=1, pace="fast")
        for beyond in (timedelta(seconds=-1), timedelta(seconds=1)):
            before = await until(stored, lambda it: it.deadline)
            with bot.stopped():
                left = before.deadline - utcnow()
                await outlast_a_click()
                await until(lambda end=before.deadline + beyond: utcnow() > end)
                woken = utcnow()
            after = await until(stored, lambda it, made=before.moves: len(it.moves) > len(made))
            assert utcnow() - woken >= left
        assert [move.made_by for move in after.moves[:2]] == ["deadline"] * 2
