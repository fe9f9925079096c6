"""What several processes on one PostgreSQL database need: to hear of each other's work."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import URL, NullPool, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncSession, create_async_engine

from db.engine import StorageError

CHANNEL = "topbanana"


async def notify(session: AsyncSession, server_id: int) -> None:
    """Tell the other processes, as this transaction commits, that a server has work due."""
    await session.execute(select(func.pg_notify(CHANNEL, str(server_id))))


class Listener:
    """A connection of its own, on which PostgreSQL passes on what `notify` says."""

    def __init__(self, url: URL, heard: Callable[[int], None]) -> None:
        self._engine = create_async_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        self._heard = heard
        self._connection: AsyncConnection | None = None

    async def keep_listening(self) -> None:
        """Connect, unless the connection still stands."""
        if self._connection:
            with suppress(DBAPIError, OSError):
                await self._connection.execute(select(1))
                return
            await self.close()
        try:
            self._connection = await self._engine.connect()
            raw: Any = (await self._connection.get_raw_connection()).driver_connection
            await raw.add_listener(CHANNEL, lambda *notice: self._heard(int(notice[-1])))
        except (DBAPIError, OSError) as error:
            raise StorageError(str(error)) from error

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.invalidate()
            await connection.close()
