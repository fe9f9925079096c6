"""`topbanana puzzle`: each day's position as a game record."""

import json
from datetime import UTC, date, datetime, timedelta

from bot.host import Problem
from bot.puzzles.daily import puzzle_of

MOST_DAYS = 3660


def print_puzzles(typed_date: str | None, days: int) -> int:
    first = datetime.now(UTC).date() if typed_date is None else _date(typed_date)
    if not 1 <= days <= MOST_DAYS:
        raise Problem(f"--days must be from 1 to {MOST_DAYS}, not {days}.")
    if (date.max - first).days < days - 1:
        raise Problem(f"There are no puzzles after {date.max}.")
    for number in range(days):
        day = first + timedelta(days=number)
        print(json.dumps({"date": str(day), **puzzle_of(day).record.to_json()}))
    return 0


def _date(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise Problem(f"--date must be a date written as YYYY-MM-DD, not {typed!r:.40}.") from None
