"""How much a process has on its hands."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.due import Shards
from db.schema import Table
from db.tables import Status

OVERDUE_AFTER = timedelta(minutes=1)


class Load(NamedTuple):
    lobbies: int
    games: int
    overdue: int


async def measure(session: AsyncSession, shards: Shards, now: datetime) -> Load:
    async def count(which: ColumnElement[bool]) -> int:
        query = select(func.count(Table.id)).where(which, shards.hold(Table.server_id))
        return await session.scalar(query) or 0

    late = now - OVERDUE_AFTER
    return Load(
        await count(Table.status == Status.LOBBY),
        await count(Table.status == Status.PLAYING),
        await count((Table.due_at < late) | (Table.deliver_at < late)),
    )
