"""Queries about tables."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Text,
    bindparam,
    case,
    cast,
    exists,
    func,
    insert,
    literal,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import joinedload, selectinload

from db.due import Shards
from db.schema import Base, Member, Moment, Move, MoveRow, Person, Seat, Table

MAX_ID = 2**31 - 1
Amendments = dict[Table | Seat | Person, dict[str, Any]]  # new values by row and column


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


_OPEN = Table.status.in_([Status.LOBBY, Status.PLAYING])
_UNTOLD_TURN = (Table.status == Status.PLAYING) & Table.deadline.is_(None)
_SEATED = select(Table).options(
    joinedload(Table.server, innerjoin=True),
    joinedload(Table.seats).joinedload(Seat.member).joinedload(Member.person),
)
_MOVE = (
    cast(Move.number, Text) + "," + cast(Move.seat, Text) + "," + Move.notation + "," + Move.made_by
)
_MOVES = select(func.aggregate_strings(_MOVE, ";")).where(Move.table_id == bindparam("id"))
_WHOLE = _SEATED.add_columns(_MOVES.scalar_subquery()).where(Table.id == bindparam("id"))
_LOCKED = _WHOLE.with_for_update(of=Table)

# Each move runs these, so they go round the ORM.
_PLAIN = Base.metadata.tables
_ADD_MOVE = insert(_PLAIN["moves"])
_BY_ID = {
    name: update(_PLAIN[name]).where(_PLAIN[name].c.id == bindparam("row"))
    for name in ("tables", "seats", "people")
}
_AS_SEEN = _BY_ID["tables"].where(
    _PLAIN["tables"].c.revision == bindparam("seen_revision"),
    _PLAIN["tables"].c.notice == bindparam("seen_notice"),
)


async def load(session: AsyncSession, table_id: int, *, lock: bool = False) -> Table | None:
    """A table with its server, seats and moves, in one query."""
    found = await session.execute(_LOCKED if lock else _WHOLE, {"id": table_id})
    row = found.unique().one_or_none()
    if row is None:
        return None
    table: Table = row[0]
    moves = (move.split(",") for move in row[1].split(";")) if row[1] else ()
    table.moves = sorted(MoveRow(int(number), int(seat), *rest) for number, seat, *rest in moves)
    return table


async def add_move(session: AsyncSession, table: Table, move: MoveRow) -> None:
    connection = await session.connection()
    await connection.execute(_ADD_MOVE, {"table_id": table.id, **move._asdict()})
    table.moves.append(move)


async def amend(session: AsyncSession, table: Table, amendments: Amendments) -> bool:
    """Write without reading. False, with nothing written, if the table has moved on since."""
    connection = await session.connection()
    seen = {"row": table.id, "seen_revision": table.revision, "seen_notice": table.notice}
    if not (await connection.execute(_AS_SEEN, seen | amendments[table])).rowcount:
        return False
    for row, columns in amendments.items():
        if row is not table:
            await connection.execute(_BY_ID[row.__tablename__], {"row": row.id} | columns)
    return True


@lru_cache(maxsize=1024)
def server_of(table_id: int) -> ColumnElement[int]:
    return select(Table.server_id).where(Table.id == table_id).scalar_subquery()


async def played_by(
    session: AsyncSession, user_id: int, forfeit: str | None = None
) -> Sequence[tuple[int, int, int]]:
    """The id, server and channel of each open table where someone plays, or forfeited thus."""
    rows = await session.execute(
        select(Table.id, Table.server_id, Table.channel_id)
        .join(Table.seats)
        .join(Seat.member)
        .where(Member.user_id == user_id, Seat.forfeit == forfeit, _OPEN)
        .order_by(Table.id)
    )
    return [(table, server, channel) for table, server, channel in rows]


async def open_on(
    session: AsyncSession,
    server_id: int,
    *,
    channel_id: int | None = None,
    rematch_of: int | None = None,
) -> Sequence[int]:
    query = select(Table.id).where(Table.server_id == server_id, _OPEN).order_by(Table.id)
    if channel_id is not None:
        query = query.where(Table.channel_id == channel_id)
    if rematch_of is not None:
        query = query.where(Table.rematch_of == rematch_of)
    return (await session.scalars(query)).all()


async def listed(session: AsyncSession, ids: Sequence[int]) -> Sequence[Table]:
    """These tables with their seats and rounds but no moves, in the order given."""
    query = _SEATED.options(selectinload(Table.rounds)).where(Table.id.in_(ids))
    found = (await session.scalars(query)).unique()
    return sorted(found, key=lambda table: ids.index(table.id))


async def past_games(
    session: AsyncSession, server_id: int, user_id: int | None, *, limit: int, offset: int = 0
) -> tuple[Sequence[int], int]:
    """A page of the games that are over, newest first, and how many there are."""
    query = select(Table.id).where(
        Table.server_id == server_id, Table.status == Status.OVER, Table.started_at.is_not(None)
    )
    if user_id is not None:
        query = query.join(Table.seats).join(Seat.member).where(Member.user_id == user_id)
    page = query.order_by(Table.ended_at.desc(), Table.id.desc()).limit(limit).offset(offset)
    total = await session.scalar(select(func.count()).select_from(query.subquery()))
    return (await session.scalars(page)).all(), total or 0


async def extend_deadlines(
    session: AsyncSession, shards: Shards, pace: str, *, until: datetime, now: datetime
) -> None:
    await session.execute(
        update(Table)
        .where(Table.status == Status.PLAYING, Table.deadline < until, Table.pace == pace)
        .where(shards.hold(Table.server_id))
        .values(deadline=until, revision=Table.revision + 1, deliver_at=now)
    )


async def extend_waits(
    session: AsyncSession, shards: Shards, pace: str, *, since: datetime
) -> None:
    """Count no wait for a player who is out of reach from earlier than this."""
    await session.execute(
        update(Table)
        .where(_UNTOLD_TURN, Table.waiting_since < since, Table.pace == pace)
        .where(shards.hold(Table.server_id))
        .values(waiting_since=since)
    )


async def retry_turns(session: AsyncSession, shards: Shards, now: datetime) -> None:
    """Deliver at once the turns whose player has not been reached yet."""
    await session.execute(
        update(Table).where(_UNTOLD_TURN, shards.hold(Table.server_id)).values(deliver_at=now)
    )


async def to_show_again(
    session: AsyncSession, server_id: int, channel_id: int | None, if_troubled: bool
) -> Sequence[int]:
    """The open tables, and those that are over but wait for their channel to take a message."""
    troubled = Table.trouble.is_not(None)
    query = select(Table.id).where(
        Table.server_id == server_id, _OPEN | (troubled & Table.deliver_at.is_not(None))
    )
    if if_troubled:
        query = query.where(troubled)
    if channel_id is not None:
        query = query.where(Table.channel_id == channel_id)
    return (await session.scalars(query)).all()


async def make_readable(session: AsyncSession, table_id: int, now: datetime) -> None:
    """Overwrite an open table's times and lists, any of which may be what keeps it from loading."""
    is_open = (Table.id == table_id) & (Table.status != Status.OVER)
    unset = ("ended_at", "voided_at", "deadline", "paused_until", "due_at", "deliver_at")
    await session.execute(
        update(Table)
        .where(is_open)
        .values(**dict.fromkeys(unset), trouble=None)
        .values(opened_at=now, waiting_since=now, board_posted_at=now)
        .values(started_at=case((Table.started_at.is_not(None), literal(now, Moment))))
    )
    await session.execute(
        update(Seat)
        .where(Seat.table_id == table_id, exists().where(is_open))
        .values(news=[], told_news=0, wishes={}, gains={})
    )


async def shelve(session: AsyncSession, table_id: int, ending: str, now: datetime) -> None:
    """Stop all work on a table without reading it."""
    table = update(Table).where(Table.id == table_id)
    await session.execute(
        table.where(Table.status != Status.OVER).values(
            status=Status.OVER, ending=ending, ended_at=now
        )
    )
    await session.execute(table.values(due_at=None, deliver_at=None))


async def forget_messages(session: AsyncSession, member_id: int) -> None:
    """A delivery that is under way must look again, or it would store one."""
    theirs = Table.id.in_(select(Seat.table_id).where(Seat.member_id == member_id))
    await session.execute(
        update(Table)
        .where(theirs, Table.deliver_at.is_not(None))
        .values(revision=Table.revision + 1)
    )
    await session.execute(update(Seat).where(Seat.member_id == member_id).values(hand_id=None))
