"""When an event starts: reading what its organiser typed, and finding a repeat's next date.

dateparser reads the words: weekdays, months, "tomorrow", "in two hours". Clock times and dates in
digits are read here, as it guesses at those: to it, "Freitag 20 Uhr" is the 20th at midnight.
"""

import re
from calendar import monthrange
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

if TYPE_CHECKING:
    from dateparser.date import DateDataParser  # type: ignore[import-untyped]

LONGEST = 100
FURTHEST = timedelta(days=366)
_RECENT = timedelta(days=30)  # a date so lately gone is a slip, and not meant for next year
_DAY = timedelta(days=1)
# Any moment will do to measure from. A span keeps the microsecond, and "tomorrow midnight" doesn't.
_ORIGIN = datetime.combine(date(2001, 1, 1), time(microsecond=1))

_TIMESTAMP = re.compile(r"<t:(-?\d+)(?::[a-z])?>")
_HOUR = r"(?<![\d.:/+-])(?P<hour>\d\d?)"
_MINUTE = r"[:.](?P<minute>\d\d)(?::00)?"
_CLOCKS = [
    re.compile(pattern)
    for pattern in (
        rf"{_HOUR}(?:{_MINUTE})? ?(?P<half>[ap])\.?m\b\.?",
        rf"{_HOUR}(?:{_MINUTE})? ?uhr\b",
        rf"\b(?:kl\.?|klockan|um) ?(?P<hour>\d\d?)(?:{_MINUTE})?\b",
        rf"{_HOUR}:(?P<minute>\d\d)(?::00)?(?: ?h)?\b",
        rf"{_HOUR}\.(?P<minute>\d\d)(?=(?: \D+)?$)",
        r"(?:\bat |@ ?)(?P<bare>)(?P<hour>\d\d?)\b",
    )
]
_DAY_AND_HOUR = re.compile(r"(?P<day>\D+) (?P<hour>\d\d?)(?P<bare>)h?")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?(\d{4}|\d\d)|\.)?")
_EVENING = re.compile(r"\b(?:(?:in the |på )?(?:evening|night|abends?|kväll(?:en)?))\b")
_NEXT = re.compile(r"\b(?:next|nächste[nr]?|nästa) (?!week|woche|vecka)")
_FILLERS = re.compile(
    r"\b(?:at|on|this|the|of|morning|am|um|ab|den|diesen|kommenden|på|nu på)\b|[,@]"
)
# Everyday words that dateparser lacks, and what it understands instead.
_SYNONYMS = {
    r"half an hour|einer halben stunde|en halvtimme": "30 min",
    r"einer viertelstunde|en kvart": "15 min",
    r"tonight|this evening|i ?kväll": "today evening",
    r"i ?övermorgon": "übermorgen",
    r"tor|thurs?": "thursday",
    r"tmrw?": "tomorrow",
    r"heute morgen": "heute",
    r"sonnabend": "samstag",
    r"am(?= (?:\w+tag|mittwoch|\d\d?\.))": "",  # German for "on", in "12:00 am Freitag"
    r"noon": "12:00",
    r"(\w+tag|mittwoch)abend": r"\1 abend",
    r"(\d{4}-\d\d-\d\d)t(\d\d)": r"\1 \2",
}


class Cause(StrEnum):
    """Why a start was refused."""

    UNREADABLE = "unreadable"
    AMBIGUOUS = "ambiguous"
    NO_TIME = "no-time"
    SKIPPED_HOUR = "skipped-hour"
    PAST = "past"
    TOO_FAR = "too-far"


class BadTime(ValueError):
    """What was typed is not one moment in the coming year."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


def read_start(typed: str, zone: str, now: datetime) -> datetime:
    """The moment, in UTC, that someone in this time zone means. Raises `BadTime`."""
    if len(typed) > LONGEST:
        raise BadTime(Cause.UNREADABLE)
    now = now.astimezone(UTC)
    text = " ".join(typed.lower().split())
    for words, known in _SYNONYMS.items():
        text = re.sub(rf"\b(?:{words})\b", known, text)
    try:
        start = _read(text, now.astimezone(ZoneInfo(zone)))
    except OverflowError:
        raise BadTime(Cause.TOO_FAR) from None
    if start < now:
        raise BadTime(Cause.PAST)
    if start > now + FURTHEST:
        raise BadTime(Cause.TOO_FAR)
    return start


def next_date(first: datetime, repeat: str, zone: str, after: datetime) -> datetime:
    """The earliest date of a series that is later than `after`, in UTC, at `first`'s local hour."""
    if repeat not in ("weekly", "monthly"):
        raise ValueError(f"An event repeats weekly or monthly, not {repeat!r}.")
    local = first.astimezone(ZoneInfo(zone))
    dates = (
        local + timedelta(weeks=number) if repeat == "weekly" else _months_on(local, number)
        for number in count(1)
    )
    start = first.astimezone(UTC)
    while start <= after:
        start = next(dates).astimezone(UTC)
    return start


def _months_on(local: datetime, months: int) -> datetime:
    year, month = divmod(local.year * 12 + local.month - 1 + months, 12)
    return local.replace(year, month + 1, min(local.day, monthrange(year, month + 1)[1]), fold=0)


