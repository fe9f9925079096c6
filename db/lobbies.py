"""Queries about lobbies."""

from collections.abc import Sequence

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.schema import Member, Seat, Table
from db.tables import Status

_LOBBIES = select(Table.id).where(Table.status == Status.LOBBY, ~Table.held)


async def like(session: AsyncSession, table: Table) -> Sequence[int]:
    """The server's other lobbies of that game which are not closed, oldest first."""
    query = _LOBBIES.where(Table.server_id == table.server_id, Table.game == table.game)
    query = query.where(Table.id != table.id, ~Table.closed).order_by(Table.id)
    return (await session.scalars(query)).all()


async def alone_in(session: AsyncSession, user_id: int, server_id: int | None) -> Sequence[Table]:
    """The lobbies where someone is the only person, without their seats."""
    ids = _LOBBIES.join(Table.seats).join(Seat.member).where(Table.server_id == server_id)
    ids = ids.group_by(Table.id).having(func.count() == 1, func.max(Member.user_id) == user_id)
    query = select(Table).where(Table.id.in_(ids.correlate(None))).order_by(Table.id)
    return (await session.scalars(query)).all()
