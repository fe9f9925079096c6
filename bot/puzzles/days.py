"""When a puzzle's day begins and ends, and streaks of days."""

from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from db.schema import PuzzleAttempt, Server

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


TRIES = 3


class Tally(NamedTuple):
    """Puzzles solved on their own day, and runs of such days."""

    solved: int
    streak: int
    best: int


def is_finished(attempt: PuzzleAttempt) -> bool:
    return attempt.solved or attempt.misses >= TRIES


def tally(attempts: Sequence[PuzzleAttempt], today: date) -> Tally:
    """A streak stands until today's puzzle is failed, or its day is over."""
    days = {attempt.day for attempt in attempts if attempt.solved}
    # It may be tomorrow's, if they also play in another time zone.
    last = max([today - DAY, *(attempt.day for attempt in attempts if is_finished(attempt))])
    best = max((run_up_to(day, days) for day in days if day + DAY not in days), default=0)
    return Tally(len(days), run_up_to(last, days), best)
