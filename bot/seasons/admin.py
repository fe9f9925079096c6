"""Running a server's seasons: its settings, a season's end, and the crowning."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from sqlalchemy.ext.asyncio import AsyncSession

from bot.games import GAMES
from bot.refusals import Refused, Why
from bot.seasons import calendar, ledger
from bot.seasons.calendar import Cadence
from bot.seasons.leaderboards import PODIUM, Title, titles
from db import people, standings
from db.engine import Database
from db.schema import Member, Season, Server, Table
from db.standings import Line, Scope
from db.tables import Status

CROWNING_TRIES = 40  # about a month of them


@cache
def time_zones() -> Mapping[str, str]:
    """By their name in lower case."""
    return {zone.lower(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


@dataclass(frozen=True)
class Crowning:
    """What Discord has yet to hear about an ended season."""

    server: Server
    season: Season
    title: Title | None  # none if nobody won a banana
    podium: Sequence[Line]
    reigning: Sequence[Member]  # the newest title's champions, who should have the role
    role_holders: Sequence[Member]


class SeasonAdmin:
    def __init__(
        self, database: Database, clock: Callable[[], datetime], changed: Callable[[], None]
    ) -> None:
        self._database, self._clock, self._changed = database, clock, changed

    async def settings(self, server_id: int) -> Server | None:
        async with self._database.reading() as session:
            return await session.get(Server, server_id)

    async def memberships(self, user_id: int) -> Sequence[Member]:
        async with self._database.reading() as session:
            return await people.memberships(session, user_id)

    async def configure(self, server_id: int, **settings: Any) -> Server:
        """Set those of a server's columns that don't touch the calendar."""
        async with self._changing(server_id) as (_, server):
            for name, value in settings.items():
                setattr(server, name, value)
        return server

    async def set_calendar(
        self, server_id: int, cadence: Cadence | None = None, time_zone: str | None = None
    ) -> None:
        """The present season then runs to the end of the present month or quarter."""
        zone = time_zone and time_zones().get(time_zone.strip().lower().replace(" ", "_"))
        if time_zone is not None and not zone:
            raise Refused(Why.NO_SUCH_TIME_ZONE)
        async with self._changing(server_id) as (session, server):
            season = await calendar.running(session, server, self._clock())
            server.cadence, server.time_zone = cadence or server.cadence, zone or server.time_zone
            if season:
                season.ends_at = calendar.period(server, self._clock())[1]

    async def name_season(self, server_id: int, name: str) -> None:
        async with self._changing(server_id) as (session, server):
            season = await calendar.running(session, server, self._clock())
            season = season or calendar.begin(session, server, 1, self._clock())
            season.name = " ".join(name.split()) or None

    async def end_season(self, server_id: int, number: int) -> Season:
        """The number keeps a second press from ending the next season too."""
        async with self._changing(server_id) as (session, server):
            now = self._clock()
            season = await calendar.running(session, server, now)
            if season is None or season.number != number:
                raise Refused(Why.SEASON_ALREADY_ENDED)
            calendar.end(session, server, season, at=now, now=now)
        return season

    async def roll_over(self, server_id: int) -> None:
        async with self._changing(server_id) as (session, server):
            await calendar.running(session, server, self._clock())

    async def void(self, server_id: int, table_id: int) -> None:
        async with self._changing(server_id) as (session, _):
            table = await session.get(Table, table_id)
            if table is None or table.server_id != server_id:
                raise Refused(Why.NO_SUCH_TABLE)
            if table.status != Status.OVER:
                raise Refused(Why.STILL_RUNNING)
            if table.voided_at:
                raise Refused(Why.ALREADY_VOID)
            if not await ledger.void(session, table, self._clock()):
                raise Refused(Why.NOTHING_TO_VOID)

    async def rebuild(self, server_id: int) -> None:
        async with self._changing(server_id) as (session, _):
            await ledger.rebuild(session, server_id, list(GAMES))

    async def next_crowning(self, server_id: int) -> Crowning | None:
        async with self._database.reading() as session:
            due = [
                season
                for season in await standings.seasons(session, server_id)
                if season.crown_at and season.crown_at <= self._clock()
            ]
            if not due:
                return None
            season, hall = due[-1], await titles(session, server_id)
            podium = await standings.lines(
                session, Scope(server_id, season.number), numbers=range(1, PODIUM + 1)
            )
            return Crowning(
                server=await session.get_one(Server, server_id),
                season=season,
                title=next((title for title in hall if title.season is season), None),
                podium=list(podium.values()),
                reigning=hall[0].champions if hall else [],
                role_holders=await people.role_holders(session, server_id),
            )

    async def report_crowning(
        self, crowning: Crowning, *, announced: bool, roles: Mapping[int, int | None], done: bool
    ) -> None:
        """`roles` says which role each member whose role moved now holds."""
        async with self._changing(crowning.server.id) as (session, _):
            for member_id, role_id in roles.items():
                (await session.get_one(Member, member_id)).role_id = role_id
            season = await session.get_one(Season, crowning.season.id)
            season.crowned = announced
            season.failed_crownings = 0 if done else season.failed_crownings + 1
            if not done and season.failed_crownings < CROWNING_TRIES:
                wait = timedelta(seconds=min(15 * 2**season.failed_crownings, 24 * 3600))
                season.crown_at = self._clock() + wait
            elif season.crown_at == crowning.season.crown_at:
                season.crown_at = None

    @asynccontextmanager
    async def _changing(self, server_id: int) -> AsyncIterator[tuple[AsyncSession, Server]]:
        async with self._database.writing(server_id) as session:
            yield session, await people.ensure_server(session, server_id)
        self._changed()
