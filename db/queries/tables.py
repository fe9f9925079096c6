"""Queries about tables."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Select,
    Text,
    bindparam,
    cast,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import joinedload, selectinload

from db.due import Shards
from db.queries import invitations
from db.queries.people import member_ids
from db.schema import TABLE_OWNER, Member, Message, Move, MoveRow, Seat, Table, Talk, TalkRow


class Placed(NamedTuple):
    """A past game or event, and its channel. `user_ids` holds the viewer, if they took part."""

    id: int
    channel_id: int | None
    user_ids: list[int]


MAX_ID = 2**31 - 1


class Status(StrEnum):
    """How far a table has come."""

    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


_OPEN = Table.status.in_([Status.LOBBY, Status.PLAYING])
OPEN_AND_READABLE = _OPEN & ~Table.held
# A table that is found damaged is due no more, and its reveal would never end.
REVEALING = Table.reveal_step.is_not(None) & Table.due_at.is_not(None)
_UNTOLD_TURN = (Table.status == Status.PLAYING) & Table.deadline.is_(None)
_SEATED = select(Table).options(
    joinedload(Table.server),
    joinedload(Table.seats).joinedload(Seat.member).joinedload(Member.person),
)
_MOVE = (
    cast(Move.number, Text) + "," + cast(Move.seat, Text) + "," + Move.notation + "," + Move.made_by
)
_MOVES = select(func.aggregate_strings(_MOVE, ";")).where(Move.table_id == bindparam("id"))
_SAID = "," + cast(Talk.after, Text) + "," + cast(Talk.seat, Text) + "," + Talk.says
_TALK = select(func.aggregate_strings(cast(Talk.number, Text) + _SAID, ";")).where(
    Talk.table_id == bindparam("id")
)
_TROUBLE = select(func.max(Message.trouble)).where(
    Message.owner == TABLE_OWNER, Message.owner_id == Table.id
)
_WHOLE = _SEATED.add_columns(
    _MOVES.scalar_subquery(), _TROUBLE.scalar_subquery(), _TALK.scalar_subquery()
).where(Table.id == bindparam("id"))
_LOCKED = _WHOLE.with_for_update(of=Table)
_ADD_MOVE = insert(Move).execution_options(dml_strategy="raw")


async def load(session: AsyncSession, table_id: int, *, lock: bool = False) -> Table | None:
    """A table with its server, seats, moves and talk, in one query."""
    found = await session.execute(_LOCKED if lock else _WHOLE, {"id": table_id})
    row = found.unique().one_or_none()
    if row is None:
        return None
    table: Table = row[0]
    moves = (move.split(",") for move in row[1].split(";")) if row[1] else ()
    table.moves = sorted(MoveRow(int(number), int(seat), *rest) for number, seat, *rest in moves)
    table.trouble = row[2]
    talk = (said.split(",") for said in row[3].split(";")) if row[3] else ()
    table.talk = sorted(
        TalkRow(int(at), int(after), int(seat), says) for at, after, seat, says in talk
    )
    if not table.started_at:
        await invitations.attach(session, [table])
    return table


async def add_move(session: AsyncSession, table: Table, move: MoveRow) -> None:
    await session.execute(_ADD_MOVE, {"table_id": table.id, **move._asdict()})
    table.moves.append(move)
    table.move_count = len(table.moves)


async def add_talk(session: AsyncSession, table: Table, said: TalkRow) -> None:
    await session.execute(insert(Talk).values(table_id=table.id, **said._asdict()))
    table.talk = [*table.talk, said]


@lru_cache(maxsize=64)
def server_of(table_id: int) -> ColumnElement[int]:
    """The key of the lock that its changes take."""
    return select(func.coalesce(Table.server_id, 0)).where(Table.id == table_id).scalar_subquery()


async def seated_at(session: AsyncSession, user_id: int) -> Sequence[int]:
    """The open tables where someone has a seat, forfeited or not."""
    query = select(Table.id).join(Table.seats).join(Seat.member).order_by(Table.id)
    return (await session.scalars(query.where(Member.user_id == user_id, _OPEN))).all()


async def ended_since(session: AsyncSession, user_id: int, since: datetime) -> Sequence[Table]:
    """Someone's tables, newest first and without their seats."""
    query = select(Table).join(Table.seats).join(Seat.member).order_by(Table.ended_at.desc())
    query = query.where(Member.user_id == user_id, Table.ended_at >= since)
    return (await session.scalars(query)).all()


