"""Queries about tables that can't be loaded. None of them reads a time or a list."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, case, literal, select, update
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm.attributes import set_committed_value

from db.due import TURNS
from db.queries import outbox
from db.schema import TABLE_OWNER, Base, Member, Message, Moment, Seat, Table


async def outline(session: AsyncSession, table_id: int) -> Table | None:
    """A copy with only the words and numbers of a table and its seats: enough to name it."""
    row = (await session.execute(select(*_plain(Table)).filter_by(id=table_id))).first()
    if row is None:
        return None
    seats = await session.execute(
        select(Member, *_plain(Seat))
        .outerjoin_from(Seat, Member)
        .where(Seat.table_id == table_id)
        .order_by(Seat.number)
    )
    names = [column.name for column in _plain(Seat)]
    return Table(
        **row._mapping,
        seats=[Seat(member=who, **dict(zip(names, rest, strict=True))) for who, *rest in seats],
    )


def _plain(kind: type[Base]) -> list[Column[Any]]:
    return [
        each
        for each in Base.metadata.tables[kind.__tablename__].c
        if not isinstance(each.type, Moment | JSON)
    ]


async def hold(session: AsyncSession, table_id: int, now: datetime) -> None:
    """Its clock stops, and its unsent messages wait for a new revision."""
    await session.execute(update(Table).filter_by(id=table_id).values(held=True, deadline=None))
    await outbox.make_readable(session, TABLE_OWNER, table_id, now)
    await session.execute(
        update(Message)
        .filter_by(owner=TABLE_OWNER, owner_id=table_id, withdrawn=False)
        .where(Message.send_at.is_not(None))
        # The revision too, or the sender would drop a message that it has just failed to render.
        .values(send_at=None, revision=Message.revision + 1)
    )


async def look_at(session: AsyncSession, table: Table, when: datetime | None) -> None:
    await session.execute(update(Table).filter_by(id=table.id).values(due_at=when))
    TURNS.note(session, table.id, table.server_id, when)


async def agree_to_end(session: AsyncSession, seat: Seat) -> None:
    seat.ends_held = True
    await session.execute(update(Seat).filter_by(id=seat.id).values(ends_held=True))


async def make_readable(session: AsyncSession, table_id: int, now: datetime) -> None:
    """Before it is ended: overwrite its times and lists, any of which may be damaged."""
    await session.execute(
        update(Table)
        .filter_by(id=table_id)
        .values(dict.fromkeys(("due_at", "ended_at", "voided_at", "deadline", "paused_until")))
        .values(held=False, opened_at=now, waiting_since=now, removed=[], more_time=[])
        .values(started_at=case((Table.started_at.is_not(None), literal(now, Moment))))
    )
    seats = update(Seat).filter_by(table_id=table_id)
    await session.execute(seats.values(votes={}, gains={}, hand={}, touched_at=None))


async def load_alone(session: AsyncSession, table_id: int) -> Table:
    """With no server, seats or moves, for when those can't be read."""
    table = await session.get_one(Table, table_id)
    set_committed_value(table, "server", None)
    set_committed_value(table, "seats", [])
    table.moves = []
    return table
