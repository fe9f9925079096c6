"""Queries about practice games."""

from collections.abc import Sequence

from sqlalchemy import Select, delete, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.queries.tables import Status
from db.schema import Member, Move, Round, Seat, Table, Talk

SOURCE = "practice"


def _of(user_id: int) -> Select[int]:
    query = select(Table.id).join(Table.seats).join(Seat.member)
    return query.where(Member.user_id == user_id, Table.source == SOURCE)


async def open_games(
    session: AsyncSession, user_id: int, *, after: int | None = None
) -> Sequence[int]:
    """With `after`, only the one that followed on that table."""
    query = _of(user_id).where(Table.status == Status.PLAYING, ~Table.held).order_by(Table.id)
    if after is not None:
        query = query.where(Table.source_id == after)
    return (await session.scalars(query)).all()


async def last_games(session: AsyncSession, user_id: int, limit: int) -> Sequence[int]:
    """Those that are over and have a move, newest first."""
    query = _of(user_id).where(Table.status == Status.OVER, Table.move_count > 0)
    query = query.order_by(Table.ended_at.desc(), Table.id.desc()).limit(limit)
    return (await session.scalars(query)).all()


async def count(session: AsyncSession, user_id: int, game: str) -> int:
    games = _of(user_id).where(Table.game == game).subquery()
    return await session.scalar(select(func.count()).select_from(games)) or 0


async def take_back(session: AsyncSession, table: Table, *, moves: int, rounds: int) -> None:
    """Keep only so many moves and rounds, and what was said before the next move."""
    await session.execute(delete(Move).where(Move.table_id == table.id, Move.number >= moves))
    await session.execute(delete(Round).where(Round.table_id == table.id, Round.number > rounds))
    await session.execute(delete(Talk).where(Talk.table_id == table.id, Talk.after > moves))
    del table.moves[moves:]
    table.talk = [said for said in table.talk if said.after <= moves]
    table.move_count = moves


async def delete_some(session: AsyncSession, user_id: int, most: int = 10) -> bool:
    """False if none was left."""
    ids = (await session.scalars(_of(user_id).limit(most))).all()
    await session.execute(delete(Table).where(Table.id.in_(ids)))
    return bool(ids)
