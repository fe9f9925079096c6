"""Who may read the database, which backups are taken back, and how long the bot's copies stay."""

import logging
import os
import shutil
import sqlite3
import sys
from asyncio import run, to_thread
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from db.engine import async_url
from db.upkeep import daily
from db.upkeep.migrate import lone_engine, revisions, run_migrations
from tests.db.samples import fill, sql

RELEASES = Path(__file__).parents[1] / "releases"
NEWEST, PREVIOUS, *_ = revisions()

posix = pytest.mark.skipif(sys.platform == "win32", reason="files have their folder's permissions")


@pytest.fixture
def start_time():
    """The commands date their copies by the real clock."""
    return datetime.now(UTC)


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder, *names):
    return {(folder / name).stat().st_mode & 0o777 for name in names}


async def copies(url):
    if url.startswith("sqlite"):
        folder = Path(async_url(url).database).parent
        return {each.name for each in folder.glob("*") if ".before" in each.name}
    query = "SELECT nspname FROM pg_namespace WHERE nspname LIKE 'before%'"
    return {name for (name,) in await sql(url, query)}


async def downgrade(club):
    """Leave an empty database of the schema before this one."""
    await club.env.bot.close()
    url = async_url(club.settings.database_url)
    if url.get_backend_name() == "sqlite":
        Path(url.database).unlink()  # noqa: ASYNC240
    else:
        await sql(url, "DROP SCHEMA public CASCADE")
        await sql(url, "CREATE SCHEMA public")
    async with lone_engine(url).begin() as connection:
        await connection.run_sync(run_migrations, PREVIOUS)


@posix
@pytest.mark.sqlite
async def test_a_new_database_and_its_logs_are_the_owners_alone(usual_umask, club, tmp_path):
    await club.lobby(1)
    assert modes(tmp_path, "topbanana.db", "topbanana.db-wal", "topbanana.db-shm") == {0o600}


@posix
@pytest.mark.sqlite
async def test_an_existing_database_its_logs_and_its_copies_become_so(club, tmp_path):
    names = ["topbanana.db", "topbanana.db-wal", "topbanana.db-shm"]
    names.append("topbanana.replaced-20260101-120000.db")
    with closing(sqlite3.connect(tmp_path / "topbanana.db")) as keeps_the_logs:
        keeps_the_logs.execute("SELECT * FROM tables")
        (tmp_path / names[-1]).touch()
        for name in names:
            (tmp_path / name).chmod(0o644)
        await club.restart()
        assert modes(tmp_path, *names) == {0o600}


@pytest.mark.storage
async def test_the_copy_of_an_upgrade_expires_after_7_days(club, caplog):
    url = club.settings.database_url
    await downgrade(club)
    with caplog.at_level(logging.INFO, "db"):
        await club.restart()
    (copy,) = await copies(url)
    assert any(copy in line and "after 7 days" in line for line in caplog.messages)
    await club.restart(days=6, hours=23, minutes=58)
    assert await copies(url) == {copy}
    await club.wait(minutes=3)
    assert await copies(url) == set()


@pytest.mark.storage
async def test_an_older_copy_has_7_days_from_now_and_a_renamed_one_stays(club, tmp_path):
    url = club.settings.database_url
    if url.startswith("sqlite"):
        old, *hosts = (f"topbanana.before-{name}.db" for name in ("0008", "0008-keep", "2026"))
        for name in (old, *hosts):
            (tmp_path / name).touch()
            os.utime(tmp_path / name, (0, 0))
    else:
        old, *hosts = "before_0008", "before_0008_keep", "before_2026"
        for name in (old, *hosts):
            await sql(url, f"CREATE SCHEMA {name}")
            await sql(url, f"CREATE TABLE {name}.alembic_version AS TABLE alembic_version")
    await club.restart()
    await club.restart(days=6)
    assert await copies(url) == {old, *hosts}
    await club.restart(days=1, minutes=1)
    assert await copies(url) == set(hosts)


