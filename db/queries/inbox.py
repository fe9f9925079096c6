"""Queries about one person's tables, over all servers."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Select, bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from db.queries.tables import OPEN_AND_READABLE
from db.schema import Member, Person, Seat, Table


class Entry(NamedTuple):
    """An open table, as much of it as is known without replaying its moves."""

    id: int
    server_id: int | None
    channel_id: int | None
    pace: str


_PLAYED = (
    select(Table.id, Table.server_id, Table.channel_id, Table.pace)
    .join(Table.seats)
    .join(Seat.member)
    .where(Member.user_id == bindparam("user"), Seat.forfeit.is_(None))
    .where(OPEN_AND_READABLE)
    .order_by(Table.id)
)
_WAITING = _PLAYED.where(Table.on_turn == Seat.number, Table.server_id.is_not(None))


async def played_by(session: AsyncSession, user_id: int) -> list[Entry]:
    return await _entries(session, _PLAYED, user=user_id)


async def waiting_for(session: AsyncSession, user_id: int) -> list[Entry]:
    """The tables on servers where it is their turn."""
    return await _entries(session, _WAITING, user=user_id)


async def _entries(
    session: AsyncSession, query: Select[int, int | None, int | None, str], **values: object
) -> list[Entry]:
    return [Entry(*row) for row in await session.execute(query, values)]


async def claim_reminder(
    session: AsyncSession, user_id: int, deadline: datetime, until: datetime
) -> bool:
    """False if a reminder has covered this deadline. Of two processes that ask, one gets True."""
    is_news = Person.reminded_until.is_(None) | (Person.reminded_until < deadline)
    query = update(Person).where(Person.id == user_id, is_news).values(reminded_until=until)
    claimed = query.returning(Person.id).execution_options(synchronize_session=False)
    return await session.scalar(claimed) is not None


async def mark_reminded(session: AsyncSession, ids: Collection[int], until: datetime) -> None:
    """Those of these tables whose turn runs out by then."""
    await session.execute(
        update(Table).where(Table.id.in_(ids), Table.deadline <= until).values(reminded=True)
    )
