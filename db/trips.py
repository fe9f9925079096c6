"""Fewer trips to aiosqlite's thread, which cost more than our queries do.

SQLAlchemy makes one to open a cursor, one to close it, and one to roll back after a commit. Without
them a move's transaction takes 7 trips instead of 18, and holds the one writer that much less.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import aiosqlite


class _Cursor:
    """The part of aiosqlite's cursor that SQLAlchemy uses."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._done: Any = None
        self._finished = False

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Sequence[Any] = ()) -> None:
        self._done = await self._connection.execute(sql, parameters)
        self._finished = self.description is None

    async def executemany(self, sql: str, parameters: Iterable[Sequence[Any]]) -> None:
        self._done = await self._connection.executemany(sql, parameters)

    async def fetchall(self) -> Any:
        rows = await self._done.fetchall()
        self._finished = True
        return rows

    async def close(self) -> None:
        """After `executemany`, or with rows unread, a cursor would keep the file open."""
        if self._done and not self._finished:
            await self._done.close()

    def __getattr__(self, name: str) -> Any:
        return self._done and getattr(self._done, name)


def save_trips(connection: Any) -> None:
    """For one aiosqlite connection."""
    roll_back = connection.rollback

    async def roll_back_if_begun() -> None:
        if connection.in_transaction:
            await roll_back()

    connection.cursor, connection.rollback = lambda: _Cursor(connection), roll_back_if_begun
