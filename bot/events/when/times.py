"""When an event starts: the moments that what its organiser typed can mean."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.events.when.grammar import Date, Said, Stuck, parse

LONGEST = 100
FURTHEST = timedelta(days=366)
_RECENT = timedelta(days=30)  # a date so lately gone is a slip, and not meant for next year
_HOUR, _HALF_A_DAY, _DAY = (timedelta(hours=hours) for hours in (1, 12, 24))


class Cause(StrEnum):
    """Why a start was refused. If each way to read it fails, the first of these is named."""

    AMBIGUOUS = "ambiguous"
    MAYBE_DATE = "maybe-date"
    NO_TIME = "no-time"
    SKIPPED_HOUR = "skipped-hour"
    PAST = "past"
    TOO_FAR = "too-far"
    CONTRADICTORY = "contradictory"
    IMPOSSIBLE = "impossible"
    UNREADABLE = "unreadable"


class BadTime(ValueError):
    """What was typed is not one moment in the coming year.

    `word` is the one that was not understood, and `readings` are moments to choose from.
    """

    def __init__(
        self, cause: Cause, word: str | None = None, readings: Sequence[datetime] = ()
    ) -> None:
        super().__init__(cause, word, readings)
        self.cause, self.word, self.readings = cause, word, readings


def read_start(typed: str, zone: str, now: datetime) -> datetime:
    """The moment, in UTC, that someone in this time zone means. Raises `BadTime`."""
    if len(typed) > LONGEST:
        raise BadTime(Cause.UNREADABLE)
    ways = parse(words := typed.split())
    if isinstance(ways, Stuck):
        raise BadTime(Cause.CONTRADICTORY if ways.is_repeat else Cause.UNREADABLE, words[ways.word])
    outcomes = [
        (said, outcome)
        for said in ways
        for outcome in _outcomes(said, now.astimezone(said.zone or ZoneInfo(zone)))
    ]
    readings = {found: said.date for said, found in outcomes if isinstance(found, datetime)}
    if not readings:
        raise BadTime(next(c for c in Cause if any(c == found for _, found in outcomes)))
    dates = {said.date for said, found in outcomes if said.date and found == Cause.NO_TIME}
    if dates - set(readings.values()):
        raise BadTime(Cause.MAYBE_DATE, readings=list(readings))
    if len(readings) > 1:
        raise BadTime(Cause.AMBIGUOUS, readings=list(readings))
    return next(iter(readings))


def read_choices(typed: str, zone: str, now: datetime) -> Sequence[datetime]:
    """For a caller that lets them choose, if it can mean more than one moment."""
    try:
        return [read_start(typed, zone, now)]
    except BadTime as bad:
        if bad.cause != Cause.AMBIGUOUS:
            raise
        return bad.readings


def _outcomes(said: Said, now: datetime) -> list[datetime | Cause]:
    """`now` is in the zone that it is read in."""
    try:
        found = [_from_now(said, now)] if _is_from_now(said) else list(_on_a_day(said, now))
    except BadTime as bad:
        return [bad.cause]
    except OverflowError:
        return [Cause.TOO_FAR]
    ahead = [(start, start - now) for start in found]
    return [
        Cause.PAST if span < timedelta() else Cause.TOO_FAR if span > FURTHEST else start
        for start, span in ahead
    ]


def _given(said: Said) -> set[str]:
    return {name for name, part in said._asdict().items() if part is not None}


def _is_from_now(said: Said) -> bool:
    return bool(_given(said) & {"timestamp", "hours", "minutes", "seconds"})


def _from_now(said: Said, now: datetime) -> datetime:
    """Hours are counted, whatever the clocks do meanwhile."""
    spans = _given(said) & {"weeks", "days", "hours", "minutes", "seconds"}
    if said.timestamp is not None and _given(said) == {"timestamp"}:
        return datetime.fromtimestamp(0, UTC) + timedelta(seconds=said.timestamp)
    if _given(said) - spans - {"direction"}:
        raise BadTime(Cause.CONTRADICTORY)
    span = timedelta(**{name: getattr(said, name) for name in spans})
    return now.astimezone(UTC) + span * (said.direction or 1)


def _on_a_day(said: Said, now: datetime) -> Iterator[datetime]:
    days, given = _days(said, now.date()), _given(said)
    is_placed = given & {"day", "weekday", "date", "part"}
    if said.clock is None:
        is_a_day = is_placed or given & {"next", "days", "weeks"}
        raise BadTime(Cause.NO_TIME if is_a_day and said.is_pm is None else Cause.UNREADABLE)
    if said.clock.is_bare and not is_placed and said.is_pm is None:
        raise BadTime(Cause.UNREADABLE)
    if days[-1] < now.date() - _DAY:
        raise BadTime(Cause.PAST)
    for since_midnight in _times(said):
        # In the small hours, "tonight" is still the night that began yesterday.
        is_tonight = said.day == 0 and since_midnight >= _DAY
        on_the_wall = [
            datetime.combine(day, time(), now.tzinfo) + since_midnight
            for day in ([days[0] - _DAY, *days] if is_tonight else days)
        ]
        local = next((each for each in on_the_wall if each > now), on_the_wall[-1])
        first, second = local.astimezone(UTC), local.replace(fold=1).astimezone(UTC)
        if first > second:
            raise BadTime(Cause.SKIPPED_HOUR)
        yield from (first, second)  # they differ in the hour that comes twice


def _times(said: Said) -> list[timedelta]:
    """Since the day's midnight, the evening first. In its night they pass 24 hours."""
    assert said.clock
    hour, minute, either_half, _ = said.clock
    written = timedelta(hours=hour, minutes=minute)
    if minute > 59 or written > _DAY:
        raise BadTime(Cause.IMPOSSIBLE)
    early = written % _HALF_A_DAY
    if said.part is None and said.is_pm is None:
        return [early + _HALF_A_DAY, early] if either_half and not said.is_iso else [written]
    halves = [early + half * _HALF_A_DAY for half in range(3)]
    times = [
        each
        for each in (halves if 1 <= hour <= 12 else [written, written + _DAY])
        if each // _HOUR in (said.part or range(24))
        and said.is_pm in (None, each % _DAY >= _HALF_A_DAY)
    ]
    if not times:
        raise BadTime(Cause.CONTRADICTORY)
    return times


