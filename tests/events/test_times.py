import pickle
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.events.times import FURTHEST, BadTime, Cause, next_date, read_start

ZONE = "Europe/Berlin"


def at(local, zone=ZONE):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)


NOW = at("2027-01-05 12:00")  # a Tuesday

SPELLINGS = {
    "2027-01-05 12:00": "now | jetzt | nu",
    "2027-01-05 12:15": "in einer Viertelstunde | om en kvart",
    "2027-01-05 12:30": """in 30 minutes | 30 min | in 30m | in half an hour | in 30 Minuten
        | in einer halben Stunde | om 30 minuter | om en halvtimme""",
    "2027-01-05 13:00": "in an hour | 1h | in einer Stunde | om en timme",
    "2027-01-05 13:30": "in 1h30m | in 1.5 hours | in 1 hour and 30 minutes | om 1,5 timmar",
    "2027-01-05 14:00": "in 2 hrs | in 2h | in zwei Stunden | in 2 Std | om två timmar",
    "2027-01-05 20:00": """20:00 | 8pm | 8 p.m. | 20 Uhr | kl 20 | 20.00 | today 20:00 | tue 20:00
        | tonight at 8 | tonight 8 | heute Abend um 8 | heute 20 Uhr | ikväll kl 8 | i kväll 20.00
        | idag 20:00 | 5 jan 20:00 | 5.1. 20:00""",
    "2027-01-06 09:00": "9:00 | 9am | morgen 9 Uhr | tomorrow morning at 9 am | tmrw 9am",
    "2027-01-06 12:00": "in 24 hours | tomorrow noon | 12pm",
    "2027-01-06 19:30": """tomorrow 7:30pm | 7.30 pm tomorrow | morgen 19:30 | morgen um 19.30 Uhr
        | imorgon 19.30 | i morgon klockan 19:30 | Mi 19:30 | ons 19:30 | wed 19:30""",
    "2027-01-07 20:00": """übermorgen 20 Uhr | i övermorgon kl 20 | in 2 days at 20:00 | Do 20:00
        | tor 20:00 | tors 20:00 | thurs 8pm""",
    "2027-01-08 12:00": "12:00 am Freitag | 12:00 am 8.1.",
    "2027-01-08 20:00": """fri 20:00 | FRIDAY  8PM | on Friday at 8pm | this friday 20:00 | fri 20
        | next friday 8pm | 8pm on friday | friday night at 8 | fri @ 20:00 | Friday, 20:00
        | Freitag 20 Uhr | am Freitag um 20 Uhr | Fr. 20:00 | Freitagabend 8 Uhr | Freitag 20h
        | nächsten Freitag 20:00 Uhr | fredag kl. 20.00 | på fredag kl 20 | fre 20.00
        | nästa fredag 20:00 | 2027-01-08 20:00 | 2027-01-08T20:00 | 2027-01-08 20:00:00
        | 2027-01-08 kl. 20.00 | 8.1. 20:00 | 8.1 20:00 | 08.01.2027 20:00 | 8.1.27 um 20 Uhr
        | 08.01. 20.00 | Fr, 8.1. 20 Uhr | jan 8 8pm | January 8th, 2027 at 8:00 PM
        | 8th of January 20:00 | fri 8 jan 20:00 | 8. Januar 20 Uhr | den 8 januari kl 20
        | Freitag, den 8. Januar 2027 um 20:00 | fredag 8:e januari 20.00 | 8 jan - 20:00
        | 20.00 fredag | <t:1799434800> | <t:1799434800:F> | <t:1799434800:R>""",
    "2027-01-09 15:00": "sat 3pm | Sa 15 Uhr | Sonnabend 15 Uhr | lör 15:00 | lördag 15",
    "2027-01-10 00:30": "sun 12:30am | So 0:30 | sön 00.30",
    "2027-01-11 18:00": "mon 18:00 | Mo 18 Uhr | mån 18:00",
    "2027-01-12 11:00": "tue 11:00 | Di 11 Uhr | tis 11:00 | in a week at 11:00",
    "2027-01-12 20:00": "next tuesday 20:00",
    "2027-01-15 20:00": "15/1 20:00 | 1/15 8pm | 01/15/2027 20:00 | 15-01-2027 20:00",
    "2027-02-02 20:00": "2/2 20:00",
    "2027-03-08 20:00": "8 mar 20:00 | 8. März 20 Uhr | 8 mars kl 20",
    "2027-07-02 20:00": "2 July 8pm | 2.7. 20:00 | 2 juli 20:00",
}
REFUSALS = {
    Cause.UNREADABLE: """ | banana | 8 | 2027 | in 30 | march | march 20:00 | 25:00 | fri 20:61
        | 13pm | 30 feb 20:00 | 31 april 20:00 | 31.4. 20:00 | 2027-13-01 20:00 | 13/13 20:00
        | fri 20:00 UTC | 8pm EST | tomorrow 8pm PST | 8 jan 20:00 CET | 2027-01-08 20:00+05:00
        | 20:00 21:00 | fri 19:00-21:00 | in 2 hours 20:00 | tomorrow midnight | <t:soon>
        | 29 feb 2027 20:00 | fri sat 20:00 | next | at""",
    Cause.AMBIGUOUS: """01/02 20:00 | 8/1 kl 20 | 01/02/2027 20:00 | 01-02-2027 20:00 | fri at 8
        | fri 8 | sat 8 jan 20:00 | 2027-10-31 02:30 | tonight at 12""",
    Cause.NO_TIME: """friday | tomorrow | tonight | morgen | på fredag | 2027-01-08 | 8.1. | jan 20
        | 8 januari | in 2 days | next week | 08.01.2027 | 8.1.27""",
    Cause.SKIPPED_HOUR: "2027-03-28 02:30 | 28. März 2 Uhr",
    Cause.PAST: """today 11:00 | yesterday 20:00 | gestern 20 Uhr | igår 20:00 | 5 minutes ago
        | vor einer Stunde | 2026-01-08 20:00 | 4 jan 20:00 | 5.1. 11:00 | 30.12. 20:00 | <t:0>
        | 30 dec 20:00 | heute Morgen 9 Uhr | 0001-01-01 00:00""",
    Cause.TOO_FAR: """2028-06-01 20:00 | 9999-12-31 23:59 | in 9000 hours | <t:1799434800000>
        | <t:99999999999999999999999>""",
}


