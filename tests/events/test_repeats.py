"""The dates of a series."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.events.terms import Repeat
from bot.events.when.repeats import next_date

ZONE = "Europe/Berlin"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).astimezone(UTC)


@pytest.mark.parametrize(
    ("repeat", "dates"),
    [
        (Repeat.WEEKLY, ["2027-03-19 20:00", "2027-03-26 20:00", "2027-04-02 20:00"]),
        (Repeat.WEEKLY, ["2027-10-29 20:00", "2027-11-05 20:00"]),
        (Repeat.WEEKLY, ["2027-03-21 02:30", "2027-03-28 03:30", "2027-04-04 02:30"]),
        (Repeat.WEEKLY, ["2027-10-24 02:30", "2027-10-31 02:30", "2027-11-07 02:30"]),
        # The second Friday, the last Friday, and the first Saturday by the server's clock
        (Repeat.MONTHLY, ["2027-02-12 20:00", "2027-03-12 20:00", "2027-04-09 20:00"]),
        (
            Repeat.MONTHLY,
            ["2027-07-30 20:00", "2027-08-27 20:00", "2027-09-24 20:00", "2027-10-29 20:00"],
        ),
        (Repeat.MONTHLY, ["2027-12-04 00:30", "2028-01-01 00:30", "2028-02-05 00:30"]),
        # As earlier releases have stored it
        ("monthly", ["2027-01-31 20:00", "2027-02-28 20:00", "2027-03-31 20:00"]),
        ("monthly", ["2027-12-30 00:30", "2028-01-30 00:30", "2028-02-29 00:30"]),
    ],
)
def test_a_repeat_keeps_its_day_and_its_local_hour(repeat, dates):
    first, *later = map(at, dates)
    assert [next_date(first, repeat, ZONE, at(date)) for date in dates[:-1]] == later


def test_a_repeat_begins_with_its_first_date_and_passes_over_missed_ones():
    first = at("2027-01-08 20:00")
    assert next_date(first, "weekly", ZONE, at("2027-01-04 18:00")) == first
    assert next_date(first, "weekly", ZONE, at("2027-07-01 12:00")) == at("2027-07-02 20:00")
