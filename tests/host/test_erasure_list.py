"""No restore brings back someone who has erased their data."""

import asyncio
import shutil
import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from db.upkeep.erasures import list_file
from tests.chat.erasing import dump, erase
from tests.chat.moderating import won
from tests.db.samples import sql
from tests.host.test_restoring import Host

pytestmark = pytest.mark.storage


@pytest.fixture
def host(club, topbanana):
    return Host(club, topbanana)


async def test_who_was_erased_since_the_backup_is_erased_before_anything_is_shown(club, host):
    zelda, (ann, ben) = club.person("Zelda"), club.people[:2]
    await won(club, zelda, ann)
    game = await club.start([zelda, ann, ben], pace="daily")
    await host.back_up()
    await erase(zelda)
    sent, dms = len(club.env.http_requests), [each.id for each in zelda.dms]

    for _ in range(2):  # the list is not used up
        await host.restore()
        stored = await dump(club)
        assert "Zelda" not in stored and str(zelda.id) not in stored
    assert not any("Zelda" in str(each.json) for each in club.env.http_requests[sent:])
    assert [each.id for each in zelda.dms] == dms
    assert "The computer plays on for" in game.board.text
    assert "Former player" in (await ann.slash("leaderboard")).text


async def test_what_someone_played_after_their_erasure_stays(club, host):
    ann, ben = club.people[:2]
    await won(club, ann, ben)
    await erase(ann)
    await won(club, ann, ben)
    await host.back_up()
    await host.restore()
    assert "**Ann** · 🍌 3 · 1 game" in (await ben.slash("leaderboard")).text

    await erase(ann)
    await host.restore()
    assert "Ann" not in await dump(club)


async def test_the_list_is_private_and_has_only_a_hash_and_a_time_of_each(club, host):
    ann = club.people[0]
    await ann.slash("preferences", dms=False)
    await erase(ann)
    await erase(ann)
    file = list_file(club.env.bot.database.url)
    with closing(sqlite3.connect(file)) as listed:
        ((person, asked_at, key),) = listed.execute("SELECT * FROM erasures")
    assert len(person) == 64 and asked_at == club.env.now().isoformat()
    assert [(key,)] == await club.sql("SELECT secret FROM hash_key")
    assert str(ann.id).encode() not in file.read_bytes()
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600

    file.unlink()  # as on a new machine
    await club.restart()
    assert person.encode() in file.read_bytes()


@pytest.mark.sqlite
async def test_it_holds_when_an_old_file_is_put_back_by_hand(club, host):
    ann, ben = club.people[:2]
    await won(club, ann, ben)
    await host.back_up()
    await erase(ann)
    await host.stop()
    shutil.copy("saved", club.env.bot.database.file)
    await club.restart()
    assert str(ann.id) not in await dump(club)


async def test_after_restore_takes_the_names_at_once_and_says_where_it_looked(
    club, host, topbanana
):
    ann, ben = club.people[:2]
    url = club.settings.database_url
    await won(club, ann, ben)
    await host.back_up()
    await erase(ann)
    await host.stop()
    if host.on_sqlite:
        shutil.copy("saved", club.env.bot.database.file)
    else:
        await host.postgres("pg_restore", "--clean", "--if-exists", "saved")
    listed = list_file(club.env.bot.database.url)
    aside = listed.rename("aside")
    assert f"no list of erasures at {listed}" in (await after_restore(topbanana, url)).out
    aside.rename(listed)
    assert f"{listed}: 1" in (await after_restore(topbanana, url)).out
    assert await sql(url, "SELECT name FROM members ORDER BY id") == [(None,), ("Ben",)]


def after_restore(topbanana, url):
    return asyncio.to_thread(topbanana, "after-restore", DATABASE_URL=url)


@pytest.mark.sqlite
async def test_a_copy_of_a_restored_database_has_the_erasure_too(club, host, tmp_path):
    ann, ben = club.people[:2]
    await won(club, ann, ben)
    await host.back_up()
    await erase(ann)
    await host.stop()
    await host.command("restore", "saved")
    copy = f"sqlite:///{tmp_path}/copy.db"
    await host.command("copy-database", copy)
    club.settings.database_url = copy
    await club.restart()
    stored = await dump(club)
    assert "Ben" in stored and str(ann.id) not in stored
