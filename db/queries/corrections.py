"""Queries for working a server's standings and ratings out again."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, delete, func, insert, inspect, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from db.due import DueColumn
from db.engine import dialect_of
from db.queries.ledger import counted
from db.schema import Base, Correction, Rating, RatingStep, Result, Season, Server, Standing

CORRECTIONS = DueColumn(Correction.server_id, Correction.server_id, Correction.due_at)

Values = dict[str, Any]  # one row, by column
Rows = Sequence[Row[*tuple[Any, ...]]]


class Snapshot(NamedTuple):
    """A server's ledger and all that follows from it, at one moment."""

    edition: int
    last_result: int
    results: Rows  # those that count, oldest first
    standings: Rows
    ratings: Rows
    steps: Rows  # of all editions, oldest first


async def waiting(session: AsyncSession, server_id: int) -> Sequence[Correction]:
    query = select(Correction).where(Correction.server_id == server_id)
    return (await session.scalars(query.order_by(Correction.id))).all()


async def snapshot(session: AsyncSession, server_id: int, without: Collection[int]) -> Snapshot:
    """`without` are tables that no longer count."""
    here = Result.server_id == server_id
    results = counted(
        *(Result.id, Result.table_id, Result.member_id, Season.number.label("season")),
        *(Result.game, Result.place, Result.bananas, Result.rated),
    ).join(Season, Season.id == Result.season_id)
    queries = (
        results.where(here, Result.table_id.not_in(without)).order_by(Result.id),
        select(Standing.__table__).where(Standing.server_id == server_id),
        select(Rating.__table__).where(Rating.server_id == server_id),
        select(RatingStep.__table__).join(Result).where(here).order_by(RatingStep.edition),
    )
    return Snapshot(
        (await session.get_one(Server, server_id)).ratings_edition,
        await session.scalar(select(func.max(Result.id)).where(here)) or 0,
        *[(await session.execute(query)).all() for query in queries],
    )


async def publish(session: AsyncSession, server_id: int, edition: int) -> None:
    """From here on, readers get the rating steps of this edition."""
    await session.execute(
        update(Server).where(Server.id == server_id).values(ratings_edition=edition)
    )


async def add(session: AsyncSession, kind: type[Base], rows: Sequence[Values]) -> None:
    await _for_each(session, insert(kind), rows)


async def remove(session: AsyncSession, kind: type[Base], keys: Sequence[Values]) -> None:
    await _for_each(session, delete(kind).where(*_has_key(kind)), keys)


async def set_ratings(session: AsyncSession, rows: Sequence[Values]) -> None:
    new = dialect_of(session).insert(Rating)
    skill = {name: new.excluded[name] for name in ("mu", "sigma", "points", "games")}
    upsert = new.on_conflict_do_update(index_elements=inspect(Rating).primary_key, set_=skill)
    await _for_each(session, upsert, rows)


async def add_to_standings(session: AsyncSession, rows: Sequence[Values]) -> None:
    """The figures may be negative. A standing that is left with no games goes."""
    new = dialect_of(session).insert(Standing)
    sums = {name: new.table.c[name] + new.excluded[name] for name in ("bananas", "games", "wins")}
    upsert = new.on_conflict_do_update(index_elements=inspect(Standing).primary_key, set_=sums)
    await _for_each(session, upsert, rows)
    empty = delete(Standing).where(*_has_key(Standing), Standing.games == 0)
    if fewer := [row for row in rows if row["games"] <= 0]:
        await _for_each(session, empty, fewer)


def _has_key(kind: type[Base]) -> list[Any]:
    return [column == bindparam(column.name) for column in inspect(kind).primary_key]


async def _for_each(session: AsyncSession, statement: Any, rows: Sequence[Values]) -> None:
    """Past the ORM, which takes several times as long."""
    await (await session.connection()).execute(statement, rows)
