"""Finding out whether PostgreSQL took a commit whose answer was lost."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select, text
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, AsyncSession

TRIES, SECONDS_BETWEEN_TRIES = 20, 0.25
SECONDS_TO_FIND_OUT = 15

# After a crash, which resets the statistics, another transaction may have been given the same id.
_STATUS = text("""
    SELECT CASE WHEN txid_current() > :id THEN txid_status(:id) ELSE 'aborted' END,
           (SELECT stats_reset > :began FROM pg_stat_archiver)
""")
_END = text("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_xid::text = :xid")


class Transaction(NamedTuple):
    id: int
    began: datetime  # by the server's clock


async def begin(session: AsyncSession, lock: int | ColumnElement[int] | None) -> Transaction:
    """One statement takes the advisory lock and learns the transaction's id."""
    query = select(func.txid_current(), func.now(), func.pg_advisory_xact_lock(lock))
    id, began, _ = (await session.execute(query)).one()
    return Transaction(id, began)


async def was_committed(engine: AsyncEngine, transaction: Transaction) -> bool | None:
    """None if the server can't say, or can't be asked."""
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_TO_FIND_OUT):
            for _ in range(TRIES):
                with suppress(SQLAlchemyError, OSError):
                    async with engine.connect() as connection:
                        return await _ask(connection, transaction)
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)
    return None


async def _ask(connection: AsyncConnection, transaction: Transaction) -> bool | None:
    while True:
        status, has_crashed = (await connection.execute(_STATUS, transaction._asdict())).one()
        if has_crashed:
            return None if status == "committed" else False
        if status != "in progress":
            return bool(status == "committed")
        # The server has not noticed the break, and holds the locks. Ending it settles the matter.
        await connection.execute(_END, {"xid": str(transaction.id % 2**32)})
        await asyncio.sleep(SECONDS_BETWEEN_TRIES)
