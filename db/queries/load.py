"""How much a process has on its hands."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.due import Shards
from db.queries.tables import Status
from db.schema import TABLE_OWNER, Message, Table

OVERDUE_AFTER = timedelta(minutes=1)


class Load(NamedTuple):
    """Numbers of tables, and of messages."""

    lobbies: int
    games: int
    overdue: int
    failing_messages: int


async def measure(session: AsyncSession, shards: Shards, now: datetime) -> Load:
    async def count(which: ColumnElement[bool]) -> int:
        query = select(func.count(Table.id)).where(which, shards.hold(Table.server_id))
        return await session.scalar(query) or 0

    late = now - OVERDUE_AFTER
    unsent = select(Message.owner_id).where(Message.owner == TABLE_OWNER, Message.send_at < late)
    failing = select(func.count(Message.id)).where(
        Message.send_at.is_not(None), Message.failures > 0, shards.hold(Message.server_id)
    )
    return Load(
        await count(Table.status == Status.LOBBY),
        await count(Table.status == Status.PLAYING),
        await count((Table.due_at < late) | Table.id.in_(unsent)),
        await session.scalar(failing) or 0,
    )
