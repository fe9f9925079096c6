"""Queries for leaderboards. They read the standings and never the ledger, whatever its size."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, null, select
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import aliased

from db.schema import ALL_GAMES, ALL_TIME, Member, Rating, Season, Standing


class Scope(NamedTuple):
    """One leaderboard."""

    server_id: int
    season: int = ALL_TIME
    game: str = ALL_GAMES
    by_rating: bool = False  # needs a game

    @property
    def standings(self) -> ColumnElement[bool]:
        return (
            (Standing.server_id == self.server_id)
            & (Standing.season == self.season)
            & (Standing.game == self.game)
        )


class Line(NamedTuple):
    rank: int
    member_id: int
    user_id: int
    name: str | None
    bananas: int
    games: int
    wins: int
    rating: int | None
    rated_games: int | None


def _ranked(scope: Scope) -> Select[*tuple[Any, ...]]:
    if scope.by_rating:
        score, member = Rating.points, Rating.member_id
    else:
        score, member = Standing.bananas, Standing.member_id
    wins = func.coalesce(Standing.wins, 0)
    query = select(
        func.row_number().over(order_by=(score.desc(), wins.desc(), member)).label("line"),
        func.rank().over(order_by=score.desc()).label("rank"),
        member.label("member_id"),
        func.coalesce(Standing.bananas, 0).label("bananas"),
        func.coalesce(Standing.games, 0).label("games"),
        wins.label("wins"),
        (Rating.points if scope.by_rating else null()).label("rating"),
        (Rating.games if scope.by_rating else null()).label("rated_games"),
    )
    if not scope.by_rating:
        return query.where(scope.standings)
    return (
        query.select_from(Rating)
        .outerjoin(Standing, scope.standings & (Standing.member_id == Rating.member_id))
        .where(Rating.server_id == scope.server_id, Rating.game == scope.game)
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
    where = scope.standings
    if scope.by_rating:
        where = (Rating.server_id == scope.server_id) & (Rating.game == scope.game)
    return await session.scalar(select(func.count()).where(where)) or 0


async def ranks(session: AsyncSession, scope: Scope, members: Sequence[int]) -> dict[int, int]:
    """By bananas, for those of the members who are on the board."""
    ahead = aliased(Standing)
    count_ahead = select(func.count()).where(
        ahead.server_id == scope.server_id,
        ahead.season == scope.season,
        ahead.game == scope.game,
        ahead.bananas > Standing.bananas,
    )
    query = select(Standing.member_id, 1 + count_ahead.scalar_subquery()).where(
        scope.standings, Standing.member_id.in_(members)
    )
    return dict((await session.execute(query)).all())


async def seasons(session: AsyncSession, server_id: int) -> Sequence[Season]:
    """Newest first."""
    query = select(Season).where(Season.server_id == server_id).order_by(Season.number.desc())
    return (await session.scalars(query)).all()


async def champions(session: AsyncSession, server_id: int) -> dict[int, list[tuple[Member, int]]]:
    """By season number: who has the most bananas, if anyone has one, and how many."""
    here = (Standing.server_id == server_id) & (Standing.game == ALL_GAMES)
    best = (
        select(Standing.season, func.max(Standing.bananas).label("bananas"))
        .where(here, Standing.season != ALL_TIME, Standing.bananas > 0)
        .group_by(Standing.season)
        .subquery()
    )
    rows = await session.execute(
        select(Standing.season, Member, Standing.bananas)
        .join(best, (best.c.season == Standing.season) & (best.c.bananas == Standing.bananas))
        .join(Member, Member.id == Standing.member_id)
        .where(here)
        .order_by(Member.id)
    )
    found: dict[int, list[tuple[Member, int]]] = {}
    for season, member, bananas in rows:
        found.setdefault(season, []).append((member, bananas))
    return found


async def of_members(
    session: AsyncSession, members: Sequence[int], seasons: Sequence[int]
) -> dict[tuple[int, int, str], Standing]:
    """By member, season and game."""
    query = select(Standing).where(Standing.member_id.in_(members), Standing.season.in_(seasons))
    return {(row.member_id, row.season, row.game): row for row in await session.scalars(query)}
