"""The stored times that no longer fit, once the host's clock has been set."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import cast

from sqlalchemy import or_, select, true, update
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import InstrumentedAttribute

from db.due import DEBTS, MESSAGES, TURNS, Shards
from db.queries.corrections import CORRECTIONS
from db.queries.events import EVENTS
from db.queries.tables import OPEN_AND_READABLE, REVEALING, Status
from db.schema import Event, Message, Table
from db.upkeep.erasures import UNFINISHED


async def tables_ahead(
    session: AsyncSession, shards: Shards, now: datetime, turns: Mapping[str, timedelta]
) -> Sequence[int]:
    """The open ones whose wait has yet to begin, or that have more than a turn left."""
    too_long = ((Table.pace == pace) & (Table.deadline > now + it) for pace, it in turns.items())
    query = select(Table.id).where(
        OPEN_AND_READABLE,
        or_(Table.waiting_since > now, *too_long),
        shards.hold(Table.server_id),
    )
    return (await session.scalars(query)).all()


async def tables_waiting(session: AsyncSession, shards: Shards, until: datetime) -> Sequence[int]:
    """The lobbies, and the games with no running turn whose wait is over by then."""
    is_short = Table.deadline.is_(None) & (Table.due_at <= until)
    query = select(Table.id).where(
        (Table.status == Status.LOBBY) | is_short, ~Table.held, shards.hold(Table.server_id)
    )
    return (await session.scalars(query)).all()


async def make_work_due(
    session: AsyncSession, shards: Shards, now: datetime, *, refused_beyond: datetime
) -> None:
    """All that an early look does no harm to. Dates of the calendar stay as they are."""
    for column, which in (
        (MESSAGES, Message.trouble.is_(None) | (Message.send_at > refused_beyond)),
        (TURNS, Table.held | REVEALING),
        (EVENTS, Event.number > 0),
        (CORRECTIONS, true()),
        (DEBTS, true()),
        (UNFINISHED, true()),
    ):
        when = cast(InstrumentedAttribute[datetime], column.when)
        ahead = update(when.class_).where(when > now, which, shards.hold(column.server_id))
        await session.execute(ahead.values({when: now}))
