"""Queries about game nights and cups."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import joinedload, selectinload

from db.due import DueColumn
from db.queries.people import member_ids
from db.queries.tables import OPEN_AND_READABLE, REVEALING, Placed, Status
from db.schema import Debt, Entry, Event, EventTable, Member, Seat, Table

EVENTS = DueColumn(Event.id, Event.server_id, Event.due_at)

_OPEN = Event.ended_at.is_(None)
_WHOLE = select(Event).options(
    joinedload(Event.server),
    selectinload(Event.entries).joinedload(Entry.member).joinedload(Member.person),
)


class Sitting(NamedTuple):
    """One of an event's tables."""

    table_id: int
    number: int  # of the game
    is_over: bool  # and paid, and revealed
    is_void: bool
    places: dict[int, int | None]  # by member, in the order of their seats


class Seated(NamedTuple):
    """Someone's seat at an open table."""

    member_id: int
    table_id: int
    is_lobby: bool
    is_running: bool  # and not paused
    paused_for: int | None  # an event
    event_id: int | None  # whose table it is
    event_goes_on: bool


def server_of(event_id: int) -> ColumnElement[int]:
    """The key of the lock that its changes take."""
    return select(Event.server_id).where(Event.id == event_id).scalar_subquery()


async def load(session: AsyncSession, event_id: int) -> Event | None:
    """With its server, its entries and their people."""
    return await session.scalar(_WHOLE.where(Event.id == event_id))


async def open_on(session: AsyncSession, server_id: int) -> Sequence[Event]:
    query = _WHOLE.where(Event.server_id == server_id, _OPEN).order_by(Event.date, Event.id)
    return (await session.scalars(query)).all()


async def all_open(session: AsyncSession) -> Sequence[int]:
    return (await session.scalars(select(Event.id).where(_OPEN).order_by(Event.id))).all()


async def count_open(session: AsyncSession, server_id: int) -> int:
    query = select(func.count()).where(Event.server_id == server_id, _OPEN)
    return await session.scalar(query) or 0


async def entered_by(session: AsyncSession, user_id: int) -> Sequence[int]:
    """Those that are not over, on any server."""
    query = select(Event.id).join(Event.entries).join(Entry.member)
    return (await session.scalars(query.where(Member.user_id == user_id, _OPEN))).all()


async def played_by(session: AsyncSession, member_id: int) -> Sequence[int]:
    query = select(Entry.event_id).where(Entry.member_id == member_id, Entry.took_part)
    return (await session.scalars(query)).all()


async def of_table(session: AsyncSession, table_id: int) -> int | None:
    return await session.scalar(select(EventTable.event_id).where(EventTable.table_id == table_id))


async def next_to_come(session: AsyncSession, event_id: int) -> int | None:
    """The date that its end announced, unless that is over too."""
    next_id = select(Event.next_id).where(Event.id == event_id).correlate(None).scalar_subquery()
    return await session.scalar(select(Event.id).where(Event.id == next_id, _OPEN))


async def seated_in(
    session: AsyncSession, server_id: int, channel_id: int, *, but_not: str
) -> list[Seated]:
    """Everyone who plays or waits in this channel, `but_not` at that pace."""
    is_lobby = Table.status == Status.LOBBY
    state = is_lobby, ~is_lobby & Table.paused_until.is_(None), Table.paused_for
    rows = await session.execute(
        select(Member.id, Table.id, *state, Event.id, Event.id.is_not(None) & _OPEN)
        .join_from(Table, Table.seats)
        .join(Seat.member)
        .outerjoin(EventTable, EventTable.table_id == Table.id)
        .outerjoin(Event, Event.id == EventTable.event_id)
        .where(Table.server_id == server_id, Table.channel_id == channel_id, Table.pace != but_not)
        .where(OPEN_AND_READABLE)
        .where(Seat.forfeit.is_(None))
        .order_by(Table.id, Seat.number)
    )
    return [Seated(*row) for row in rows]


async def sittings(session: AsyncSession, event_id: int) -> list[Sitting]:
    is_owed = exists().where(Debt.table_id == Table.id)
    is_over = (Table.status == Status.OVER) & ~is_owed & ~REVEALING
    is_void = Table.voided_at.is_not(None)
    rows = await session.execute(
        select(Table.id, EventTable.number, is_over, is_void, Seat.member_id, Seat.place)
        .join(EventTable, EventTable.table_id == Table.id)
        .join(Table.seats)
        .where(EventTable.event_id == event_id)
        .order_by(Table.id, Seat.number)
    )
    found: dict[int, Sitting] = {}
    for table_id, number, over, void, member_id, place in rows:
        sitting = found.setdefault(table_id, Sitting(table_id, number, over, void, {}))
        if member_id:
            sitting.places[member_id] = place if over else None
    return list(found.values())


async def won(
    session: AsyncSession, server_id: int, viewer_id: int, user_id: int | None
) -> list[Placed]:
    """The events that this user won, or anyone did. Newest first."""
    winners = select(Entry.event_id).where(Entry.won)
    if user_id is not None:
        winners = winners.where(Entry.member_id.in_(member_ids(user_id)))
    entered = select(Entry.event_id).where(Entry.member_id.in_(member_ids(viewer_id)))
    rows = await session.execute(
        select(Event.id, Event.channel_id, Event.id.in_(entered))
        .where(Event.server_id == server_id, Event.id.in_(winners))
        .order_by(Event.ended_at.desc())
    )
    return [Placed(id, channel_id, [viewer_id] * was_in) for id, channel_id, was_in in rows]


async def winners(session: AsyncSession, server_id: int) -> dict[int, list[Member]]:
    """By event."""
    query = select(Entry.event_id, Member).join(Entry.member)
    found: dict[int, list[Member]] = {}
    for event_id, member in await session.execute(
        query.where(Member.server_id == server_id, Entry.won).order_by(Member.id)
    ):
        found.setdefault(event_id, []).append(member)
    return found


async def listed(session: AsyncSession, ids: Sequence[int]) -> Sequence[Event]:
    """Newest first."""
    query = _WHOLE.where(Event.id.in_(ids)).order_by(Event.ended_at.desc())
    return (await session.scalars(query)).all()