@pytest.mark.sqlite
async def test_what_a_restore_replaced_expires_with_its_log(club, topbanana, file, folder):
    await to_thread(topbanana, "backup", "monday.db")
    await club.env.bot.close()
    file.write_text("past reading")
    file.with_name("topbanana.db-wal").write_text("Ann")
    (folder / ".topbanana-killed.part").write_text("Ann")
    assert "after 7 days" in (await to_thread(topbanana, "restore", "monday.db")).out
    await club.restart()
    await club.wait(days=6)
    assert len(list(folder.glob("*replaced*"))) >= 2
    await club.wait(days=1, minutes=1)
    left = {each.name for each in folder.iterdir() if not each.name.endswith("-lock")}
    assert left == {"monday.db", "topbanana.db", "topbanana.db-wal", "topbanana.db-shm"}


@pytest.mark.sqlite
@pytest.mark.parametrize(("keep", "left"), [(0, 0), (7, 1)])
async def test_daily_backups_expire_once_none_replaces_them(club, file, keep, left):
    await to_thread(daily.back_up, file, 7, club.env.now())
    club.settings = club.settings.model_copy(update={"daily_backups": keep})
    await club.restart()
    await club.wait(days=8)
    assert len(list(file.parent.glob("*-backups/*"))) == left


def test_a_daily_backup_that_a_wrong_clock_dated_ahead_does_not_stay(file):
    run(fill(f"sqlite:///{file}"))
    for year in (2099, 2026, 2027):
        daily.back_up(file, 2, datetime(year, 1, 1, tzinfo=UTC))
    names = {each.name for each in file.parent.glob("*-backups/*")}
    assert names == {"daily-2026-01-01.db", "daily-2027-01-01.db"}


@pytest.mark.parametrize(
    "name", ["topbanana.before-0008.db", "topbanana.db-backups/daily-2026-03-01.db"]
)
def test_a_host_s_backup_gets_no_name_that_the_bot_deletes(topbanana, file, name):
    run(fill(f"sqlite:///{file}"))
    assert topbanana("backup", name).refuses("which it deletes")


@pytest.mark.parametrize(
    ("release", "spoil", "said"),
    [
        (None, "ALTER TABLE tables DROP COLUMN reminded", "'tables' has no column 'reminded'"),
        (None, "UPDATE alembic_version SET version_num = '0001'", "should have schema 0001"),
        (
            None,
            "CREATE TABLE new AS SELECT * FROM moves; DROP TABLE moves;"
            "ALTER TABLE new RENAME TO moves",
            "'moves' has no foreign key",
        ),
        ("0.1.0", "ALTER TABLE seats DROP COLUMN misses", "'seats' has no column 'misses'"),
        ("0.1.0", "DROP TABLE rounds", "no table 'rounds'"),
        ("0.1.0", "CREATE TABLE events (id)", "'events' belongs to a later schema"),
        ("0.1.0", "ALTER TABLE tables ADD turn_offset", "extra column 'turn_offset'"),
        ("0.1.0", f"UPDATE alembic_version SET version_num = '{NEWEST}'", "has no table"),
    ],
)
def test_a_backup_unlike_its_schema_is_not_restored(topbanana, file, folder, release, spoil, said):
    run(fill(f"sqlite:///{file}"))
    shutil.copy(RELEASES / release / "topbanana.sqlite" if release else file, "monday.db")
    with closing(sqlite3.connect("monday.db")) as backup:
        backup.executescript(spoil)
    before = file.read_bytes()
    assert topbanana("restore", "monday.db").refuses("monday.db", said)
    assert file.read_bytes() == before and not list(folder.glob("*replaced*"))


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_a_release_s_backup_is_restored_even_with_a_tool_s_table(topbanana, release):
    shutil.copy(RELEASES / release / "topbanana.sqlite", "monday.db")
    with closing(sqlite3.connect("monday.db")) as backup:
        backup.execute("CREATE TABLE _litestream_seq (id)")
    assert topbanana("restore", "monday.db").status == 0


@pytest.mark.storage
async def test_data_that_lacks_a_column_is_refused_however_it_came(topbanana, database_url):
    await fill(database_url)
    await sql(database_url, "ALTER TABLE tables DROP COLUMN reminded")
    outcome = await to_thread(topbanana, "after-restore", DATABASE_URL=database_url)
    assert outcome.refuses("no column 'reminded'")
