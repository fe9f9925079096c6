"""Queries about who has sat where, for seating people fairly."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import aliased

from db.schema import Seat, Table


class PastSeat(NamedTuple):
    """Where someone sat in a game that is running or over."""

    table_id: int
    number: int
    forfeit: str | None
    ending: str | None
    unranked: str | None
    against_computers: bool  # and nobody else


class Sort(NamedTuple):
    """Games whose openings are worth the same."""

    game: str
    seats: int
    rated: bool


async def past_seats(
    session: AsyncSession,
    member_id: int,
    sort: Sort,
    *,
    usual_options: str,
    never_rated: Sequence[str],
    limit: int,
) -> Sequence[PastSeat]:
    """Newest first, without void games. `never_rated` are reasons for being unranked."""
    other = aliased(Seat)
    seats, people = (
        select(func.count(each)).where(other.table_id == Table.id).scalar_subquery()
        for each in (other.id, other.member_id)
    )
    rated: ColumnElement[bool] = (
        (people > 1)
        & ~Table.for_fun
        & Table.first_id.is_(None)
        & (Table.options == usual_options)
        & (Table.unranked.is_(None) | Table.unranked.not_in(never_rated))
    )
    query = (
        select(Table.id, Seat.number, Seat.forfeit, Table.ending, Table.unranked, people == 1)
        .join(Table.seats)
        .where(Seat.member_id == member_id, Table.game == sort.game, seats == sort.seats)
        .where(Table.started_at.is_not(None), Table.voided_at.is_(None))
        .where(rated if sort.rated else ~rated)
        .order_by(Table.id.desc())
        .limit(limit)
    )
    return [PastSeat(*row) for row in await session.execute(query)]
