"""What the seasons have to show: leaderboards, profiles and the hall of fame."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncSession

from bot.games import GAMES
from bot.refusals import Refused
from bot.seasons.refusals import SeasonRefusal
from db.engine import Database
from db.queries import ledger, people, standings
from db.queries.standings import Line, Scope
from db.schema import ALL_GAMES, ALL_TIME, Member, Rating, Season

PAGE = 10
PODIUM = 3
CHART_GAMES = 50


@dataclass(frozen=True)
class Leaderboard:
    """One page of one leaderboard, for one viewer."""

    scope: Scope
    season: Season | None  # none for all time, and before the first ranked game
    page: int  # from 1
    pages: int
    podium: Sequence[Line]
    lines: Sequence[Line]
    mine: Line | None


class Title(NamedTuple):
    """An ended season and its champions."""

    season: Season
    champions: Sequence[Member]
    bananas: int


class Rivalry(NamedTuple):
    """Games in which I finished ahead of someone, level, and behind."""

    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class Profile:
    """One member's record on one server."""

    season: Season
    this_season: Line | None
    all_time: Line
    ratings: dict[str, tuple[Rating, list[int]]]  # by game, with the recent points
    streak: int
    best_streak: int
    titles: Sequence[Season]
    rivalry: Rivalry | None
    excluded: bool  # then their ranks mean nothing


class Export(NamedTuple):
    """All of one season, for a spreadsheet."""

    season: Season
    lines: Sequence[Line]
    results: Sequence[ledger.ResultLine]


