"""When seasons begin and end."""

from datetime import UTC, datetime
from enum import StrEnum
from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncSession

from bot.seasons import role
from db.due import SEASON_ENDS
from db.queries import standings
from db.schema import Season, Server


class Cadence(StrEnum):
    """How long a server's seasons last."""

    MONTHLY = "monthly"
    QUARTERLY = "quarterly"
    MANUAL = "manual"


MONTHS = {Cadence.MONTHLY: 1, Cadence.QUARTERLY: 3}


def period(server: Server, now: datetime) -> tuple[datetime, datetime | None]:
    """The calendar month or quarter around now, in the server's time zone."""
    length = MONTHS.get(Cadence(server.cadence))
    if length is None:
        return now, None
    zone = ZoneInfo(server.time_zone)
    local = now.astimezone(zone)
    first = (local.year * 12 + local.month - 1) // length * length
    start, end = (
        datetime(month // 12, month % 12 + 1, 1, tzinfo=zone).astimezone(UTC)
        for month in (first, first + length)
    )
    return start, end


async def running(session: AsyncSession, server: Server, now: datetime) -> Season | None:
    """The season that now belongs to, rolling over first if that is due."""
    seasons = await standings.seasons(session, server.id)
    if not seasons:
        return None
    season = seasons[0]
    if season.ends_at and season.ends_at <= now:
        return await end(session, server, season, at=season.ends_at, now=now)
    return season


def begin(session: AsyncSession, server: Server, number: int, now: datetime) -> Season:
    season = Season(server_id=server.id, number=number, began_at=now)
    schedule_end(session, server, season, now)
    session.add(season)
    return season


def schedule_end(session: AsyncSession, server: Server, season: Season, now: datetime) -> None:
    season.ends_at = period(server, now)[1]
    SEASON_ENDS.note(session, server.id, server.id, season.ends_at)


def _end_in(zone: str, server: Server, season: Season) -> datetime | None:
    """The midnight on which a season would end in another time zone: that of the same date."""
    if season.ends_at is None:
        return None
    local = season.ends_at.astimezone(ZoneInfo(server.time_zone))
    return local.replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)


def is_over_in(zone: str, cadence: str, server: Server, season: Season, now: datetime) -> bool:
    """Whether changing to this zone and cadence ends the season at once."""
    ends_at = _end_in(zone, server, season)
    return ends_at is not None and ends_at <= now and cadence != Cadence.MANUAL


async def change(
    session: AsyncSession, server: Server, cadence: str, zone: str, now: datetime
) -> None:
    """A new time zone moves the season's end by hours: it neither skips an end nor adds one."""
    season, same_cadence = await running(session, server, now), cadence == server.cadence
    ends_at = _end_in(zone, server, season) if season else None
    is_over = season and is_over_in(zone, cadence, server, season, now)
    server.cadence, server.time_zone = cadence, zone
    if season is None:
        return
    if is_over:
        await end(session, server, season, at=now, now=now)
    elif same_cadence:
        season.ends_at = ends_at
        SEASON_ENDS.note(session, server.id, server.id, ends_at)
    else:
        schedule_end(session, server, season, now)


async def end(
    session: AsyncSession, server: Server, season: Season, *, at: datetime, now: datetime
) -> Season:
    """End a season and return the next. Periods that the bot slept through get no season."""
    season.ended_at, season.ends_at = at, None
    await role.move(session, server.id, now, then_crown=season.number)
    following = begin(session, server, season.number + 1, now)
    following.began_at = max(at, period(server, now)[0])
    return following
