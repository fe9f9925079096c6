"""The words and digits of a time, in English, German and Swedish.

A text is cut into pieces, in every way that the rules below allow, and each piece fills in a part
of a `Said`. A way counts only if it uses up the whole text, and fills no part twice.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import tzinfo
from typing import Any, NamedTuple, TypeVar

from babel.dates import get_day_names, get_month_names

from bot.people.zones import unaccented, zone_in_a_time

T = TypeVar("T")


class Clock(NamedTuple):
    hour: int
    minute: int = 0  # negative in "quarter to eight"
    either_half: bool = False  # of the day, as in "8:00" but not "08:00"
    is_bare: bool = False  # a mere number, which is a time only beside a day


class Date(NamedTuple):
    year: int | None
    month: int | None
    day: int


class Said(NamedTuple):
    """One way to understand a text. Its parts may still contradict each other."""

    timestamp: int | None = None
    day: int | None = None  # 1 is tomorrow
    weekday: int | None = None
    next: str | None = None  # "weekday" or "week"
    date: Date | None = None
    is_iso: bool | None = None  # and so on the 24-hour clock
    clock: Clock | None = None
    is_pm: bool | None = None
    part: range | None = None  # the hours of a part of the day; those from 24 on are the next day's
    zone: tzinfo | None = None
    direction: int | None = None  # of the spans below
    weeks: float | None = None
    days: float | None = None
    hours: float | None = None
    minutes: float | None = None
    seconds: float | None = None


class Stuck(NamedTuple):
    """How far the best way came: to a word that no rule knows, or one that repeats a part."""

    word: int
    is_repeat: bool


Parts = Mapping[str, Any]  # of a `Said`
Rule = Callable[[re.Match[str]], Parts | None]
_RULES: list[tuple[re.Pattern[str], Rule]] = []

# A piece doesn't end inside a word or a number, but for the two halves of "Freitagabend".
_END = (
    r"(?:(?<![a-z])|(?![a-z])|(?=abend|(?:vor|nach)?mittag|nacht|morg[eo]n|kvall|natt))"
    r"(?:(?<!\d)|(?![:.]?\d))(?:\.(?!\d))?"
)
_GAP = re.compile(r"(?: [-–] |[ ,()!])*")


def parse(words: Iterable[str]) -> list[Said] | Stuck:
    text = unaccented(" ".join(words).lower())
    ways: list[Said] = []
    stuck: list[tuple[int, bool]] = []

    def go_on(start: int, said: Said) -> None:
        gap = _GAP.match(text, start)
        at = gap.end() if gap else start
        if at == len(text):
            ways.append(said)
            return
        stuck.append((at, False))
        for parts, end in _pieces(text, at):
            if all(getattr(said, name) is None for name in parts):
                go_on(end, said._replace(**parts))
            else:
                stuck.append((at, True))

    go_on(0, Said())
    if ways:
        return ways
    at, is_repeat = max(stuck)
    return Stuck(text.count(" ", 0, at), is_repeat)


def _pieces(text: str, at: int) -> Iterator[tuple[Parts, int]]:
    for pattern, rule in _RULES:
        if (found := pattern.match(text, at)) and (parts := rule(found)) is not None:
            yield parts, found.end()


def _rule(*patterns: str) -> Callable[[Rule], Rule]:
    """The function says which parts a match fills in, or None if it is no such piece after all."""

    def register(rule: Rule) -> Rule:
        for pattern in patterns:
            _RULES.append((re.compile(f"(?:{unaccented(pattern)}){_END}", re.ASCII), rule))
        return rule

    return register


def _means(pattern: str, **parts: object) -> None:
    _rule(pattern)(lambda _: parts)


def _meanings(spellings: Mapping[T, str]) -> dict[str, T]:
    return {
        unaccented(word): meaning
        for meaning, words in spellings.items()
        for word in words.split("|")
    }


def _names(of: Callable[..., Mapping[int, str]], languages: str = "en de sv") -> dict[str, int]:
    return {
        unaccented(name.lower().rstrip(".")): number
        for language in languages.split()
        for width in ("wide", "abbreviated")
        for number, name in of(width, locale=language).items()
    }


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_WEEKDAYS = _names(get_day_names) | _meanings(
    {1: "tues", 2: "weds", 3: "thur|thurs|tor", 5: "sonnabend"}
)
_MONTHS = _names(get_month_names) | _meanings({1: "jänner", 3: "mär|mrz|maerz", 9: "sept"})
_NUMBERS = _meanings(
    {
        1: "one|ein|eins|ett",
        2: "two|zwei|två",
        3: "three|drei|tre",
        4: "four|vier|fyra",
        5: "five|fünf|fem",
        6: "six|sechs|sex",
        7: "seven|sieben|sju",
        8: "eight|acht|åtta",
        9: "nine|neun|nio",
        10: "ten|zehn|tio",
        11: "eleven|elf|elva",
        12: "twelve|zwölf|tolv",
        15: "fifteen|fünfzehn|femton",
        20: "twenty|zwanzig|tjugo",
        30: "thirty|dreißig|dreissig|trettio",
        40: "forty|vierzig|fyrtio",
        45: "forty-five|fünfundvierzig|fyrtiofem",
        50: "fifty|fünfzig|femtio",
        90: "ninety|neunzig|nittio",
    }
)
_MONTH, _NUMBER = _any(_MONTHS), _any(_NUMBERS)


def _number(text: str) -> int:
    return _NUMBERS.get(text) or int(text)


# Days

_GERMAN = (
    rf"(?:{_any(_names(get_day_names, 'de'))}\b|[a-z]+(?:tag|abend|sten|enden)|morgen|\d\d?\.)"
)
# German "am" is "on", also in "12:00 am Freitag".
_means(rf"(?<!\d)(?<!\d )am|(?<= )am(?= {_GERMAN})")
_means(
    "on|this|the|coming|and|den|diese[mnr]?|kommende[nr]?|und|(?:nu )?på|denna|och|för(?= .* sedan)"
)
_means("yesterday|gestern|i ?går", day=-1)
_means("today|heute|i ?dag", day=0)
_means("tomorrow|tmrw?|(?<!am )morgen|i ?morgon|i ?morn", day=1)
_means("day after tomorrow|ue?bermorgen|(?:i ?)?övermorgon", day=2)
_means("next|nae?chste[nr]?|nästa", next="weekday")
_means("next week|(?:nae?chste|kommende) woche|nästa vecka", next="week")
_rule(rf"({_any(_WEEKDAYS)})(?:s(?=kväll)|(?<=dag)en)?")(
    lambda found: {"weekday": _WEEKDAYS[found[1]]}
)
_rule(r"<t:(-?\d+)(?::[a-z])?>")(lambda found: {"timestamp": int(found[1])})

# Dates

_DAY, _ORDINAL, _YEAR = r"(?P<day>\d\d?)", r"(?:st|nd|rd|th|:?[ae]|\.)", r"(?P<year>20[2-9]\d)"
_NAMED = (
    rf"{_DAY}{_ORDINAL}? ?(?:of )?(?P<month>{_MONTH})\.?",
    rf"(?P<month>{_MONTH})\.? ?(?:the )?{_DAY}{_ORDINAL}?",
)
_IN_DIGITS = (
    rf"{_DAY}(?P<mark>[-/.]) ?(?P<month>\d\d?)",
    rf"{_DAY}(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark)(?P<year> ?20[2-9]\d|\d\d(?:\d\d)?)",
)


@_rule(*_NAMED, *(f"{each},? {_YEAR}" for each in _NAMED), rf"{_DAY}{_ORDINAL}(?!\d)", *_IN_DIGITS)
def _date(found: re.Match[str]) -> Parts | None:
    year, month = found.groupdict().get("year"), found.groupdict().get("month")
    if month and month.isdigit() and not year and not 1 <= int(month) <= 12:
        return None  # "19.30"
    return {
        "date": Date(
            int(year) + 2000 * (len(year) == 2) if year else None,
            _MONTHS.get(month) or int(month) if month else None,
            int(found["day"]),
        )
    }


@_rule(r"(\d\d?)([-/])(\d\d?)(?:\2(\d\d(?:\d\d)?))?")
def _month_first(found: re.Match[str]) -> Parts:
    """With dots the day comes first everywhere. With slashes it depends on who is typing."""
    year = int(found[4]) + 2000 * (len(found[4]) == 2) if found[4] else None
    return {"date": Date(year, int(found[1]), int(found[3]))}


@_rule(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:t(?=\d))?")
def _year_first(found: re.Match[str]) -> Parts:
    return {"date": Date(*map(int, found.groups())), "is_iso": True}


# Times of day

_MORNING, _AFTERNOON, _EVENING, _NIGHT = range(12), range(12, 19), range(16, 28), range(17, 30)
_AFTER_A_GERMAN_DAY = r"(?:(?<=heute )|(?<=tag )|(?<=tag)|(?<=woch )|(?<=woch)|(?<=am ))"
_means(rf"(?:in the )?morning|morgens|frue?h|{_AFTER_A_GERMAN_DAY}morgen", part=_MORNING)
_means("vormittags?|morgon(?:en)?|bitti|förmiddag(?:en)?|fm", part=_MORNING)
_means("mittags?", part=range(11, 15))
_means("(?:in the )?afternoon|nachmittags?|eftermiddag(?:en)?", part=_AFTERNOON)
_means("(?:in the )?evening|abends?|kväll(?:en)?", part=_EVENING)
_means("(?:at )?night|nachts?|natt(?:en)?", part=_NIGHT)
_means("this afternoon|i eftermiddag", day=0, part=_AFTERNOON)
_means("this evening|i ?kväll", day=0, part=_EVENING)
_means("this morning", day=0, part=_MORNING)
_means("tonight|i ?natt", day=0, part=_NIGHT)
_means(rf"(?:(?<=\d)|(?!am {_GERMAN}))a\.?m", is_pm=False)
_means(r"p\.?m|(?<=\d)p|em", is_pm=True)

_AT = r"(?P<at>(?:at|@|um|ab|kl\.?|klockan|vid) ?)?"
_HOUR, _UNIT = rf"(?P<hour>\d\d?|{_NUMBER})", r"(?: ?(?P<unit>uhr|o['’]?clock|h))?"
_means(f"{_AT}(?:12 ?)?(?:noon|midday)|mittags?", clock=Clock(12))
_means(f"{_AT}(?:12 ?)?(?:midnight|mitternacht|midnatt)", clock=Clock(24))


@_rule(
    rf"{_AT}{_HOUR}{_UNIT}(?!\.? ?{_MONTH}\b)",
    rf"{_AT}{_HOUR}(?P<mark>[:.h ]| ?uhr ?|)(?P<minute>\d\d|(?<= ){_NUMBER})(?::00)?{_UNIT}",
)
def _clock(found: re.Match[str]) -> Parts:
    minute, mark = found.groupdict().get("minute"), found.groupdict().get("mark")
    hour, is_padded = _number(found["hour"]), found["hour"].startswith("0")
    marks = {found["unit"], mark} - {None, ""}
    # Nobody starts a game night at "11:00" and means 23:00, but "at 11" may.
    latest = 10 if minute or found["unit"] == "uhr" else 11
    may_be_a_span = marks == {"h"} and hour < 5 and not is_padded
    is_a_number = not marks and (not minute or re.fullmatch(_YEAR, found[0]) is not None)
    return {
        "clock": Clock(
            hour,
            _number(minute or "0"),
            either_half=1 <= hour <= latest and not is_padded,
            is_bare=not found["at"] and (is_a_number or may_be_a_span),
        )
    }


# Before a German or Swedish hour they count towards it: "halb acht" is 7:30, "half eight" 8:30.
_FRACTIONS = _meanings({30: "half|half past", -30: "halb|halv", -45: "viertel", -15: "dreiviertel"})
_BY = rf"(?P<by>(?:a )?quarter|viertel|kvart|{_NUMBER}|\d\d?(?! to))"  # "7 to 9" is no minute
_SIGN = "(?:(?P<after>past|nach|över)|to|vor|i)"


@_rule(rf"{_AT}(?=\w+ )(?:{_BY} {_SIGN} )?(?:(?P<fraction>{_any(_FRACTIONS)}) ?)?{_HOUR}{_UNIT}")
def _spoken(found: re.Match[str]) -> Parts | None:
    by, fraction, hour = found["by"] or "0", found["fraction"], _number(found["hour"])
    minutes = _number(by) if by.isdigit() or by in _NUMBERS else 15
    if not (minutes or fraction) or minutes >= 30 or not 1 <= hour <= 12:
        return None
    minute = (minutes if found["after"] else -minutes) + _FRACTIONS.get(fraction, 0)
    return {"clock": Clock(hour, minute, either_half=True)}


@_rule(
    r"(?P<zone>(?:utc|gmt) ?[-+−] ?\d\d?(?::?\d\d)?|[a-z]+(?:/[-+\w]+)*)(?: time)?",
    r"(?P<zone>(?:(?<=\d)\+|(?<=t\d\d:\d\d)-|(?<=t\d\d:\d\d:00)-)\d\d:?\d\d|(?<=\d)z)",
)
def _zone(found: re.Match[str]) -> Parts | None:
    zone = zone_in_a_time("utc" if found["zone"] == "z" else found["zone"])
    return {"zone": zone} if zone else None


# Spans

_UNITS = _meanings(
    {
        ("weeks", 1): "w|week|weeks|woche|wochen|vecka|veckor",
        ("days", 1): "d|day|days|tag|tage|tagen|dag|dagar|dygn",
        ("hours", 1): "h|hr|hrs|hour|hours|std|stunde|stunden|tim|timme|timmar",
        ("minutes", 1): "m|min|mins|minute|minutes|minuten|minut|minuter",
        ("minutes", 15): "quarter of an hour|viertelstunde|kvart",
        ("minutes", 30): "halvtimme",
        ("minutes", 45): "dreiviertelstunde",
        ("seconds", 1): "sec|secs|seconds|sek|sekunden|sekunder",
    }
)
_COUNTS = _NUMBERS | _meanings(
    {
        0.5: "half|half an|a half|einer halben|en halv",
        1: "a|an|eine|einer|einem|en",
        1.5: "anderthalb",
    }
)
_A_HALF = r" and a half| och en halv| ?einhalb"
_SPAN = (
    rf"(?P<count>\d+(?:[.,]\d+)?|{_any(_COUNTS)})(?P<half>{_A_HALF})?"
    rf"(?: |(?<=\d))(?P<unit>{_any(_UNITS)})"
)
_means("(?:right )?now|jetzt|sofort|nu", seconds=0)
_means("in|om|from now", direction=1)
_means("ago|vor|sedan", direction=-1)


@_rule(_SPAN, rf"{_SPAN}(?:(?P<more>{_A_HALF})|(?: and| und| och)? ?(?P<minutes>[0-5]?\d))")
def _span(found: re.Match[str]) -> Parts | None:
    typed, (unit, size), groups = found["count"], _UNITS[found["unit"]], found.groupdict()
    count = _COUNTS.get(typed) or float(typed.replace(",", "."))
    is_like_a_clock = found["unit"] == "h" and (13 <= count < 24 or re.match(r"0\d", typed))
    if is_like_a_clock and not re.search(r"\b(?:in|om) ", found.string[: found.start()]):
        return None
    count += 0.5 * bool(found["half"] or groups.get("more"))
    if minutes := groups.get("minutes"):
        return {"hours": count, "minutes": int(minutes)} if unit == "hours" else None
    return {unit: count * size}