def each(table):
    return [(typed.strip(), key) for key, line in table.items() for typed in line.split("|")]


def cause(typed, zone=ZONE, now=NOW):
    with pytest.raises(BadTime) as refusal:
        read_start(typed, zone, now)
    return refusal.value.cause


@pytest.mark.parametrize(("typed", "meant"), each(SPELLINGS))
def test_what_people_type_is_understood(typed, meant):
    start = read_start(typed, ZONE, NOW)
    assert (start, start.tzinfo) == (at(meant), UTC)


@pytest.mark.parametrize(("typed", "expected"), each(REFUSALS))
def test_a_refusal_names_its_cause(typed, expected):
    assert cause(typed) == expected


def test_a_long_text_is_refused_unread():
    assert cause("fri 20:00" + " " * 100) == Cause.UNREADABLE


def test_a_refusal_survives_the_way_back_from_a_worker():
    assert pickle.loads(pickle.dumps(BadTime(Cause.PAST))).cause is Cause.PAST


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles", "Asia/Kolkata"])
@pytest.mark.parametrize("hour", ["00:10", "23:50"])
def test_today_is_the_servers_day(zone, hour):
    now = at(f"2026-12-31 {hour}", zone)
    for typed in ("tomorrow 20:00", "fri 20:00", "1 jan 20:00", "1.1. 20:00"):
        assert read_start(typed, zone, now) == at("2027-01-01 20:00", zone)


def test_hours_are_counted_and_days_keep_the_clock_over_daylight_saving():
    now = at("2027-03-27 20:00")
    assert read_start("in 24 hours", ZONE, now) == at("2027-03-28 21:00")
    assert read_start("tomorrow 20:00", ZONE, now) == now + timedelta(hours=23)


WORDS = "in om 8 20 31 0 99999999999 . : / - fri jan uhr kl pm at next hours days years utc ² ٣ ago"


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*WORDS.split(), " "]), max_size=7), st.sampled_from(["", " "]))
@pytest.mark.slow
def test_any_text_is_a_start_in_the_coming_year_or_a_refusal(words, gap):
    try:
        start = read_start(gap.join(words), ZONE, NOW)
    except BadTime as refusal:
        assert refusal.cause in Cause
    else:
        assert NOW <= start <= NOW + FURTHEST


@pytest.mark.processes
def test_the_library_is_not_loaded_until_it_is_needed():
    code = "import sys, bot.events.times; sys.exit('dateparser' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("repeat", "dates"),
    [
        ("weekly", ["2027-03-19 20:00", "2027-03-26 20:00", "2027-04-02 20:00"]),
        ("weekly", ["2027-10-29 20:00", "2027-11-05 20:00"]),
        ("weekly", ["2027-03-21 02:30", "2027-03-28 03:30", "2027-04-04 02:30"]),
        ("weekly", ["2027-10-24 02:30", "2027-10-31 02:30", "2027-11-07 02:30"]),
        ("monthly", ["2027-01-31 20:00", "2027-02-28 20:00", "2027-03-31 20:00"]),
        ("monthly", ["2027-12-30 00:30", "2028-01-30 00:30", "2028-02-29 00:30"]),
    ],
)
def test_a_repeat_keeps_its_local_hour(repeat, dates):
    first, *later = map(at, dates)
    assert [next_date(first, repeat, ZONE, at(date)) for date in dates[:-1]] == later


def test_a_repeat_begins_with_its_first_date_and_passes_over_missed_ones():
    first = at("2027-01-08 20:00")
    assert next_date(first, "weekly", ZONE, NOW) == first
    assert next_date(first, "weekly", ZONE, at("2027-07-01 12:00")) == at("2027-07-02 20:00")


def test_an_unknown_repeat_is_named():
    with pytest.raises(ValueError, match="'daily'"):
        next_date(NOW, "daily", ZONE, NOW)
