"""Queries for leaderboards. None goes through the ledger, whatever its size."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, null, select
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import aliased

from db.queries.ledger import step_of
from db.queries.people import excluded_ids
from db.schema import ALL_GAMES, ALL_TIME, Member, Rating, RatingStep, Result, Season, Standing


class Scope(NamedTuple):
    """One leaderboard."""

    server_id: int
    season: int = ALL_TIME
    game: str = ALL_GAMES
    by_rating: bool = False  # needs a game
    ended_at: datetime | None = None  # an ended season has the ratings of that time
    with_excluded: bool = False

    @property
    def standings(self) -> ColumnElement[bool]:
        return (
            (Standing.server_id == self.server_id)
            & (Standing.season == self.season)
            & (Standing.game == self.game)
        )


class Line(NamedTuple):
    """One member's row on a leaderboard."""

    rank: int
    member_id: int
    user_id: int
    name: str | None
    bananas: int
    games: int
    wins: int
    rating: int | None
    rated_games: int | None


def _figures(scope: Scope) -> Select[*tuple[Any, ...]]:
    """Who is on a leaderboard, with the columns of a `Line`."""
    skill = RatingStep if scope.ended_at else Rating
    todays = scope.by_rating and not scope.ended_at
    member = Rating.member_id if todays else Standing.member_id
    query = select(
        member.label("member_id"),
        func.coalesce(Standing.bananas, 0).label("bananas"),
        func.coalesce(Standing.games, 0).label("games"),
        func.coalesce(Standing.wins, 0).label("wins"),
        (skill.points if scope.by_rating else null()).label("rating"),
        (skill.games if scope.by_rating else null()).label("rated_games"),
    )
    if not scope.with_excluded:
        query = query.where(member.not_in(excluded_ids(scope.server_id)))
    if todays:
        return (
            query.select_from(Rating)
            .outerjoin(Standing, scope.standings & (Standing.member_id == Rating.member_id))
            .where(Rating.server_id == scope.server_id, Rating.game == scope.game)
        )
    query = query.select_from(Standing).where(scope.standings)
    if scope.by_rating:
        last = aliased(Result)
        query = query.join(last, last.id == _last_rated(scope)).join(RatingStep, step_of(last))
    return query


def _last_rated(scope: Scope) -> ColumnElement[int]:
    """The result that gave a standing's member the rating with which they ended the season."""
    step = aliased(RatingStep)
    return (
        select(Result.id)
        .join(step, step.result_id == Result.id)
        .join(Season, Season.id == Result.season_id)
        .where(Result.member_id == Standing.member_id, Result.ended_at <= scope.ended_at)
        .where(Season.number <= scope.season, Result.game == scope.game)
        .order_by(Result.ended_at.desc(), Result.id.desc())
        .limit(1)
        .correlate(Standing)
        .scalar_subquery()
    )


def _ranked(scope: Scope) -> Select[*tuple[Any, ...]]:
    figures = _figures(scope).subquery().c
    best_first = (figures.rating if scope.by_rating else figures.bananas).desc()
    order = (best_first, figures.wins.desc(), figures.member_id)
    return select(
        func.row_number().over(order_by=order).label("line"),
        func.rank().over(order_by=best_first).label("rank"),
        *figures,
    )


async def lines(
    session: AsyncSession,
    scope: Scope,
    *,
    numbers: Sequence[int] | None = None,
    user_id: int | None = None,
) -> dict[int, Line]:
    """The lines with these numbers (from 1) and this person's, or all; by their number."""
    ranked = _ranked(scope).subquery()
    number, rank, member_id, *figures = ranked.c
    query = select(number, rank, member_id, Member.user_id, Member.name, *figures).join(
        Member, Member.id == member_id
    )
    if numbers is not None:
        query = query.where(number.in_(numbers) | (Member.user_id == user_id))
    return {row[0]: Line(*row[1:]) for row in await session.execute(query.order_by(number))}


async def count(session: AsyncSession, scope: Scope) -> int:
    return await session.scalar(select(func.count()).select_from(_figures(scope).subquery())) or 0


async def ranks(session: AsyncSession, scope: Scope, members: Sequence[int]) -> dict[int, int]:
    """By bananas, for those of the members who are on the board."""
    ahead, excluded = aliased(Standing), excluded_ids(scope.server_id)
    count_ahead = select(func.count()).where(
        ahead.server_id == scope.server_id,
        ahead.season == scope.season,
        ahead.game == scope.game,
        ahead.bananas > Standing.bananas,
        ahead.member_id.not_in(excluded),
    )
    query = select(Standing.member_id, 1 + count_ahead.scalar_subquery()).where(
        scope.standings, Standing.member_id.in_(members), Standing.member_id.not_in(excluded)
    )
    return dict((await session.execute(query)).all())


async def seasons(session: AsyncSession, server_id: int) -> Sequence[Season]:
    """Newest first."""
    query = select(Season).where(Season.server_id == server_id).order_by(Season.number.desc())
    return (await session.scalars(query)).all()


async def champions(
    session: AsyncSession, server_id: int, season: int | None = None, *, without: int | None = None
) -> dict[int, list[tuple[Member, int]]]:
    """By season number: who has the most bananas, if anyone has one, and how many.

    `without` is a table, whose bananas are left out.
    """
    bananas = Standing.bananas - _paid_by(without) if without else Standing.bananas
    here = (Standing.server_id == server_id) & (Standing.game == ALL_GAMES)
    here &= Standing.member_id.not_in(excluded_ids(server_id))
    if season is not None:
        here &= Standing.season == season
    best = (
        select(Standing.season, func.max(bananas).label("bananas"))
        .where(here, Standing.season != ALL_TIME, bananas > 0)
        .group_by(Standing.season)
        .subquery()
    )
    rows = await session.execute(
        select(Standing.season, Member, best.c.bananas)
        .select_from(Standing)
        .join(best, (best.c.season == Standing.season) & (best.c.bananas == bananas))
        .join(Member, Member.id == Standing.member_id)
        .where(here)
        .order_by(Member.id)
    )
    found: dict[int, list[tuple[Member, int]]] = {}
    for number, member, most in rows:
        found.setdefault(number, []).append((member, most))
    return found


def _paid_by(table_id: int) -> ColumnElement[int]:
    """What a table added to a standing."""
    return (
        select(func.coalesce(func.sum(Result.bananas), 0))
        .join_from(Result, Season, Season.id == Result.season_id)
        .where(Result.table_id == table_id, Result.member_id == Standing.member_id)
        .where(Season.number == Standing.season)
        .correlate(Standing)
        .scalar_subquery()
    )
