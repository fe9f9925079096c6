"""One trip to aiosqlite's thread for each statement, since a trip costs more than our queries do.

SQLAlchemy makes others to begin, to open, read and close a cursor, and to roll back after a commit.
Each waits for its turn in the event loop, and all other writes wait meanwhile.
"""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from typing import Any, Self

from sqlalchemy import event
from sqlalchemy.ext.asyncio import AsyncEngine


def save_trips(engine: AsyncEngine, *, begin: str | None) -> AsyncEngine:
    """`begin` goes along with a transaction's first statement. Results can't be streamed."""

    @event.listens_for(engine.sync_engine, "connect")
    def shorten(adapted: Any, _: object) -> None:
        connection = adapted.driver_connection
        roll_back = connection.rollback

        async def roll_back_if_begun() -> None:
            if connection.in_transaction:
                await roll_back()

        connection.cursor = lambda: _Cursor(connection, begin)
        connection.rollback = roll_back_if_begun

    return engine


class _Cursor:
    """The part of aiosqlite's cursor that SQLAlchemy uses."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: Any, begin: str | None) -> None:
        self._connection, self._begin = connection, begin
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Sequence[Any] = ()) -> None:
        await self._connection._execute(self._run, sqlite3.Cursor.execute, sql, parameters)

    async def executemany(self, sql: str, parameters: Iterable[Sequence[Any]]) -> None:
        await self._connection._execute(self._run, sqlite3.Cursor.executemany, sql, parameters)

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """`_run` has closed the real one."""

    def _run(self, execute: Callable[..., object], sql: str, parameters: object) -> None:
        with closing(self._connection._conn.cursor()) as cursor:
            if self._begin and not cursor.connection.in_transaction:
                cursor.execute(self._begin)
            execute(cursor, sql, parameters)
            self.description, self._rows = cursor.description, cursor.fetchall()
            self.rowcount, self.lastrowid = cursor.rowcount, cursor.lastrowid
