"""Queries about invitations."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import joinedload

from db.due import DueColumn
from db.queries.people import member_ids
from db.schema import Invitation, Seat, Table
from db.schema.tables import Unaccepted

INVITATIONS = DueColumn(Invitation.table_id, Invitation.server_id, Invitation.due_at)

_WAITING = Invitation.outcome.is_(None)
_WHOLE = (
    select(Invitation)
    .options(joinedload(Invitation.inviter), joinedload(Invitation.guest))
    .order_by(Invitation.id)
)


def involving(user_id: int) -> ColumnElement[bool]:
    mine = member_ids(user_id)
    return Invitation.inviter_id.in_(mine) | Invitation.guest_id.in_(mine)


async def attach(session: AsyncSession, lobbies: Sequence[Table]) -> None:
    """Fill in each one's invitations."""
    if lobbies:
        query = _WHOLE.where(Invitation.table_id.in_([table.id for table in lobbies]))
        query = query.where(Invitation.outcome.is_distinct_from(Unaccepted.WITHDRAWN))
        found = (await session.scalars(query)).all()
        for table in lobbies:
            its = [each for each in found if each.table_id == table.id]
            table.invitations = [each for each in its if not each.outcome]
            table.turned_down = [each for each in its if each.outcome]


async def sent_by(session: AsyncSession, user_id: int) -> Sequence[Invitation]:
    """On any server."""
    return (
        await session.scalars(_WHOLE.where(Invitation.inviter_id.in_(member_ids(user_id))))
    ).all()


async def last_played_together(session: AsyncSession, *user_ids: int) -> datetime | None:
    query = select(func.max(func.coalesce(Table.ended_at, Table.started_at)))
    for user_id in user_ids:
        theirs = select(Seat.table_id).where(Seat.member_id.in_(member_ids(user_id)))
        query = query.where(Table.id.in_(theirs))
    return await session.scalar(query.where(Table.started_at.is_not(None)))


async def any_waits(session: AsyncSession, table_id: int) -> bool:
    return bool(
        await session.scalar(select(Invitation.id).filter_by(table_id=table_id).where(_WAITING))
    )


async def tables_waiting_for(session: AsyncSession, user_id: int) -> Sequence[int]:
    """Those that keep a seat for someone. The invitation that lapses first comes first."""
    query = select(Invitation.table_id).where(Invitation.guest_id.in_(member_ids(user_id)))
    return (await session.scalars(query.where(_WAITING).order_by(Invitation.due_at))).all()


async def tables_involving(session: AsyncSession, user_id: int) -> set[int]:
    """Those with an invitation to or from someone."""
    return set(await session.scalars(select(Invitation.table_id).where(involving(user_id))))


async def withdraw_all(
    session: AsyncSession, table_id: int, now: datetime, forget_at: datetime
) -> None:
    """Without reading them, so that it works for a damaged table too."""
    await session.execute(
        update(Invitation)
        .where(Invitation.table_id == table_id, _WAITING)
        .values(outcome=Unaccepted.WITHDRAWN, changed_at=now, due_at=forget_at)
    )


async def delete_old(session: AsyncSession, table_id: int, now: datetime) -> None:
    old = ~_WAITING & (Invitation.due_at <= now)
    await session.execute(delete(Invitation).where(Invitation.table_id == table_id, old))


async def delete_involving(session: AsyncSession, user_id: int) -> None:
    await session.execute(delete(Invitation).where(involving(user_id)))
