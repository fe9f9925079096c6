"""The database is slow, locked or full, or drawing is slow."""

import asyncio
import sqlite3
import sys
import threading
from contextlib import closing
from datetime import timedelta

import aiosqlite
import pytest
from discord.utils import utcnow
from PIL import Image
from sqlalchemy import make_url, update

from bot.chat.ui.drawing import PICTURES
from db import engine, schema
from tests.patience import PATIENCE, until
from tests.wire.players import Table, answer, controls, moves_shown

pytestmark = [pytest.mark.sqlite, pytest.mark.threaded]


@pytest.fixture
def outsider(database_url):
    """Another program's connection."""
    with closing(sqlite3.connect(make_url(database_url).database, timeout=PATIENCE)) as connection:
        yield connection


def stall_storage(monkeypatch, go_on):
    execute = aiosqlite.Connection._execute

    async def slowly(self, *arguments, **options):
        await execute(self, go_on.wait)
        return await execute(self, *arguments, **options)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", slowly)


def stall_drawing(monkeypatch, go_on):
    save = Image.Image.save
    PICTURES.clear()
    monkeypatch.setattr(Image.Image, "save", lambda *a, **k: go_on.wait() and save(*a, **k))


@pytest.mark.parametrize("stall", [stall_storage, stall_drawing])
@pytest.mark.pictures
async def test_every_click_is_acknowledged_during_a_stall(standin, host, table, monkeypatch, stall):
    person, hand = await table.turn()
    go_on = threading.Event()
    stall(monkeypatch, go_on)
    try:
        await person.click(hand, controls(hand, "move:")[0])
        looks = [await table.press(each, "hand") for each in table.people * 5]
        looks.append(await person.slash(table.channel, "hand"))
        assert not any(look.replies for look in looks)
        # A real host name would be looked up in these threads, before any acknowledgement.
        await asyncio.wait_for(asyncio.to_thread(int), PATIENCE)
    finally:
        go_on.set()
    assert standin.missed == []
    await host.stored(table, when=lambda stored: len(stored.moves) == 4)
    await until(lambda: not host.bot._requests)
    await host.delivered(table)
    for each in table.people:  # one hand answers all their taps, perhaps beside a notice
        hands = table.hands(each)
        assert {moves_shown(hand) for hand in hands} == {4}
        assert len(hands) == len({hand.channel for hand in hands})


async def test_a_locked_database_refuses_the_move_and_gives_time_back(host, table, outsider):
    """The deadline falls while the click waits, and its own turn comes after the lock is gone."""
    person, hand = await table.turn()
    deadline = utcnow() + timedelta(milliseconds=engine.BUSY_MILLISECONDS / 2)
    async with host.bot.database.writing() as session:
        await session.execute(update(schema.Table).values(deadline=deadline, due_at=deadline))
    outsider.execute("BEGIN IMMEDIATE")
    click = await person.click(hand, controls(hand, "move:")[0])
    host.bot.timer.look()
    assert "Your move was not made" in (await answer(click)).text
    outsider.rollback()
    stored = await host.stored(table, when=lambda stored: stored.deadline != deadline)
    assert len(stored.moves) == 3
    await host.finish(table)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
async def test_a_full_disk_refuses_the_move_and_play_goes_on(process, channel, people, outsider):
    import resource  # which Windows lacks

    table = await Table.start(channel, people, rounds=1)
    await table.play(3)
    person, hand = await table.turn()
    room = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
    refusal = await answer(await person.click(hand, controls(hand, "move:")[0]))
    assert "Your move was not made" in refusal.text
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, room)
    await table.play()
    assert dict(outsider.execute("SELECT number, notation FROM moves")) == table.made
    assert outsider.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
