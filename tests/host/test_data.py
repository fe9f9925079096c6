"""`topbanana backup`, `restore` and `copy-database`."""

import sqlite3
from asyncio import run, to_thread
from contextlib import closing

import pytest

from db.engine import async_url
from db.upkeep.claims import Claim
from tests.db.samples import ROWS, contents, fill, next_table_id, sql


@pytest.fixture
def url(file):
    run(fill(f"sqlite:///{file}"))
    return f"sqlite:///{file}"


@pytest.fixture
def backup(topbanana, url, folder):
    assert topbanana("backup", "safe/monday.db").status == 0
    return folder / "safe" / "monday.db"


def test_a_backup_holds_what_is_committed_and_no_more(topbanana, url, file, folder):
    with closing(sqlite3.connect(file, isolation_level=None)) as bot:
        bot.execute("UPDATE members SET name = 'in the log'")
        bot.execute("BEGIN IMMEDIATE")
        bot.execute("UPDATE members SET name = 'under way'")
        assert topbanana("backup", "safe/copy.db").status == 0
    assert [each.name for each in (folder / "safe").iterdir()] == ["copy.db"]
    names = run(sql("sqlite:///safe/copy.db", "SELECT DISTINCT name FROM members"))
    assert names == [("in the log",)]


def test_a_backup_replaces_a_file_only_by_force_and_never_the_database(topbanana, backup, file):
    backup.write_text("my novel")
    assert topbanana("backup", backup).refuses("already exists", "--force")
    assert topbanana("backup", backup / "copy.db").refuses("can't be written")
    assert backup.read_text() == "my novel"
    assert topbanana("backup", backup, "--force").status == 0
    assert backup.read_bytes().startswith(b"SQLite")
    assert topbanana("backup", file.name, "--force").refuses("own database")


@pytest.mark.parametrize("name", ["safe", "safe/", "new/"])
def test_a_backup_into_a_folder_is_named_after_the_time(topbanana, url, backup, folder, name):
    outcome = topbanana("backup", name)
    (made,) = (folder / name).glob("topbanana-2???????-??????.db")
    assert outcome.status == 0 and made.name in outcome.out
    assert run(contents(f"sqlite:///{made}")) == run(contents(url))


def test_a_missing_database_is_not_backed_up_as_an_empty_one(topbanana, folder):
    assert topbanana("backup", "copy.db").refuses("no database", "topbanana init")
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(("command", "tool"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_postgresql_has_tools_of_its_own(topbanana, closed_port, command, tool):
    url = f"postgresql://ann@127.0.0.1:{closed_port}/games"
    assert topbanana(command, "copy.db", DATABASE_URL=url).refuses(tool)


def test_a_restore_keeps_what_it_replaces_and_reuses_no_table_id(topbanana, url, backup, folder):
    saved, untouched = run(contents(url)), backup.read_bytes()
    later = run(next_table_id(url))
    newest = run(contents(url))
    outcome = topbanana("restore", backup)
    (kept,) = folder.glob("*.replaced-*")
    assert outcome.status == 0 and str(kept) in outcome.out
    assert (run(contents(url)), run(contents(f"sqlite:///{kept}"))) == (saved, newest)
    assert run(next_table_id(url)) == later + 1
    assert backup.read_bytes() == untouched


@pytest.mark.parametrize("lose", [lambda file: file.unlink(), lambda file: file.write_text("?")])
def test_a_lost_database_is_restored(topbanana, url, backup, file, lose):
    saved = run(contents(url))
    with closing(sqlite3.connect(file, isolation_level=None)) as bot:
        bot.execute("DELETE FROM moves")
        log = file.with_name("topbanana.db-wal").read_bytes()
    lose(file)
    file.with_name("topbanana.db-wal").write_bytes(log)
    assert topbanana("restore", backup).status == 0
    assert run(contents(url)) == saved


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: b"", "no Top Banana data"),
        (lambda data: b"a shopping list" * 100, "not a sound database"),
        (lambda data: data[: len(data) // 2], "not a sound database"),
        (lambda data: data[:-4096] + bytes(4096), "monday.db"),
        ("DELETE FROM servers", "damaged"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
    ],
)
def test_a_bad_backup_is_not_restored(topbanana, backup, file, spoil, said):
    if callable(spoil):
        backup.write_bytes(spoil(backup.read_bytes()))
    else:
        run(sql(f"sqlite:///{backup}", spoil))
    before = file.read_bytes()
    assert topbanana("restore", backup).refuses(said)
    assert file.read_bytes() == before


@pytest.mark.storage
async def test_after_restore_needs_data_and_a_stopped_bot(topbanana, database_url):
    def after_restore():
        return to_thread(topbanana, "after-restore", DATABASE_URL=database_url)

    assert (await after_restore()).refuses("no data", "DATABASE_URL")
    await fill(database_url)
    async with Claim(async_url(database_url), 2, [1]):
        assert (await after_restore()).refuses("already running")


@pytest.fixture
def target(database_url):
    return database_url.replace("topbanana.db", "target.db")


@pytest.mark.storage
async def test_a_database_is_copied_whole_and_back_again(topbanana, url, target):
    erased = await next_table_id(url)
    await sql(url, f"DELETE FROM tables WHERE id = {erased}")
    outcome = await to_thread(topbanana, "copy-database", target)
    assert outcome.status == 0 and f"{len(ROWS)}  moves" in outcome.out
    back = "sqlite:///back.db"
    assert (await to_thread(topbanana, "copy-database", back, DATABASE_URL=target)).status == 0
    for copy in (target, back):
        assert await contents(copy) == await contents(url)
        assert await next_table_id(copy) == erased + 1
    add = f"INSERT INTO members (server_id, user_id) VALUES ({2**60 + 1}, 9) RETURNING id"
    assert await sql(target, add) == [(max(ROWS) + 1,)]


@pytest.mark.storage
async def test_nothing_is_copied_over_data_or_under_a_running_bot(topbanana, url, target):
    for busy in (url, target):
        async with Claim(async_url(busy), 2, [1]):
            outcome = await to_thread(topbanana, "copy-database", target)
        assert outcome.refuses("already running")
    await fill(target)
    assert (await to_thread(topbanana, "copy-database", target)).refuses("already holds data")


@pytest.mark.storage
async def test_a_copy_that_fails_leaves_the_target_empty(topbanana, url, new_postgres_url):
    await sql(url, "UPDATE moves SET table_id = 99 WHERE table_id = 5")
    assert (await to_thread(topbanana, "copy-database", new_postgres_url)).refuses("foreign key")
    assert not any((await contents(new_postgres_url)).values())


def test_a_copy_needs_two_databases(topbanana, file):
    assert topbanana("copy-database", "sqlite:///new.db").refuses("nothing to copy")
    assert topbanana("copy-database", "sqlite:///topbanana.db").refuses("own database")
    assert topbanana("copy-database", "mysql://ann@localhost/games").refuses("only SQLite")
