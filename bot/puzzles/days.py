"""When a puzzle's day begins and ends, and runs of days."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from db.schema import Server

DAY = timedelta(days=1)
FURTHEST_BEHIND = timedelta(hours=12)  # of all time zones, behind UTC


def today_in(server: Server | None, now: datetime) -> date:
    return now.astimezone(ZoneInfo(server.time_zone) if server else UTC).date()


def next_midnight(server: Server, now: datetime) -> datetime:
    tomorrow = today_in(server, now) + DAY
    return datetime.combine(tomorrow, time(), ZoneInfo(server.time_zone)).astimezone(UTC)


def is_past_everywhere(day: date, now: datetime) -> bool:
    return day < (now.astimezone(UTC) - FURTHEST_BEHIND).date()


def run_up_to(last: date, days: Collection[date]) -> int:
    """How many days in a row end with this one.

    >>> run_up_to(date(2026, 3, 1), {date(2026, 2, 26), date(2026, 2, 28), date(2026, 3, 1)})
    2
    """
    length = 0
    while last - length * DAY in days:
        length += 1
    return length
