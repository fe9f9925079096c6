"""Queries about results, and the sums and ratings that follow from them."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, delete, exists, func, insert, select
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import aliased

from db.queries.people import excluded_ids
from db.queries.tables import REVEALING
from db.schema import Debt, EventTable, Member, Rating, RatingStep, Result, Season, Server, Table

# A result's table, when it ended, its game, the member and their name, their place and bananas.
ResultLine = tuple[int, datetime, str, int, str | None, int, int]


class Payout(NamedTuple):
    """What a game that counts did for one member, as the ledger has it now."""

    bananas: int
    rating_before: int | None  # none before their first rated game
    rating: int | None  # none if the game moved no ratings
    rated_games: int | None


def counted(*columns: Any) -> Select[*tuple[Any, ...]]:
    """Results that are ranked and not void."""
    return (
        select(*columns)
        .select_from(Result)
        .join(Table, Table.id == Result.table_id)
        .where(Result.season_id.is_not(None), Table.voided_at.is_(None))
    )


def step_of(result: type[Result], step: type[RatingStep] = RatingStep) -> ColumnElement[bool]:
    """Joins a result to the edition of its rating step that holds now."""
    other = aliased(RatingStep)
    edition = (
        select(func.max(other.edition))
        .where(other.result_id == result.id, Server.id == result.server_id)
        .where(other.edition <= Server.ratings_edition)
        .correlate(result)
        .scalar_subquery()
    )
    return (step.result_id == result.id) & (step.edition == edition)


async def size(session: AsyncSession, server_id: int) -> int:
    return await session.scalar(select(func.count()).where(Result.server_id == server_id)) or 0


async def debts(session: AsyncSession, server_id: int) -> Sequence[Debt]:
    """Oldest first."""
    query = select(Debt).where(Debt.server_id == server_id).order_by(Debt.id)
    return (await session.scalars(query)).all()


async def is_owed(session: AsyncSession, table_id: int) -> bool:
    return bool(await session.scalar(select(exists().where(Debt.table_id == table_id))))


async def has_reveal(session: AsyncSession, server_id: int, season: int | None) -> bool:
    """Whether a game of the season of this number still keeps its result back."""
    query = counted(Result.id).join(Season, Season.id == Result.season_id)
    query = query.where(Table.server_id == server_id, REVEALING, Season.number == season)
    return bool(await session.scalar(query.limit(1)))


async def take_debt(session: AsyncSession, debt: Debt) -> bool:
    """False if it has been paid meanwhile."""
    return bool(await session.scalar(delete(Debt).filter_by(id=debt.id).returning(Debt.id)))


async def of_table(session: AsyncSession, table_id: int) -> Sequence[Result]:
    query = select(Result).where(Result.table_id == table_id).order_by(Result.id)
    return (await session.scalars(query)).all()


async def of_season(session: AsyncSession, season: Season) -> Sequence[ResultLine]:
    """Without those of excluded members."""
    query = counted(
        *(Result.table_id, Result.ended_at, Result.game),
        *(Member.id, Member.name, Result.place, Result.bananas),
    ).join(Member, Member.id == Result.member_id)
    query = query.where(Result.member_id.not_in(excluded_ids(season.server_id)))
    rows = await session.execute(query.where(Result.season_id == season.id).order_by(Result.id))
    return [tuple(row) for row in rows]


async def payouts(session: AsyncSession, tables: Sequence[int]) -> dict[tuple[int, int], Payout]:
    """By table and member."""
    earlier, step = aliased(Result), aliased(RatingStep)
    before = (
        select(step.points)
        .select_from(earlier)
        .join(step, step_of(earlier, step))
        .where(earlier.member_id == Result.member_id, earlier.game == Result.game)
        .where(step.games == RatingStep.games - 1)
        .order_by(earlier.ended_at.desc())  # where it is soonest found
        .limit(1)
        .scalar_subquery()
    )
    figures = (Result.bananas, before, RatingStep.points, RatingStep.games)
    rows = await session.execute(
        counted(Result.table_id, Result.member_id, *figures)
        .outerjoin(RatingStep, step_of(Result))
        .where(Result.table_id.in_(tables))
    )
    return {(table, member): Payout(*rest) for table, member, *rest in rows}


async def voidable_tables(session: AsyncSession, server_id: int, most: int) -> Sequence[int]:
    """The newest games that count for a season or an event, newest first."""
    other = aliased(Result)
    is_last = ~exists().where(other.table_id == Result.table_id, other.id > Result.id)
    counts = Result.season_id.is_not(None) | exists().where(EventTable.table_id == Table.id)
    query = select(Result.table_id).join(Table, Table.id == Result.table_id)
    query = query.where(Result.server_id == server_id, is_last, counts, Table.voided_at.is_(None))
    return (await session.scalars(query.order_by(Result.id.desc()).limit(most))).all()


async def rated_tables_after(session: AsyncSession, result: Result, since: datetime) -> list[int]:
    """The games that were rated after this result's, of those that have ended since then."""
    query = counted(Result.table_id).where(
        Result.server_id == result.server_id, Result.game == result.game, Result.rated
    )
    query = query.where(Result.id > result.id, Result.ended_at >= since)
    return list(await session.scalars(query.distinct()))