def _read(text: str, now: datetime) -> datetime:
    if stamp := _TIMESTAMP.fullmatch(text):
        return datetime.fromtimestamp(0, UTC) + timedelta(seconds=int(stamp[1]))
    text, evening = _EVENING.subn("", text)
    words, clock = _split_clock(" ".join(text.split()), now.date(), evening=bool(evening))
    if clock is None:
        span, unit = _span(words)
        if unit == "time":
            return now.astimezone(UTC) + span
        _day(words, now.date(), now.date())  # a fault in the day is the one to name
        raise BadTime(Cause.NO_TIME if _plain(words) else Cause.UNREADABLE)

    earliest = now.date() + _DAY * (clock <= now.time())
    day = _day(words, now.date(), earliest)
    if day < now.date():
        raise BadTime(Cause.PAST)
    local = datetime.combine(day, clock, now.tzinfo)
    start, second = local.astimezone(UTC), local.replace(fold=1).astimezone(UTC)
    if start != second:
        raise BadTime(Cause.AMBIGUOUS if start < second else Cause.SKIPPED_HOUR)
    return start


def _split_clock(text: str, today: date, *, evening: bool) -> tuple[str, time | None]:
    """The words for the day, and the time of day if there is one."""
    for pattern in _CLOCKS:
        if found := pattern.search(text):
            return f"{text[: found.start()]} {text[found.end() :]}", _clock(found, evening=evening)
    # The number in "fri 20" is an hour, but not the one in "jan 20".
    if found := _DAY_AND_HOUR.fullmatch(text):
        day = _plain(_NEXT.sub("", found["day"]))
        if _span(day)[1] == "day" or _named_day(day, today):
            return found["day"], _clock(found, evening=evening)
    return text, None


def _clock(found: re.Match[str], *, evening: bool) -> time:
    parts = found.groupdict()
    hour, minute, half = int(parts["hour"]), int(parts.get("minute") or 0), parts.get("half")
    if hour > (12 if half else 23) or minute > 59:
        raise BadTime(Cause.UNREADABLE)
    if half:
        hour = hour % 12 + 12 * (half == "p")
    elif evening and 4 <= hour < 12:
        hour += 12
    elif (evening and hour <= 12) or ("bare" in parts and 1 <= hour < 12):
        raise BadTime(Cause.AMBIGUOUS)
    return time(hour, minute)


def _plain(words: str) -> str:
    return " ".join(_FILLERS.sub(" ", words).split()).strip(" -–")


def _day(words: str, today: date, earliest: date) -> date:
    """`earliest` is the first day that a weekday, or no word at all, can mean."""
    words, not_today = _NEXT.subn("", words)
    words = _plain(words)
    if not words:
        return earliest
    span, unit = _span(words)
    if unit in ("day", "week"):
        return today + span
    if re.search(r"\d", words):
        return _date(words, today)
    if weekday := _named_day(words, today + _DAY if not_today else earliest):
        return weekday
    raise BadTime(Cause.UNREADABLE)


def _date(words: str, today: date) -> date:
    """A day of a month, which must fall on the weekday before it, if there is one."""
    first, _, rest = words.partition(" ")
    weekday = None if re.search(r"\d", first) else _named_day(first, today)
    if weekday:
        words = rest
    read = _named_day if re.search(r"[^\W\d]{3}", words) else _day_in_digits
    day = read(words, today - _RECENT)
    if day is None:
        raise BadTime(Cause.UNREADABLE)
    if weekday and weekday.weekday() != day.weekday():
        raise BadTime(Cause.AMBIGUOUS)
    return day


def _day_in_digits(words: str, earliest: date) -> date | None:
    if found := _YEAR_FIRST.fullmatch(words):
        return _existing(*map(int, found.groups()))
    if not (found := _YEAR_LAST.fullmatch(words)):
        return None
    day, month, year = int(found[1]), int(found[3]), found[4]
    # With dots the day comes first everywhere. With slashes it depends on who is typing.
    if found[2] != "." and day != month:
        if max(day, month) <= 12:
            raise BadTime(Cause.AMBIGUOUS)
        month, day = sorted((day, month))
    if year:
        return _existing(int(year) + 2000 * (len(year) == 2), month, day)
    return _existing(earliest.year + ((month, day) < (earliest.month, earliest.day)), month, day)


def _existing(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _span(words: str) -> tuple[timedelta, str | None]:
    """How far off "tomorrow" or "in 2 hours" is, and if that is a "time", "day" or "week"."""
    found = _parser("relative-time", _ORIGIN).get_date_data(words)
    moment = found.date_obj
    if moment is None or moment.tzinfo or moment.microsecond != _ORIGIN.microsecond:
        return timedelta(), None
    return moment - _ORIGIN, found.period


def _named_day(words: str, earliest: date) -> date | None:
    """The first "friday" or "8 jan" from a day on."""
    eve = datetime.combine(earliest - _DAY, time(12))
    found = _parser("absolute-time", eve).get_date_data(words)
    moment: datetime | None = found.date_obj
    return moment.date() if moment and not moment.tzinfo and found.period == "day" else None


@lru_cache(maxsize=16)
def _parser(kind: str, base: datetime) -> "DateDataParser":
    from dateparser.date import DateDataParser  # slow to load, and seldom needed

    return DateDataParser(
        languages=["en", "de", "sv"],
        try_previous_locales=False,
        use_given_order=True,
        settings={
            "PARSERS": [kind],
            "RELATIVE_BASE": base,
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
        },
    )
