"""Queries about results, and the sums and ratings that follow from them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Select, case, delete, func, insert, literal, select
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import aliased

from db.people import excluded_ids
from db.schema import (
    ALL_GAMES,
    ALL_TIME,
    Member,
    Rating,
    RatingStep,
    Result,
    Season,
    Standing,
    Table,
)


class Payout(NamedTuple):
    """What a game that counts did for one member, as the ledger has it now."""

    bananas: int
    rating_before: int | None  # none before their first rated game
    rating: int | None  # none if the game moved no ratings
    rated_games: int | None


def _counted(*columns: Any) -> Select[*tuple[Any, ...]]:
    """Results that are ranked and not void."""
    return (
        select(*columns)
        .select_from(Result)
        .join(Table, Table.id == Result.table_id)
        .where(Result.season_id.is_not(None), Table.voided_at.is_(None))
    )


async def of_table(session: AsyncSession, table_id: int) -> Sequence[Result]:
    query = select(Result).where(Result.table_id == table_id).order_by(Result.id)
    return (await session.scalars(query)).all()


async def of_season(session: AsyncSession, season: Season) -> Sequence[tuple[Result, Member]]:
    """Without those of excluded members."""
    query = _counted(Result, Member).join(Member, Member.id == Result.member_id)
    query = query.where(Result.member_id.not_in(excluded_ids(season.server_id)))
    rows = await session.execute(query.where(Result.season_id == season.id).order_by(Result.id))
    return [(result, member) for result, member in rows]


async def payouts(session: AsyncSession, tables: Sequence[int]) -> dict[tuple[int, int], Payout]:
    """By table and member."""
    earlier, step = aliased(Result), aliased(RatingStep)
    before = (
        select(step.points)
        .join(earlier, earlier.id == step.result_id)
        .where(earlier.member_id == Result.member_id, earlier.game == Result.game)
        .where(step.games == RatingStep.games - 1)
        .scalar_subquery()
    )
    figures = (Result.bananas, before, RatingStep.points, RatingStep.games)
    rows = await session.execute(
        _counted(Result.table_id, Result.member_id, *figures)
        .outerjoin(RatingStep, RatingStep.result_id == Result.id)
        .where(Result.table_id.in_(tables))
    )
    return {(table, member): Payout(*rest) for table, member, *rest in rows}


async def counted_tables(session: AsyncSession, server_id: int, most: int) -> Sequence[int]:
    """The newest games that count, newest first."""
    query = _counted(Result.table_id).where(Result.server_id == server_id)
    query = query.group_by(Result.table_id).order_by(func.max(Result.id).desc())
    return (await session.scalars(query.limit(most))).all()


async def rated_tables_after(session: AsyncSession, result: Result, since: datetime) -> list[int]:
    """The games that were rated after this result's, of those that have ended since then."""
    query = _counted(Result.table_id).where(
        Result.server_id == result.server_id, Result.game == result.game, Result.rated
    )
    query = query.where(Result.id > result.id, Result.ended_at >= since)
    return list(await session.scalars(query.distinct()))


async def most_meetings(
    session: AsyncSession, members: Sequence[int], since: datetime, *, full_pay_counts_as: int
) -> int:
    """The most ranked games that any two of these have shared, void ones included."""
    other = aliased(Result)
    counts = await session.scalars(
        select(func.sum(case((Table.paid_in_full, full_pay_counts_as), else_=1)))
        .select_from(Result)
        .join(Table, Table.id == Result.table_id)
        .join(other, (other.table_id == Result.table_id) & (other.member_id > Result.member_id))
        .where(Result.member_id.in_(members), other.member_id.in_(members))
        .where(Result.ended_at >= since, Result.season_id.is_not(None))
        .group_by(Result.member_id, other.member_id)
    )
    return max(counts, default=0)


async def places(session: AsyncSession, member_id: int) -> Sequence[int]:
    """A member's places, oldest first."""
    query = _counted(Result.place).where(Result.member_id == member_id).order_by(Result.id)
    return (await session.scalars(query)).all()


async def shared_places(session: AsyncSession, one: int, other: int) -> Sequence[tuple[int, int]]:
    theirs = aliased(Result)
    rows = await session.execute(
        _counted(Result.place, theirs.place)
        .join(theirs, theirs.table_id == Result.table_id)
        .where(Result.member_id == one, theirs.member_id == other)
    )
    return [(first, second) for first, second in rows]


async def sum_up_again(session: AsyncSession, server_id: int) -> None:
    """Replace a server's standings with sums over its ledger."""
    await session.execute(delete(Standing).where(Standing.server_id == server_id))
    wins = func.sum(case((Result.place == 1, 1), else_=0))
    for by_season in ([Season.number], []):
        for by_game in ([Result.game], []):
            sums = (
                _counted(
                    Result.server_id,
                    Season.number if by_season else literal(ALL_TIME),
                    Result.game if by_game else literal(ALL_GAMES),
                    Result.member_id,
                    func.sum(Result.bananas),
                    func.count(),
                    wins,
                )
                .join(Season, Season.id == Result.season_id)
                .where(Result.server_id == server_id)
                .group_by(Result.server_id, Result.member_id, *by_season, *by_game)
            )
            columns = ["server_id", "season", "game", "member_id", "bananas", "games", "wins"]
            await session.execute(insert(Standing).from_select(columns, sums))


async def rated_since(
    session: AsyncSession, server_id: int, game: str, result_id: int
) -> Sequence[Result]:
    query = _counted(Result).where(
        Result.server_id == server_id, Result.game == game, Result.rated, Result.id >= result_id
    )
    return (await session.scalars(query.order_by(Result.id))).all()


async def ratings(
    session: AsyncSession, server_id: int, game: str, members: Sequence[int] | None = None
) -> dict[int, Rating]:
    query = select(Rating).where(Rating.server_id == server_id, Rating.game == game)
    if members is not None:
        query = query.where(Rating.member_id.in_(members))
    return {rating.member_id: rating for rating in await session.scalars(query)}


async def rewind_ratings(session: AsyncSession, server_id: int, game: str, result_id: int) -> None:
    """Put a game's ratings back to how they stood before a result."""
    here = (Result.server_id == server_id) & (Result.game == game)
    later = select(Result.id).where(here, Result.id >= result_id)
    await session.execute(delete(RatingStep).where(RatingStep.result_id.in_(later)))
    await session.execute(delete(Rating).where(Rating.server_id == server_id, Rating.game == game))
    latest = select(func.max(Result.id)).join(RatingStep).where(here).group_by(Result.member_id)
    columns = (
        *(Result.server_id, Result.game, Result.member_id),
        *(RatingStep.mu, RatingStep.sigma, RatingStep.points, RatingStep.games),
    )
    steps = select(*columns).join(RatingStep).where(Result.id.in_(latest.correlate(None)))
    await session.execute(insert(Rating).from_select([column.key for column in columns], steps))


async def rating_history(session: AsyncSession, member_id: int, game: str, most: int) -> list[int]:
    """The points after each of the last rated games, oldest first."""
    newest_first = await session.scalars(
        select(RatingStep.points)
        .join(Result)
        .where(Result.member_id == member_id, Result.game == game)
        .order_by(Result.id.desc())
        .limit(most)
    )
    return list(newest_first)[::-1]