def _in_channel(channel_id: int) -> ColumnElement[bool]:
    return (Table.channel_id == channel_id) | (Table.board_channel_id == channel_id)


async def open_on(
    session: AsyncSession,
    server_id: int,
    *,
    channel_id: int | None = None,
    source: tuple[str, int | None] | None = None,
    held: bool = False,
) -> Sequence[int]:
    """Either those that are on hold, or the others."""
    query = select(Table.id).where(Table.server_id == server_id, _OPEN, Table.held == held)
    query = query.order_by(Table.id)
    if channel_id is not None:
        query = query.where(_in_channel(channel_id))
    if source is not None:
        query = query.where(Table.source == source[0], Table.source_id == source[1])
    return (await session.scalars(query)).all()


async def all_open(session: AsyncSession) -> Sequence[int]:
    return (await session.scalars(select(Table.id).where(_OPEN).order_by(Table.id))).all()


async def revealing_on(session: AsyncSession, server_id: int) -> Sequence[Table]:
    """With their seats but no moves."""
    found = await session.scalars(_SEATED.where(Table.server_id == server_id, REVEALING))
    return found.unique().all()


async def all_revealing(session: AsyncSession, shards: Shards) -> Sequence[int]:
    query = select(Table.id).where(REVEALING, shards.hold(Table.server_id))
    return (await session.scalars(query)).all()


async def listed(session: AsyncSession, ids: Sequence[int]) -> Sequence[Table]:
    """These tables with their seats and rounds but no moves, in the order given."""
    query = _SEATED.options(selectinload(Table.rounds)).where(Table.id.in_(ids))
    found = (await session.scalars(query)).unique().all()
    await invitations.attach(session, [each for each in found if each.status == Status.LOBBY])
    return sorted(found, key=lambda table: ids.index(table.id))


async def past_games(
    session: AsyncSession, server_id: int, viewer_id: int, user_id: int | None, limit: int | None
) -> list[Placed]:
    """The games that are over, of one user or of all, newest first."""

    def seats(user_id: int) -> Select[int]:
        return select(Seat.table_id).where(Seat.member_id.in_(member_ids(user_id)))

    query = select(Table.id, Table.channel_id, Table.id.in_(seats(viewer_id))).where(
        Table.server_id == server_id, Table.status == Status.OVER, Table.started_at.is_not(None)
    )
    if user_id is not None:
        query = query.where(Table.id.in_(seats(user_id)))
    rows = await session.execute(
        query.order_by(Table.ended_at.desc(), Table.id.desc()).limit(limit)
    )
    return [Placed(id, channel_id, [viewer_id] * sat) for id, channel_id, sat in rows]


def short_of_time(shards: Shards, pace: str, until: datetime) -> Select[int]:
    """The tables whose turn runs out before then."""
    return select(Table.id).where(
        Table.status == Status.PLAYING,
        Table.deadline < until,
        Table.pace == pace,
        shards.hold(Table.server_id),
    )


async def set_times(session: AsyncSession, ids: Select[int], **times: datetime) -> None:
    await session.execute(update(Table).where(Table.id.in_(ids.correlate(None))).values(times))


async def put_off_deadlines(
    session: AsyncSession, shards: Shards, pace: str, by: timedelta, latest: datetime
) -> None:
    # As text, since SQLite can't add times, and a damaged one must not hold up the others.
    query = short_of_time(shards, pace, latest).add_columns(cast(Table.deadline, Text))
    moved = []
    for table_id, text in await session.execute(query.order_by(Table.id).with_for_update()):
        with suppress(ValueError):
            deadline = datetime.fromisoformat(text).replace(tzinfo=UTC)
            moved.append({"id": table_id, "deadline": min(deadline + by, latest)})
    if moved:
        await session.execute(update(Table), moved)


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
