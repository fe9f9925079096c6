"""The dates of a series."""

from calendar import monthrange
from datetime import UTC, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.events.terms import Repeat


def next_date(first: datetime, repeat: str, zone: str, after: datetime) -> datetime:
    """The earliest date of a series that is later than `after`, in UTC, at `first`'s local hour."""
    local = first.astimezone(ZoneInfo(zone))
    dates = (_later(local, Repeat(repeat), number).astimezone(UTC) for number in count())
    return next(date for date in dates if date > after)


def week_of_month(local: datetime) -> int:
    """Such as 2 for the second Friday. A fifth stands for the last."""
    return (local.day + 6) // 7


def _later(local: datetime, repeat: Repeat, number: int) -> datetime:
    if repeat == Repeat.WEEKLY:
        return local + timedelta(weeks=number)
    year, month = divmod(local.year * 12 + local.month - 1 + number, 12)
    first_weekday, length = monthrange(year, month + 1)
    if repeat == Repeat.DAY_OF_MONTH:
        day = min(local.day, length)
    else:
        days = range(1 + (local.weekday() - first_weekday) % 7, length + 1, 7)
        day = days[: week_of_month(local)][-1]
    return local.replace(year, month + 1, day, fold=0)
