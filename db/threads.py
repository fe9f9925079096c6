"""Queries about tables that wanted a thread."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.schema import Table
from db.tables import listed


async def gone_without(
    session: AsyncSession, server_id: int, since: datetime, limit: int
) -> Sequence[Table]:
    """Each channel's latest table that wanted a thread, if it had to do without. Newest first."""
    latest = select(func.max(Table.id)).group_by(Table.channel_id)
    latest = latest.where(
        Table.server_id == server_id, Table.wants_thread, Table.started_at >= since
    )
    query = select(Table.id).where(Table.id.in_(latest), Table.thread_trouble.is_not(None))
    ids = await session.scalars(query.where(~Table.held).order_by(Table.id.desc()).limit(limit))
    return await listed(session, ids.all())
