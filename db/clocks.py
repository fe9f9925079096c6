"""The stored times that no longer fit, once the host's clock has been set."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from sqlalchemy import or_, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from db.due import Shards
from db.schema import Correction, Event, Message, Table
from db.tables import Status


async def tables_ahead(
    session: AsyncSession, shards: Shards, now: datetime, turns: Mapping[str, timedelta]
) -> Sequence[int]:
    """The open ones whose wait has yet to begin, or that have more than a turn left."""
    too_long = ((Table.pace == pace) & (Table.deadline > now + it) for pace, it in turns.items())
    query = select(Table.id).where(
        Table.status.in_([Status.LOBBY, Status.PLAYING]),
        or_(Table.waiting_since > now, *too_long),
        shards.hold(Table.server_id),
    )
    return (await session.scalars(query)).all()


async def tables_waiting(session: AsyncSession, shards: Shards, until: datetime) -> Sequence[int]:
    """The lobbies, and the games with no running turn whose wait is over by then."""
    is_short = Table.deadline.is_(None) & (Table.due_at <= until)
    query = select(Table.id).where(
        (Table.status == Status.LOBBY) | is_short, shards.hold(Table.server_id)
    )
    return (await session.scalars(query)).all()


async def make_work_due(
    session: AsyncSession, shards: Shards, now: datetime, *, refused_beyond: datetime
) -> None:
    """Messages, corrections and running events, to none of which an early look does harm."""
    await session.execute(
        update(Message)
        .where(Message.send_at > now, shards.hold(Message.server_id))
        .where(Message.trouble.is_(None) | (Message.send_at > refused_beyond))
        .values(send_at=now)
    )
    await session.execute(
        update(Correction)
        .where(Correction.due_at > now, shards.hold(Correction.server_id))
        .values(due_at=now)
    )
    await session.execute(
        update(Event)
        .where(Event.due_at > now, Event.number > 0, shards.hold(Event.server_id))
        .values(due_at=now)
    )
