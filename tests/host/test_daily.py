"""The daily backups of `topbanana run`."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.host import run as host_daily
from db.trouble import Unusable
from db.upkeep import daily
from tests.db.samples import contents, fill
from tests.patience import until
from tests.wire.process import BotProcess

MARCH = datetime(2026, 3, 1, tzinfo=UTC)


@pytest.fixture
async def backups(file):
    await fill(f"sqlite:///{file}")
    return file.with_name("topbanana.db-backups")


def names(folder):
    return sorted(each.name for each in folder.iterdir())


async def test_one_is_made_each_day_and_the_last_few_are_kept(file, backups):
    for hours in (0, 24, 48, 24 * 40):
        daily.back_up(file, 3, MARCH + timedelta(hours=hours))
    assert names(backups) == ["daily-2026-03-02.db", "daily-2026-03-03.db", "daily-2026-04-10.db"]
    newest = backups / "daily-2026-04-10.db"
    made = newest.stat().st_ino
    daily.back_up(file, 1, MARCH + timedelta(days=40, hours=23))
    assert names(backups) == [newest.name] and newest.stat().st_ino == made
    assert await contents(f"sqlite:///{newest}") == await contents(f"sqlite:///{file}")


def test_only_its_own_files_are_deleted(topbanana, file, backups):
    (backups / "daily-2020-01-01.db").mkdir(parents=True)
    for name in ("daily-2020-01-02.db.gz", "daily-mine.db", "notes.part", ".topbanana-busy.part"):
        (backups / name).touch()
    assert topbanana("backup", backups).status == 0
    others, now = names(backups), datetime.now(UTC)
    (backups / ".topbanana-killed.part").touch()
    for name in ("notes.part", ".topbanana-killed.part"):
        os.utime(backups / name, (0, 0))
    daily.back_up(file, 1, now)
    assert names(backups) == sorted([*others, f"daily-{now:%F}.db"])


def test_a_write_under_way_neither_holds_it_up_nor_gets_in(file, backups):
    with closing(sqlite3.connect(file, isolation_level=None)) as bot:
        bot.execute("BEGIN IMMEDIATE")
        bot.execute("DELETE FROM moves")
        daily.back_up(file, 1, MARCH)
    with closing(sqlite3.connect(backups / "daily-2026-03-01.db")) as copy:
        assert copy.execute("SELECT count(*) FROM moves").fetchone() == (3,)


def test_a_failure_costs_no_earlier_backup(file, backups, monkeypatch):
    daily.back_up(file, 1, MARCH)
    with monkeypatch.context() as patch, pytest.raises(Unusable, match="nearly full"):
        full = shutil.disk_usage(backups)._replace(free=file.stat().st_size)
        patch.setattr(shutil, "disk_usage", lambda _: full)
        daily.back_up(file, 1, MARCH + timedelta(days=1))
    file.write_text("a shopping list" * 100)
    with pytest.raises(Unusable, match="not a sound database"):
        daily.back_up(file, 1, MARCH + timedelta(days=1))
    assert names(backups) == ["daily-2026-03-01.db"]


async def test_a_failure_is_logged_and_tried_again(file, backups, errors_logged, monkeypatch):
    monkeypatch.setattr(host_daily, "SECONDS_BETWEEN_LOOKS", 0.01)
    backups.write_text("in the way")
    task = asyncio.create_task(host_daily.keep_backups(file, 7))
    await until(lambda: errors_logged)
    backups.unlink()
    await until(lambda: list(backups.glob("daily-*.db")))
    task.cancel()
    said = errors_logged[0].getMessage()
    errors_logged.clear()
    assert "daily backup failed" in said and str(backups) in said and "exists" in said


async def test_0_turns_them_off(standin, file):
    async with BotProcess(standin, f"sqlite:///{file}", DAILY_BACKUPS=0) as bot:
        await standin.until(lambda: any("Ready on" in line for line in bot.log))
    assert not list(file.parent.glob("*backups")) and "backups" not in "".join(bot.log[1:])


@pytest.mark.storage
async def test_privacy_says_how_long_they_keep_erased_data(club):
    said = (await club.people[0].slash("privacy")).text
    assert ("for up to 7 days" in said) == club.settings.database_url.startswith("sqlite")
    assert "backups of their own" in said
