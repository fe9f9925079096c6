"""Brings a database up to this release's schema, after a backup."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from functools import cache
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, func, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from db.engine import sqlite_engine, sqlite_file
from db.postgres import Lock
from db.postgres_pool import SECONDS_TO_CONNECT
from db.schema import Base
from db.trouble import Unusable, explained
from db.upkeep import expiry, files, shape
from db.urls import place

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parents[1] / "migrations"


async def migrate(url: URL, scripts: Path = MIGRATIONS) -> None:
    """All or nothing. Raises `Unusable`."""
    with explained(url):
        if file := sqlite_file(url):
            revision_of_file(file, scripts)  # before the engine's pragmas write to it
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not file.exists():
                file.touch(0o600)
            files.make_private(file)
        async with others_kept_waiting(url), lone_engine(url).begin() as connection:
            await connection.run_sync(_upgrade, scripts)


@asynccontextmanager
async def others_kept_waiting(url: URL) -> AsyncIterator[None]:
    """Processes that are starting wait for this block, however long it takes."""
    if sqlite_file(url):
        yield
        return
    with explained(url):
        async with lone_engine(url).begin() as connection:
            await connection.execute(select(func.pg_advisory_xact_lock(Lock.MIGRATION, 0)))
            yield


async def delete_expired_copies(url: URL, now: datetime, *, daily: bool) -> datetime | None:
    """Returns when the next one expires. Raises `Unusable`."""
    with explained(url):
        if file := sqlite_file(url):
            copies = expiry.Files(file, revisions(), daily=daily)
            return await asyncio.to_thread(expiry.sweep, copies, now)
        async with lone_engine(url).begin() as connection:
            return await connection.run_sync(
                lambda it: expiry.sweep(expiry.Schemas(it, revisions()), now)
            )


async def revision(url: URL) -> str | None:
    """None for a database that is yet to be set up. It changes nothing. Raises `Unusable`."""
    with explained(url):
        if file := sqlite_file(url):
            return revision_of_file(file)
        async with lone_engine(url).connect() as connection:
            return await connection.run_sync(_revision, place(url), MIGRATIONS)


def revision_of_file(file: Path, scripts: Path = MIGRATIONS) -> str | None:
    if not file.exists():
        return None
    with files.look_into(file) as raw:
        engine = create_engine("sqlite://", creator=lambda: raw, poolclass=NullPool)
        with engine.connect() as connection:
            return _revision(connection, str(file), scripts)


@cache
def revisions(scripts: Path = MIGRATIONS) -> list[str]:
    """Those that this release knows, the newest first."""
    names = (file.stem for file in (scripts / "versions").glob("*.py"))
    return sorted((name.partition("_")[0] for name in names), reverse=True)


def lone_engine(url: URL) -> AsyncEngine:
    """It has no pool, and so nothing to dispose of."""
    if not sqlite_file(url):
        limit = {"timeout": SECONDS_TO_CONNECT}  # and no other, since a migration may take long
        return create_async_engine(
            url, poolclass=NullPool, hide_parameters=True, connect_args=limit
        )
    # With foreign keys on, a migration that rebuilds a table would delete its children.
    return sqlite_engine(url, "BEGIN IMMEDIATE", foreign_keys=False, poolclass=NullPool)


def run_migrations(connection: Connection, up_to: str, scripts: Path = MIGRATIONS) -> None:
    # Alembic takes 10 MB for good, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    command.upgrade(config, up_to)


def _revision(connection: Connection, where: str, scripts: Path) -> str | None:
    tables, ours = set(inspect(connection).get_table_names()), Base.metadata.tables.keys()
    known, found = revisions(scripts), None
    if "alembic_version" in tables:
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is None:
        # PostgreSQL's extensions bring tables of their own.
        if tables if connection.dialect.name == "sqlite" else tables & ours:
            raise Unusable(f"{where} holds another program's data. Give Top Banana its own.")
        return None
    if found not in known:
        raise Unusable(
            f"{where} is from a newer release of Top Banana (schema {found}; this release knows "
            f"up to {known[0]}), and was left untouched. Upgrade, or restore an older backup."
        )
    wanted = shape.declared_in(Base.metadata) if found == known[0] else _shape_at(found, scripts)
    for difference in shape.differences(shape.found_in(connection), wanted, ours):
        raise Unusable(
            f"{where} is damaged, or was put together from two releases: it should have schema "
            f"{found}, but {difference}. Restore a sound backup."
        )
    return str(found)


@cache
def _shape_at(revision: str, scripts: Path) -> shape.Shape:
    """What the migrations up to this one make of an empty database."""
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        run_migrations(connection, revision, scripts)
        return shape.found_in(connection)


def _upgrade(connection: Connection, scripts: Path) -> None:
    where = place(connection.engine.url)
    found, newest = _revision(connection, where, scripts), revisions(scripts)[0]
    if found == newest:
        # A database that is read-only opens like any other: find that out now.
        connection.exec_driver_sql("DELETE FROM alembic_version WHERE 1 = 0")
        return
    if found:
        kept = _back_up(connection, newest)
        log.info("Migrating the database from schema %s to %s.", found, newest)
        log.info("Its backup is %s. %s", kept, expiry.NOTICE)
    run_migrations(connection, "head", scripts)
    if connection.dialect.name == "sqlite":
        orphan = connection.exec_driver_sql("PRAGMA foreign_key_check").first()
        if orphan:
            raise Unusable(
                f"{where} was not migrated: a row of {orphan[0]!r} would point at nothing. "
                "Go back to the release that you ran before."
            )


def _back_up(connection: Connection, newest: str) -> str:
    """Says where the backup is. Another try at the same migration replaces it."""
    if file := sqlite_file(connection.engine.url):
        with files.snapshot(file, file.parent) as copy:
            kept = copy.replace(file.with_stem(f"{file.stem}.before-{newest}"))
        expiry.made(expiry.Files(file, [newest]), kept.name)
        return str(kept)
    quote = connection.dialect.identifier_preparer.quote
    copies, name = expiry.Schemas(connection, [newest]), f"before_{newest}"
    schema = quote(name)
    copies.delete(name)
    connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
    expiry.made(copies, name)
    for table in map(quote, inspect(connection).get_table_names()):
        connection.exec_driver_sql(f"CREATE TABLE {schema}.{table} AS TABLE {table}")
    return f"the schema {schema}"
