import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from db.engine import async_url
from db.schema import Base
from db.trouble import Unusable
from db.upkeep.migrate import lone_engine, migrate, revision, revisions
from tests.db.samples import ROWS, contents, fill, next_release, sql

pytestmark = pytest.mark.storage

REBUILD = (
    "with op.batch_alter_table('tables') as batch:",
    "    batch.alter_column('pace', nullable=True)",
)


@pytest.fixture
def url(database_url):
    return async_url(database_url)


async def test_the_migrations_build_the_schema(url):
    await migrate(url)
    async with lone_engine(url).connect() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), Base.metadata)
        )
    assert differences == []


async def test_several_may_migrate_postgresql_at_once(new_postgres_url):
    url = async_url(new_postgres_url)
    await asyncio.gather(*(migrate(url) for _ in range(4)))
    assert await sql(url, "SELECT * FROM alembic_version") == [(revisions()[0],)]


async def test_a_migration_keeps_every_row_and_follows_a_backup(url, tmp_path):
    await fill(url)
    before = await contents(url)
    await migrate(url, next_release(tmp_path, *REBUILD))
    assert await contents(url) == before
    assert await sql(url, "SELECT * FROM alembic_version") == [("next",)]
    if url.get_backend_name() == "sqlite":
        backup = async_url(f"sqlite:///{tmp_path / 'topbanana.before-next.db'}")
        assert (await revision(backup), await contents(backup)) == (revisions()[0], before)
    else:
        assert len(await sql(url, "SELECT * FROM before_next.moves")) == len(ROWS)


async def test_a_migration_that_fails_changes_nothing(url, tmp_path):
    await fill(url)
    before = await contents(url)
    scripts = next_release(tmp_path, "op.drop_table('moves')", "op.drop_table('nonesuch')")
    with pytest.raises(Unusable, match="nonesuch"):
        await migrate(url, scripts)
    assert (await revision(url), await contents(url)) == (revisions()[0], before)


@pytest.mark.sqlite
async def test_a_migration_that_would_orphan_rows_is_undone(url, tmp_path):
    await fill(url)
    with pytest.raises(Unusable, match="would point at nothing"):
        await migrate(url, next_release(tmp_path, "op.execute('DELETE FROM tables')"))
    assert len((await contents(url))["tables"]) == len(ROWS)


async def test_a_newer_release_s_database_is_refused(url, tmp_path):
    await migrate(url, next_release(tmp_path, "pass"))
    with pytest.raises(Unusable, match="newer release"):
        await migrate(url)


@pytest.mark.sqlite
@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
async def test_a_refused_file_keeps_its_bytes(url, tmp_path, journal):
    await migrate(url)
    with closing(sqlite3.connect(url.database, isolation_level=None)) as connection:
        connection.execute(f"PRAGMA journal_mode={journal}")
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
        # A copy made now is what a killed process leaves: in WAL mode, a log to be replayed.
        left = shutil.copytree(tmp_path, tmp_path / "left", ignore=shutil.ignore_patterns("left"))
    for folder in (tmp_path, left):
        files = [file for file in folder.glob("topbanana.*") if "-shm" not in file.name]
        before = [file.read_bytes() for file in files]
        with pytest.raises(Unusable, match="newer release"):
            await migrate(url.set(database=str(folder / "topbanana.db")))
        assert [file.read_bytes() for file in files] == before


async def test_a_read_only_database_is_refused(new_postgres_url):
    url = async_url(new_postgres_url)
    await migrate(url)
    await sql(url, f"ALTER DATABASE {url.database} SET default_transaction_read_only = on")
    with pytest.raises(Unusable, match="read-only"):
        await migrate(url)


async def test_another_program_s_database_is_refused(url):
    await sql(url, "CREATE TABLE people (shoe_size integer)")
    with pytest.raises(Unusable, match="another program"):
        await migrate(url)


async def test_a_database_that_lost_a_table_is_refused(url):
    await migrate(url)
    await sql(url, "DROP TABLE moves")
    with pytest.raises(Unusable, match="no table 'moves'"):
        await migrate(url)