class Leaderboards:
    """Reads the standings, and changes nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def seasons(self, server_id: int) -> Sequence[Season]:
        """Newest first."""
        return await self._database.query(standings.seasons, server_id)

    async def shared_names(self, server_id: int) -> frozenset[str]:
        """The names that more than one member has."""
        return await self._database.query(people.shared_names, server_id)

    async def payouts(self, tables: Sequence[int]) -> dict[tuple[int, int], ledger.Payout]:
        """By table and member, for those of the games that count."""
        return await self._database.query(ledger.payouts, tables)

    async def leaderboard(
        self,
        server_id: int,
        viewer_id: int,
        *,
        season: int | None = None,
        game: str = ALL_GAMES,
        by_rating: bool = False,
        page: int = 1,
    ) -> Leaderboard:
        """`season` is a number, ALL_TIME, or None for the present one."""
        async with self._database.reading() as session:
            shown = await _season(session, server_id, season)
            number, ended_at = (shown.number, shown.ended_at) if shown else (ALL_TIME, None)
            scope = Scope(server_id, number, game, by_rating, ended_at)
            if by_rating and not game:
                scope = await _first_rated(session, scope)
            pages = max(1, ceil(await standings.count(session, scope) / PAGE))
            page = min(max(page, 1), pages)
            podium = range(1, PODIUM + 1)
            numbers = range((page - 1) * PAGE + 1, page * PAGE + 1)
            lines = await standings.lines(
                session, scope, numbers=[*podium, *numbers], user_id=viewer_id
            )
        return Leaderboard(
            scope,
            shown,
            page,
            pages,
            podium=[lines[number] for number in podium if number in lines],
            lines=[lines[number] for number in numbers if number in lines],
            mine=next((line for line in lines.values() if line.user_id == viewer_id), None),
        )

    async def profile(self, server_id: int, user_id: int, viewer_id: int) -> Profile | None:
        """None for someone with no ranked game here."""
        async with self._database.reading() as session:
            member = await people.member(session, server_id, user_id)
            scope = Scope(server_id, with_excluded=bool(member and member.excluded))
            all_time = await _line_of(session, scope, user_id)
            if all_time is None:
                return None
            me = all_time.member_id
            season = await _season(session, server_id, None)
            assert season is not None
            ratings = {}
            for game in GAMES:
                if rating := (await ledger.ratings(session, server_id, game, [me])).get(me):
                    history = await ledger.rating_history(session, me, game, CHART_GAMES)
                    ratings[game] = (rating, history)
            runs = [
                len(list(games)) if won else 0
                for won, games in groupby(await ledger.places(session, me), lambda at: at == 1)
            ]
            return Profile(
                season=season,
                this_season=await _line_of(session, scope._replace(season=season.number), user_id),
                all_time=all_time,
                ratings=ratings,
                streak=runs[-1],
                best_streak=max(runs),
                titles=[
                    title.season
                    for title in await titles(session, server_id)
                    if any(champion.id == me for champion in title.champions)
                ],
                rivalry=await _rivalry(session, server_id, viewer_id, me),
                excluded=scope.with_excluded,
            )

    async def hall_of_fame(self, server_id: int) -> tuple[Season | None, Sequence[Title]]:
        """The present season, and the ended ones that had a champion, newest first."""
        async with self._database.reading() as session:
            return await _season(session, server_id, None), await titles(session, server_id)

    async def titles(self, server_id: int, without: int | None = None) -> Sequence[Title]:
        return await self._database.query(titles, server_id, without)

    async def to_export(
        self, server_id: int, number: int | None
    ) -> tuple[Season, Season | None, int]:
        """The season asked for, the one that has results, and how many those are at most.

        If none is named and the present one is empty, that is the newest that is not.
        """
        async with self._database.reading() as session:
            asked = await _season(session, server_id, number)
            if asked is None:
                raise Refused(
                    SeasonRefusal.NO_SEASON_YET if number is None else SeasonRefusal.NO_SUCH_SEASON
                )
            for season in [asked] if number else await standings.seasons(session, server_id):
                if await standings.count(session, Scope(server_id, season.number)):
                    return asked, season, await ledger.size(session, server_id)
            return asked, None, 0

    async def export(self, season_id: int) -> Export:
        """Part of a long job."""
        async with self._database.reading() as session:
            season = await session.get_one(Season, season_id)
            lines = await standings.lines(session, Scope(season.server_id, season.number))
            return Export(season, list(lines.values()), await ledger.of_season(session, season))


async def titles(session: AsyncSession, server_id: int, without: int | None = None) -> list[Title]:
    """Newest first. A title is never stored, so voiding a game corrects it.

    `without` is a table, for the titles as they would be if it were void.
    """
    champions = await standings.champions(session, server_id, without=without)
    return [
        Title(season, [member for member, _ in best], bananas=best[0][1])
        for season in await standings.seasons(session, server_id)
        if season.ended_at and (best := champions.get(season.number))
    ]


async def _season(session: AsyncSession, server_id: int, number: int | None) -> Season | None:
    if number == ALL_TIME:
        return None
    for season in await standings.seasons(session, server_id):
        if number in (None, season.number):
            return season
    if number is not None:
        raise Refused(SeasonRefusal.NO_SUCH_SEASON)
    return None


async def _first_rated(session: AsyncSession, scope: Scope) -> Scope:
    """Ratings are of one game: the first in which anyone has one."""
    scopes = [scope._replace(game=game) for game in GAMES]
    for each in scopes:
        if await standings.count(session, each):
            return each
    return scopes[0]


async def _line_of(session: AsyncSession, scope: Scope, user_id: int) -> Line | None:
    lines = await standings.lines(session, scope, numbers=[], user_id=user_id)
    return next(iter(lines.values()), None)


async def _rivalry(
    session: AsyncSession, server_id: int, viewer_id: int, member_id: int
) -> Rivalry | None:
    viewer = await people.member(session, server_id, viewer_id)
    if viewer and viewer.id == member_id:
        return None
    games = await ledger.shared_places(session, viewer.id, member_id) if viewer else []
    return Rivalry(
        ahead=sum(mine < theirs for mine, theirs in games),
        level=sum(mine == theirs for mine, theirs in games),
        behind=sum(mine > theirs for mine, theirs in games),
    )
