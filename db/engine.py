"""Connections and transactions, for SQLite and PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from sqlalchemy import URL, ColumnElement, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine

from db import commits, postgres_pool
from db.due import Due, notes_of
from db.schema import Base
from db.sqlite_cursor import Cursor

DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
BUSY_MILLISECONDS = 2000
SECONDS_TO_HANG_UP = 2  # on a server that does not answer
SCRUB_MILLISECONDS, SCRUB_TRIES = 25, 10  # every move waits while a try does

P = ParamSpec("P")
T = TypeVar("T")


class StorageError(Exception):
    """The database is out of reach, locked or full. Nothing was changed."""


class Uncertain(StorageError):
    """The connection broke during a commit, which may have changed something after all."""


def async_url(url: str | URL) -> URL:
    """A plain URL, with the driver that we use filled in."""
    parsed = make_url(url)
    return parsed.set(drivername=DRIVERS.get(parsed.get_backend_name(), parsed.drivername))


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def sqlite_engine(
    url: URL, begin: str | None, *, foreign_keys: bool = True, **pool: Any
) -> AsyncEngine:
    """`begin` is the statement that opens each transaction. With none, each statement commits."""
    engine = create_async_engine(url, hide_parameters=True, **pool)
    if begin:
        event.listen(engine.sync_engine, "begin", lambda new: new.exec_driver_sql(begin))

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # we say BEGIN, not the driver
        driver = connection.driver_connection
        driver.cursor = partial(Cursor, driver)
        # Otherwise one row with a damaged byte would pass for a failure of the whole database.
        driver.text_factory = partial(str, encoding="utf-8", errors="replace")
        cursor = connection.cursor()
        for pragma in (
            f"busy_timeout={BUSY_MILLISECONDS}",
            "cache_size=-400",  # in KB, for each of seven connections; the system caches the rest
            "journal_mode=WAL",
            "synchronous=FULL",
            "fullfsync=ON",  # on macOS a plain fsync leaves the data in the drive's cache
            "secure_delete=ON",  # an erased name must not linger in a free page
            f"foreign_keys={'ON' if foreign_keys else 'OFF'}",
        ):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def _pool(url: URL, size: int, begin: str | None, **options: Any) -> AsyncEngine:
    return sqlite_engine(url, begin, pool_size=size, max_overflow=0, **options)


class Watcher(Protocol):
    """Who acts on the times that transactions store: the timer."""

    async def before_commit(self, session: AsyncSession, times: Collection[Due]) -> None: ...

    def after_commit(self, times: Collection[Due]) -> None: ...

    def outage(self) -> None:
        """Storage refused a transaction."""


class Database:
    """Hands out transactions."""

    def __init__(self, url: str | URL, *, seconds_to_answer: float | None = None) -> None:
        self.url = async_url(url)
        self.file = sqlite_file(self.url)
        self.watcher: Watcher | None = None
        self._closed = False
        self._turn_to_write: AbstractAsyncContextManager[object]
        if self.file:
            # One writer that locks as it begins: a pool of them fails whenever two read first.
            self._writer = _pool(self.url, 1, "BEGIN IMMEDIATE")
            self._reader = _pool(self.url, 4, "BEGIN")
            self._autocommit = _pool(self.url, 2, None, skip_autocommit_rollback=True)
            self._turn_to_write = asyncio.Lock()
        else:
            self._writer = postgres_pool.new_pool(self.url, seconds_to_answer)
            self._reader = self._writer.execution_options(isolation_level="REPEATABLE READ")
            self._autocommit = self._writer.execution_options(isolation_level="AUTOCOMMIT")
            self._turn_to_write = nullcontext()

    def reading(self) -> AbstractAsyncContextManager[AsyncSession]:
        """One consistent look. The rows stay readable afterwards."""
        return self._session(self._reader)

    def autocommit(self) -> AbstractAsyncContextManager[AsyncSession]:
        """For a single query, at half the cost: it needs no transaction to be consistent."""
        return self._session(self._autocommit)

    async def query(
        self,
        query: Callable[Concatenate[AsyncSession, P], Awaitable[T]],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> T:
        async with self.autocommit() as session:
            return await query(session, *arguments, **options)

    @asynccontextmanager
    async def writing(
        self, server: int | ColumnElement[int] | None = None
    ) -> AsyncIterator[AsyncSession]:
        """A transaction that commits on leaving. Those that name one server run one at a time."""
        async with self._turn_to_write, self._session(self._writer) as session:
            transaction = None if self.file else await commits.begin(session, server)
            yield session
            if self.watcher:
                await self.watcher.before_commit(session, notes_of(session))
            await self._commit(session, transaction)
            if self.watcher:
                self.watcher.after_commit(notes_of(session))

    async def _commit(self, session: AsyncSession, transaction: commits.Transaction | None) -> None:
        await session.flush()
        try:
            await session.commit()
        except (DBAPIError, OSError) as error:
            if transaction is None:
                raise
            match await commits.was_committed(self._autocommit, transaction):
                case False:
                    raise
                case None:
                    raise Uncertain(f"a commit got no answer ({reason(error)})") from error

    async def scrub(self) -> bool:
        """Drop the old copies of erased rows that SQLite's files still hold.

        False if a long read, such as a backup, still needs them.
        """
        if not self.file:
            return True
        for _ in range(SCRUB_TRIES):
            if await self._try_to_scrub():
                return True
            await asyncio.sleep(SCRUB_MILLISECONDS / 1000)
        return False

    async def _try_to_scrub(self) -> bool:
        async with self._turn_to_write, self._writer.connect() as connection:
            # On the driver's connection, since a checkpoint can't be part of a transaction.
            raw: Any = (await connection.get_raw_connection()).driver_connection
            await raw.execute_fetchall(f"PRAGMA busy_timeout={SCRUB_MILLISECONDS}")
            try:
                ((busy, *_),) = await raw.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await raw.execute_fetchall(f"PRAGMA busy_timeout={BUSY_MILLISECONDS}")
        return not busy

    async def close(self) -> None:
        self._closed = True
        async with self._turn_to_write:
            for engine in (self._autocommit, self._reader, self._writer):
                with suppress(TimeoutError):
                    async with asyncio.timeout(None if self.file else SECONDS_TO_HANG_UP):
                        await engine.dispose()

    @asynccontextmanager
    async def _session(self, engine: AsyncEngine) -> AsyncIterator[AsyncSession]:
        if self._closed:
            raise StorageError("the bot is shutting down")
        try:
            async with AsyncSession(engine, expire_on_commit=False) as session:
                yield session
        except (IntegrityError, DataError, ProgrammingError):
            raise  # our fault, not the storage's
        except (DBAPIError, PoolTimeout, OSError, Uncertain) as error:
            if self.watcher:
                self.watcher.outage()
            if isinstance(error, Uncertain):
                raise
            raise StorageError(reason(error)) from error


def reason(fault: BaseException) -> str:
    """Its first line only: PostgreSQL goes on to quote the row. A timeout has no text."""
    fault = getattr(fault, "orig", fault)
    text = getattr(fault, "strerror", None) or str(fault) or "it does not answer"
    return text.splitlines()[0]


def dialect_of(session: AsyncSession) -> Any:
    return sqlite if session.get_bind().dialect.name == "sqlite" else postgresql


async def add_if_missing(session: AsyncSession, kind: type[Base], **row: Any) -> bool:
    """Whether the row was added."""
    insert = dialect_of(session).insert(kind).values(row).on_conflict_do_nothing()
    return await session.scalar(insert.returning(*kind.__table__.primary_key)) is not None
