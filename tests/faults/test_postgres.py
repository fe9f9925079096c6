"""PostgreSQL's connection breaks, or the server stops answering."""

import asyncio

import asyncpg
import pytest

from bot.jobs import runner, timer
from db import commits, postgres, postgres_pool
from db.engine import async_url
from db.upkeep import claims
from db.upkeep.claims import Claim
from tests.db.samples import sql
from tests.faults.relay import Break, Relay
from tests.wire.players import MOVE_MADE, PATIENCE, answer, controls, move_number

pytestmark = [pytest.mark.storage, pytest.mark.wire]

NOT_MADE = "Your move was not made"


@pytest.fixture
async def relay(new_postgres_url, monkeypatch):
    for module in (runner, timer):
        monkeypatch.setattr(module, "SECONDS_AFTER_STORAGE_ERROR", 1)
    monkeypatch.setattr(timer, "LISTENER_CHECK", timer.timedelta(hours=1))  # it would hide a wait
    async with Relay(new_postgres_url) as relay:
        yield relay


@pytest.fixture
def database_url(relay):
    return relay.url


async def try_to_move(table):
    """Returns what the bot says, and the move."""
    person, hand = await table.turn()
    control = controls(hand, "move:")[0]
    said = (await answer(await person.click(hand, control))).text
    return said, {move_number(hand): control.split(":", 3)[3]}


async def test_a_commit_whose_answer_is_lost_is_a_move(relay, host, table):
    relay.break_next_move(Break.ANSWER_LOST)
    said, move = await try_to_move(table)
    assert MOVE_MADE in said and relay.has_broken
    table.made |= move
    await host.finish(table)


@pytest.mark.parametrize("how", [Break.NEVER_ARRIVES, Break.UNNOTICED])
async def test_a_commit_that_never_arrives_is_none(relay, host, table, how):
    relay.break_next_move(how)
    said, _ = await try_to_move(table)
    assert NOT_MADE in said
    await host.finish(table)


async def test_a_commit_that_cannot_be_asked_about_is_owned_up_to(relay, host, table, monkeypatch):
    monkeypatch.setattr(commits, "TRIES", 2)
    relay.break_next_move(Break.ANSWER_LOST, stay_down=True)
    said, move = await try_to_move(table)
    assert "can't tell yet" in said
    relay.come_back()
    table.made |= move
    await host.finish(table)


async def test_after_a_crash_a_transaction_s_id_proves_nothing(relay, host, table):
    """The server may have given it out again. A crash shows as a reset of the statistics."""
    person, hand = await table.turn()
    holder = await asyncpg.connect(relay.direct.render_as_string(hide_password=False))
    await holder.execute("BEGIN; LOCK moves IN EXCLUSIVE MODE")
    relay.break_next_move(Break.ANSWER_LOST)
    click = await person.click(hand, controls(hand, "move:")[0])
    waits = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'moves'::regclass"
    async with asyncio.timeout(PATIENCE):
        while not await holder.fetchval(waits):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    await holder.execute("SELECT pg_stat_reset_shared('archiver'); COMMIT")
    await holder.close()
    assert "can't tell yet" in (await answer(click)).text


async def test_a_lock_that_is_never_freed_holds_no_click(relay, host, table, monkeypatch):
    holder = await asyncpg.connect(relay.direct.render_as_string(hide_password=False))
    await holder.execute("SELECT pg_advisory_lock($1)", table.channel.guild.id)
    said, _ = await try_to_move(table)
    await holder.close()
    assert NOT_MADE in said
    await host.finish(table)


async def test_a_silent_server_holds_no_click_and_play_goes_on(relay, host, table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(postgres_pool, "SECONDS_FOR_A_PING", 0.1)
        relay.fall_silent()
        said, _ = await try_to_move(table)
    assert NOT_MADE in said
    relay.come_back()
    await host.finish(table)


async def test_a_process_takes_its_shards_back_from_its_own_dead_connection(relay, monkeypatch):
    monkeypatch.setattr(claims, "SECONDS_BETWEEN_CHECKS", 0.05)
    monkeypatch.setattr(postgres, "SECONDS_TO_ANSWER", 2)
    holders = f"""
        SELECT pid FROM pg_locks JOIN pg_database ON database = pg_database.oid
        WHERE classid = {postgres.Lock.SHARD:d} AND datname = current_database()
    """
    direct = async_url(relay.direct)
    async with Claim(async_url(relay.url).set(query={}), 2, [1]) as claim:
        before, keeping = await sql(direct, holders), asyncio.create_task(claim.keep())
        relay.fall_silent()
        relay.come_back()
        async with asyncio.timeout(PATIENCE):
            while await sql(direct, holders) in ([], before):
                assert not keeping.done(), keeping.exception()
        keeping.cancel()
        await asyncio.wait([keeping])
