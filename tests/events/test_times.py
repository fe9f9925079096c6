from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.events.when.times import FURTHEST, BadTime, Cause, read_start

ZONE = "Europe/Berlin"


def at(local, zone=ZONE):
    when = datetime.fromisoformat(local)
    return when.replace(tzinfo=when.tzinfo or ZoneInfo(zone)).astimezone(UTC)


NOW = at("2027-01-05 12:00")  # a Tuesday

SPELLINGS = {
    "2027-01-05 12:00": "now | jetzt | nu",
    "2027-01-05 12:15": "in einer Viertelstunde | om en kvart",
    "2027-01-05 12:30": """in 30 minutes | 30 min | in 30m | in half an hour | in 30 Minuten
        | in einer halben Stunde | om 30 minuter | om en halvtimme""",
    "2027-01-05 13:00": "in an hour | 1h | in einer Stunde | om en timme",
    "2027-01-05 13:30": "in 1h30m | in 1.5 hours | in 1 hour and 30 minutes | om 1,5 timmar",
    "2027-01-05 13:45": "in 1h45 | 1h45 | in 1 Stunde 45 | om 1 timme och 45 minuter",
    "2027-01-05 14:30": "in two and a half hours | in zweieinhalb Stunden | om 2 och en halv timme",
    "2027-01-06 00:00": "midnight | tonight at 12 | heute 24 Uhr | i kväll vid midnatt | 24:00",
    "2027-01-06 08:00": "in 20h | 20 hours from now | om 20 h",
    "2027-01-08 10:00": "fri 10am | 2027-01-08 10:00 | Freitagvormittag um zehn",
    "2027-01-08 19:45": """friday quarter to eight pm | Freitagabend viertel vor acht
        | Freitag abends dreiviertel 8 | fredagskväll kvart i åtta | fri seven forty-five pm""",
    "2027-01-08 19:30": """friday evening half past seven | fri half 7 pm | fri 7:30p
        | Freitag halb acht abends | Fr 19.30h | fre 19h30 | fredagkväll halv 8""",
    "2027-01-08 19:25": "fredag kväll fem i halv åtta | Freitagabend fünf vor halb acht",
    "2027-01-09 00:00": "friday midnight | Freitag um Mitternacht | fri 24:00 | sat 12am",
    "2027-01-09 01:00": "Freitag nachts um 1 | fredag natt kl 01:00 | friday night at one",
    "2027-01-22 20:00": """friday in 2 weeks 20:00 | the 22nd at 8pm | am 22. um 20 Uhr
        | den 22:a kl 20""",
    "2027-01-05 14:00": "in 2 hrs | in 2h | in zwei Stunden | in 2 Std | om två timmar",
    "2027-01-05 20:00": """20:00 | 8pm | 8 p.m. | 20 Uhr | kl 20 | 20.00 | today 20:00 | tue 20:00
        | tonight at 8 | tonight 8 | heute Abend um 8 | heute 20 Uhr | ikväll kl 8 | i kväll 20.00
        | idag 20:00 | 5 jan 20:00 | 5.1. 20:00""",
    "2027-01-06 09:00": """09:00 | 9am | morgen 09 Uhr | tomorrow morning at 9 am | tmrw 9am
        | morgen früh um 9 | Mittwoch morgens 9 Uhr | am Mittwoch am Morgen um 9
        | imorgon bitti kl 9 | ons 9 fm | wed 0900 | 9 am wednesday""",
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
        | fri 19:00 UTC | fri 2pm ET | fri 11am pacific time | 8 jan 20:00 CET | fri 21:00 gmt+2
        | fri 19:00 Europe/London | 2027-01-08T19:00Z | 2027-01-08T14:00:00-05:00
        | sat 0:30 UTC+5:30 | Friday, January 8, 2027, 20:00 (Europe/Berlin) | fri20:00 | fri 8pm!
        | 20.00 fredag | <t:1799434800> | <t:1799434800:F> | <t:1799434800:R>""",
    "2027-01-09 15:00": """sat 3pm | Sa 15 Uhr | Sonnabend 15 Uhr | lör 15:00 | lördag 15
        | saturday afternoon at 3 | Samstagnachmittag 3 Uhr | lordag eftermiddag klockan tre""",
    "2027-01-10 00:30": "sun 12:30am | So 0:30 | sön 00.30",
    "2027-01-11 18:00": "mon 18:00 | Mo 18 Uhr | mån 18:00",
    "2027-01-12 11:00": "tue 11:00 | Di 11 Uhr | tis 11:00 | in a week at 11:00",
    "2027-01-12 20:00": "next tuesday 20:00",
    "2027-01-15 20:00": """15/1 20:00 | 1/15 8pm | 01/15/2027 20:00 | 15-01-2027 20:00
        | 15.01 20.00 | friday next week 8pm | nächste Woche Freitag 20 Uhr
        | fre nästa vecka kl 20""",
    "2027-02-02 20:00": "2/2 20:00",
    "2027-03-08 20:00": "8 mar 20:00 | 8. März 20 Uhr | 8 mars kl 20",
    "2027-07-02 20:00": "2 July 8pm | 2.7. 20:00 | 2 juli 20:00 | 2 jul 2pm EST",
}
ON_A_MONDAY_EVENING = {
    "2027-01-04 19:30": "19h30 | in 1 hour 30 | in 1h30 | in an hour and a half | 1930",
    "2027-01-04 20:00": "20h | 20 h | today 8:00 | heute um 8 | 20.00",
    "2027-01-05 08:00": "08:00 | 8am | 08h",
    "2027-01-05 15:01": "15:01 | kl 15.01 | 15.01 Uhr | tomorrow 15.01 | tue 15.01",
    "2027-01-08 19:30": "fredag kl 19 30 | fri 1930 | fredag halv åtta på kvällen",
    "2027-01-08 20:00": "friday 19:00 UTC",
    "2027-01-08 20:30": "Freitag 20 Uhr 30 | fri 830pm",
    "2027-01-09 01:00": "friday night 1am",
    "2027-01-09 02:00": "fri 8pm EST",
}
CHOICES = {
    "2027-01-08 19:30, 2027-01-08 07:30": "friday at 7:30 | fri 730 | Freitag halb acht | fre 7.30",
    "2027-01-08 20:00, 2027-01-08 08:00": "fri 8:00 | fri at 8 | fri 8 | 8:00 am Freitag | Fr 8h",
    "2027-01-08 22:30, 2027-01-08 10:30": "friday at 10:30 | fredag halv elva",
    "2027-01-06 20:00, 2027-01-06 08:00": "morgen um 8 | morgen 8 Uhr | imorgon klockan åtta",
    "2027-01-05 21:00, 2027-01-06 09:00": "9:00",
    "2027-01-05 18:00, 2027-01-06 06:00": "6h",
    "2027-01-05 19:30, 2027-01-06 07:30": "7h30",
    "2027-02-03 20:00, 2027-03-02 20:00": "03/02 20:00 | 3/2 kl 20 | 03-02-2027 20:00",
    "2027-10-31 02:30+02:00, 2027-10-31 02:30+01:00": "2027-10-31 02:30",
}
REFUSALS = {
    Cause.UNREADABLE: """ | banana | 8 | 2027 | in 30 | march | march 20:00 | <t:soon> | next | at
        | fri 19:00-21:00 | fri 10:00-12:00 | fri 7 to 9 | in -2 hours | in half a day 20:00
        | next 20:00 | fri 20:00:30 | fri 20:00 UTC+25 | christmas 20:00""",
    Cause.IMPOSSIBLE: """25:00 | fri 20:61 | 30 feb 20:00 | 31 april 20:00 | 31.4. 20:00
        | 2027-13-01 20:00 | 13/13 20:00 | 29 feb 2027 20:00 | fri 1975""",
    Cause.CONTRADICTORY: """20:00 21:00 | fri sat 20:00 | sat 8 jan 20:00 | in 2 hours 20:00
        | tomorrow friday 20:00 | friday morning 8pm | fri 20:00 am | 8pm EST PST
        | fri 7-9pm""",
    Cause.MAYBE_DATE: "15.01 | 20.10 | 04.01 | fri 15.01 | 8 jan 2030",
    Cause.NO_TIME: """friday | tomorrow | tonight | morgen | på fredag | 2027-01-08 | 8.1. | jan 20
        | 8 januari | in 2 days | next week | 08.01.2027 | 8.1.27""",
    Cause.SKIPPED_HOUR: "2027-03-28 02:30 | 28. März 2 Uhr | 28 mars 02.15",
    Cause.PAST: """today 11:00 | yesterday 20:00 | gestern 20 Uhr | igår 20:00 | 5 minutes ago
        | vor einer Stunde | 2026-01-08 20:00 | 4 jan 20:00 | 5.1. 11:00 | 30.12. 20:00 | <t:0>
        | 30 dec 20:00 | heute Morgen 9 Uhr | 0001-01-01 00:00""",
    Cause.TOO_FAR: """2028-06-01 20:00 | 9999-12-31 23:59 | in 9000 hours | <t:1799434800000>
        | <t:99999999999999999999999>""",
}


def each(table):
    return [(typed.strip(), key) for key, line in table.items() for typed in line.split("|")]


def refusal(typed):
    with pytest.raises(BadTime) as refused:
        read_start(typed, ZONE, NOW)
    return refused.value


@pytest.mark.parametrize(("typed", "meant"), each(SPELLINGS))
def test_what_people_type_is_understood(typed, meant):
    start = read_start(typed, ZONE, NOW)
    assert (start, start.tzinfo) == (at(meant), UTC)


@pytest.mark.parametrize(("typed", "meant"), each(ON_A_MONDAY_EVENING))
def test_what_people_type_in_the_evening_is_understood(typed, meant):
    assert read_start(typed, ZONE, at("2027-01-04 18:00")) == at(meant)


@pytest.mark.parametrize(("typed", "meant"), each(CHOICES))
def test_where_two_readings_are_plausible_both_are_offered(typed, meant):
    bad = refusal(typed)
    assert (bad.cause, bad.readings) == (Cause.AMBIGUOUS, list(map(at, meant.split(", "))))


@pytest.mark.parametrize(("typed", "expected"), each(REFUSALS))
def test_a_refusal_names_its_cause(typed, expected):
    assert refusal(typed).cause == expected


@pytest.mark.parametrize("extra", ["Pizza", "not", "99"])
def test_no_word_or_digit_is_ignored(extra):
    for typed, _ in each(SPELLINGS):
        for text in (f"{typed} {extra}", f"{extra} {typed}"):
            assert refusal(text).word == extra or extra.isdigit(), text


def test_in_the_small_hours_the_night_is_still_yesterdays():
    for typed in ("tonight at 1", "friday night 1am"):
        assert read_start(typed, ZONE, at("2027-01-09 00:30")) == at("2027-01-09 01:00")


def test_a_long_text_is_refused_unread():
    assert refusal("fri 20:00" + " " * 100).cause == Cause.UNREADABLE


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
    except BadTime as bad:
        assert all(NOW <= start <= NOW + FURTHEST for start in bad.readings)
    else:
        assert NOW <= start <= NOW + FURTHEST
