"""Running a server's seasons: their dates and names, and correcting their results."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.refusals import Refused
from bot.seasons import calendar, role, voiding
from bot.seasons.calendar import Cadence
from bot.seasons.corrections import Corrections
from bot.seasons.refusals import SeasonRefusal
from db.engine import Database
from db.queries import people, tables, traces
from db.queries.ledger import voidable_tables
from db.schema import Member, Season, Server, Table


class WouldEnd(Exception):
    """In the new time zone, the season's last day is already over."""

    def __init__(self, season: Season) -> None:
        super().__init__(season.number)
        self.season = season


class SeasonAdmin:
    """What moderators, and the calendar, do to a server's seasons."""

    def __init__(
        self, database: Database, clock: Callable[[], datetime], corrections: Corrections
    ) -> None:
        self._database, self._clock, self._corrections = database, clock, corrections

    async def set_calendar(
        self,
        server_id: int,
        cadence: Cadence | None = None,
        time_zone: str | None = None,
        name: str | None = None,
        *,
        ending: int | None = None,
    ) -> Season | None:
        """The name is for the present season, which is returned if the new zone has ended it.

        That raises `WouldEnd` and changes nothing, unless `ending` is the season's number.
        """
        async with self._changing(server_id) as (session, server):
            now = self._clock()
            season = await calendar.running(session, server, now)
            if ending and (season is None or season.number != ending):
                raise Refused(SeasonRefusal.SEASON_ALREADY_ENDED)
            cadence, zone = cadence or Cadence(server.cadence), time_zone or server.time_zone
            if season and not ending and calendar.is_over_in(zone, cadence, server, season, now):
                raise WouldEnd(
                    Season(number=season.number, name=season.name)
                )  # outlasts the rollback
            await calendar.change(session, server, cadence, zone, now)
            if name:
                season = season or calendar.begin(session, server, 1, now)
                season.name = " ".join(name.split()) or None
        return season if season and season.ended_at else None

    async def end_season(self, server_id: int, number: int) -> Season:
        """The number keeps a second press from ending the next season too."""
        async with self._changing(server_id) as (session, server):
            now = self._clock()
            season = await calendar.running(session, server, now)
            if season is None or season.number != number:
                raise Refused(SeasonRefusal.SEASON_ALREADY_ENDED)
            await calendar.end(session, server, season, at=now, now=now)
        return season

    async def roll_over(self, server_id: int) -> None:
        async with self._changing(server_id) as (session, server):
            await calendar.running(session, server, self._clock())

    async def voidable(self, server_id: int, most: int) -> Sequence[Table]:
        """The newest games that count, without their moves."""
        async with self._database.reading() as session:
            return await tables.listed(session, await voidable_tables(session, server_id, most))

    async def must_be_voidable(self, server_id: int, table_id: int) -> None:
        async with self._database.reading() as session:
            await voiding.must_be_voidable(session, server_id, table_id)

    async def void(self, server_id: int, table_id: int) -> None:
        await self._corrections.correct(server_id, void=table_id)

    async def exclude(self, server_id: int, user_id: int, name: str) -> None:
        """Their games are still entered, so that `include` can bring all of them back."""
        async with self._changing(server_id) as (session, _):
            member = await people.ensure_member(session, server_id, user_id, name)
            if member.excluded:
                raise Refused(SeasonRefusal.ALREADY_EXCLUDED)
            async with role.following_the_title(session, server_id, self._clock()):
                member.excluded = True
            rest = self._corrections.add(session, server_id, member_id=member.id)
        await self._corrections.attend(server_id, up_to=rest.id)

    async def include(self, server_id: int, user_id: int) -> None:
        async with self._changing(server_id) as (session, _):
            if await traces.lift(session, traces.Kind.EXCLUDED, user_id, server_id):
                return  # they have erased their data, and not played since
            member = await people.member(session, server_id, user_id)
            if member is None or not member.excluded:
                raise Refused(SeasonRefusal.NOT_EXCLUDED)
            async with role.following_the_title(session, server_id, self._clock()):
                member.excluded = False
            rest = self._corrections.add(session, server_id, member_id=member.id)
        await self._corrections.attend(server_id, up_to=rest.id)

    async def excluded(self, server_id: int) -> Sequence[Member]:
        return await self._database.query(people.excluded, server_id)

    async def rebuild(self, server_id: int) -> None:
        await self._corrections.correct(server_id)

    @asynccontextmanager
    async def _changing(self, server_id: int) -> AsyncIterator[tuple[AsyncSession, Server]]:
        async with self._database.writing(server_id) as session:
            yield session, await people.ensure_server(session, server_id)