def _days(said: Said, today: date) -> list[date]:
    """In order. The first on which the time is still to come is meant."""
    ahead = ((said.weeks or 0) * 7 + (said.days or 0)) * (said.direction or 1)
    lacks_its_noun = (said.direction and not ahead) or (
        said.next == "weekday" and said.weekday is None
    )
    if lacks_its_noun or ahead % 1:
        raise BadTime(Cause.UNREADABLE)
    named = {today + said.day * _DAY} if said.day is not None else set()
    if said.date:
        named.add(_date(said.date, today))
    if said.next == "week":
        named.add(
            today + (7 if said.weekday is None else 7 + said.weekday - today.weekday()) * _DAY
        )
    if ahead:
        # "Friday in two weeks" counts from the coming Friday.
        wait = 0 if said.weekday is None or ahead % 7 else (said.weekday - today.weekday()) % 7
        named.add(today + (ahead + wait) * _DAY)
    around = [today + each * _DAY for each in range(1 if said.next else -1, 8)]
    days = [day for day in named or around if said.weekday in (None, day.weekday())]
    if len(named) > 1 or not days:
        raise BadTime(Cause.CONTRADICTORY)
    return days


def _date(said: Date, today: date) -> date:
    """The first that fits, if it names no year or no month."""
    if said.year is not None:
        months, earliest = [(said.year, said.month or 0)], date.min
    elif said.month is not None:
        earliest = today - _RECENT
        months = [(earliest.year + later, said.month) for later in (0, 1)]
    else:
        this = today.year * 12 + today.month - 1
        months, earliest = [(each // 12, each % 12 + 1) for each in range(this, this + 3)], today
    for year, month in months:
        with suppress(ValueError):
            if (day := date(year, month, said.day)) >= earliest:
                return day
    raise BadTime(Cause.IMPOSSIBLE)