async def meetings(
    session: AsyncSession, members: Collection[int], since: datetime
) -> Iterable[tuple[int, int, bool]]:
    """Each two of these in each ranked game, void or not, and whether it was paid in full."""
    other = aliased(Result)
    return await session.execute(
        select(Result.member_id, other.member_id, Table.paid_in_full)
        .join_from(Result, Table, Table.id == Result.table_id)
        .join(other, (other.table_id == Result.table_id) & (other.member_id > Result.member_id))
        .where(Result.member_id.in_(list(members)), other.member_id.in_(list(members)))
        .where(Result.ended_at >= since, Result.season_id.is_not(None))
    )


async def places(session: AsyncSession, member_id: int) -> Sequence[int]:
    """A member's places, oldest first."""
    query = counted(Result.place).where(Result.member_id == member_id).order_by(Result.id)
    return (await session.scalars(query)).all()


async def shared_places(session: AsyncSession, one: int, other: int) -> Sequence[tuple[int, int]]:
    theirs = aliased(Result)
    rows = await session.execute(
        counted(Result.place, theirs.place)
        .join(theirs, theirs.table_id == Result.table_id)
        .where(Result.member_id == one, theirs.member_id == other)
    )
    return [(first, second) for first, second in rows]


async def times_ahead(
    session: AsyncSession, table_id: int
) -> dict[tuple[int | None, int | None], int]:
    """How often each member at a table has finished ahead of each other, up to that game.

    Two who have met in no other game are left out.
    """
    theirs, here = aliased(Result), aliased(Result)
    members = select(here.member_id).where(here.table_id == table_id)
    last = select(func.max(here.id)).where(here.table_id == table_id).scalar_subquery()
    ahead = func.count().filter(Result.place < theirs.place)
    rows = await session.execute(
        counted(Result.member_id, theirs.member_id, ahead)
        .join(theirs, (theirs.table_id == Result.table_id) & (theirs.id != Result.id))
        .where(Result.member_id.in_(members), theirs.member_id.in_(members), Result.id <= last)
        .group_by(Result.member_id, theirs.member_id)
        .having(func.count() > 1)
    )
    return {(one, other): times for one, other, times in rows}


async def rated_after(session: AsyncSession, server_id: int, result_id: int) -> Sequence[Result]:
    query = counted(Result).where(
        Result.server_id == server_id, Result.rated, Result.id > result_id
    )
    return (await session.scalars(query.order_by(Result.id))).all()


async def ratings(
    session: AsyncSession, server_id: int, game: str, members: Sequence[int]
) -> dict[int, Rating]:
    query = select(Rating).where(Rating.server_id == server_id, Rating.game == game)
    query = query.where(Rating.member_id.in_(members))
    return {rating.member_id: rating for rating in await session.scalars(query)}


async def rewind_ratings(session: AsyncSession, results: Sequence[Result]) -> None:
    """Put their members' ratings back to how they stood before these, the newest of a server."""
    members = {result.member_id for result in results}
    ids = [result.id for result in results]
    await session.execute(delete(RatingStep).where(RatingStep.result_id.in_(ids)))
    await session.execute(delete(Rating).where(Rating.member_id.in_(members)))
    latest = select(func.max(Result.id)).join(RatingStep).where(Result.member_id.in_(members))
    latest = latest.group_by(Result.member_id, Result.game)
    columns = (
        *(Result.server_id, Result.game, Result.member_id),
        *(RatingStep.mu, RatingStep.sigma, RatingStep.points, RatingStep.games),
    )
    steps = select(*columns).join_from(Result, RatingStep, step_of(Result))
    steps = steps.where(Result.id.in_(latest.correlate(None)))
    await session.execute(insert(Rating).from_select([column.key for column in columns], steps))


async def rating_history(session: AsyncSession, member_id: int, game: str, most: int) -> list[int]:
    """The points after each of the last rated games, oldest first."""
    newest_first = await session.scalars(
        select(RatingStep.points)
        .join_from(Result, RatingStep, step_of(Result))
        .where(Result.member_id == member_id, Result.game == game)
        .order_by(Result.id.desc())
        .limit(most)
    )
    return list(newest_first)[::-1]
