"""A cursor for aiosqlite that visits its thread half as often.

Its own goes there to be made, to execute, to fetch and to close. Each visit costs more than our
statements do, and waits for a turn of the event loop while the write lock is held.
"""

from collections.abc import Iterable
from typing import Any, Self

import aiosqlite


class Cursor:
    """It is made as it executes. SQLite lets go of one that has no rows left, unasked."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection, self._has_rows = connection, False
        self._made: Any = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._made, name)

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, statement: str, values: Iterable[Any] = ()) -> None:
        self._made = await self._connection.execute(statement, values)
        self._has_rows = self._made.description is not None

    async def executemany(self, statement: str, rows: Iterable[Iterable[Any]]) -> None:
        self._made = await self._connection.executemany(statement, rows)

    async def fetchall(self) -> Any:
        self._has_rows = False
        return await self._made.fetchall()

    async def close(self) -> None:
        if self._has_rows:
            await self._made.close()
