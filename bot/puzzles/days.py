"""Which date it is for a person, wherever they play, and for a server's daily post."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncSession

from db.queries import puzzles
from db.schema import Person, Server

DAY = timedelta(days=1)
TIME_TO_THINK = timedelta(hours=1)  # after midnight, for the first move of a try shown before it
WESTMOST, EASTMOST = "Etc/GMT+12", "Etc/GMT-14"


class Today(NamedTuple):
    """One person's. `cut_short` are the dates that a new zone has just shortened or skipped."""

    day: date
    zone: str
    cut_short: Sequence[date] = ()


async def today_of(
    session: AsyncSession, person: Person | None, server_id: int | None, now: datetime
) -> Today:
    """In their own zone, or else their first server's. `server_id` is where they are."""
    zones = await puzzles.zones(session, person.id) if person else []
    zone = (person and person.time_zone) or next(filter(None, zones), None)
    if zone is None:
        here = await session.get(Server, server_id) if server_id else None
        zone = here.time_zone if here else "UTC"
    if person is None:
        return Today(date_in(zone, now), zone)

    def offset(name: str) -> timedelta:
        return now.astimezone(ZoneInfo(name)).utcoffset() or timedelta()

    # Their date never goes back, unless a clock that was wrong has put it beyond every zone's.
    reached = min(person.puzzle_day or date.min, date_in(EASTMOST, now))
    day = max(date_in(zone, now), reached)
    # If no zone is stored for their streak, take the westmost that it may have gone by.
    before = person.puzzle_zone or min([zone, *(each or "UTC" for each in zones)], key=offset)
    if offset(before) >= offset(zone):
        return Today(day, zone)
    was = max(date_in(before, now), reached)
    return Today(day, zone, [was + each * DAY for each in range((day - was).days + 1)])


def date_in(zone: str, now: datetime) -> date:
    return now.astimezone(ZoneInfo(zone)).date()


def next_midnight(zone: str, now: datetime) -> datetime:
    return datetime.combine(date_in(zone, now) + DAY, time(), ZoneInfo(zone)).astimezone(UTC)


def is_past_everywhere(day: date, now: datetime) -> bool:
    return day < date_in(WESTMOST, now - TIME_TO_THINK)
