"""Running a server's seasons: their dates and names, and correcting their results."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import datetime
from functools import cache
from zoneinfo import available_timezones

from sqlalchemy.ext.asyncio import AsyncSession

from bot.games import GAMES
from bot.refusals import Refused, Why
from bot.seasons import calendar, ledger
from bot.seasons.calendar import Cadence
from db import people
from db.engine import Database
from db.schema import Season, Server, Table
from db.tables import Status


@cache
def time_zones() -> Mapping[str, str]:
    """By their name in lower case."""
    return {zone.lower(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


class SeasonAdmin:
    """What moderators, and the calendar, do to a server's seasons."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock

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
                calendar.schedule_end(session, server, season, self._clock())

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
            await calendar.end(session, server, season, at=now, now=now)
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

    @asynccontextmanager
    async def _changing(self, server_id: int) -> AsyncIterator[tuple[AsyncSession, Server]]:
        async with self._database.writing(server_id) as session:
            yield session, await people.ensure_server(session, server_id)
