"""Changing an event before its first game. The caller has checked who asks for it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.events import dates, facts
from bot.events.store import EventChange, EventStore
from bot.events.terms import CHECK_IN, LEAST_NOTICE, MOST_GAMES, EventRefusal, Repeat, Stage
from bot.games import GAMES
from bot.games.game import OptionValue
from bot.refusals import Refused, must_be_as_asked
from bot.tables.terms import Pace
from db.schema import Event


class Changes:
    """A change is for one date, unless it is `for_all`. Sign-ups stay."""

    def __init__(self, store: EventStore) -> None:
        self._store = store

    async def set(self, event_id: int, name: str, value: OptionValue, *, for_all: bool) -> None:
        """One of `facts.settings`."""
        async with self._changing(event_id) as change:
            event, was_live = change.event, facts.is_live(change.event)
            usual = {name: facts.settings(event)[name], **(event.usual or {})}
            if for_all or not event.repeat or usual[name] == value:
                del usual[name]
            event.usual = usual or None
            dates.apply(event, {name: value})
            change.happened.changed = True
            if facts.is_live(event) != was_live:
                _move(change, event.date)

    async def move(self, event_id: int, date: datetime, *, for_all: bool) -> None:
        async with self._changing(event_id) as change:
            event = change.event
            if date < change.now - LEAST_NOTICE:  # "now" was typed a moment ago
                raise Refused(EventRefusal.TIME_PASSED)
            if for_all or not event.repeat:
                event.first_date, event.moved_from = date, None
            else:
                event.moved_from = event.moved_from or event.date
            event.zone = event.server.time_zone
            _move(change, date)

    async def repeat(self, event_id: int, repeat: Repeat | None) -> None:
        """The series is counted anew from this date."""
        async with self._changing(event_id) as change:
            event = change.event
            if repeat != event.repeat:
                event.repeat, event.first_date = repeat, event.moved_from or event.date
                change.happened.changed = True
            if repeat is None:
                event.usual = event.moved_from = None
                for entry in event.entries:
                    entry.every_time = False

    async def off_their_hour(self, server_id: int) -> list[Event]:
        """Those that were planned in another time zone than the server has now."""
        now = self._store.clock()
        return [each for each in await self._store.open_on(server_id) if _is_off(each, now)]

    async def adopt_zone(self, server_id: int, zone: str, *, keep_hours: bool) -> None:
        """Either their local hour stays, or the moment does."""
        for planned in await self._store.open_on(server_id):
            async with self._store.changing(planned.id) as change:
                event = change.event
                must_be_as_asked(event.server.time_zone, zone)
                if keep_hours and _is_off(event, change.now):
                    _keep_hours(change)
                event.zone = zone

    @asynccontextmanager
    async def _changing(self, event_id: int) -> AsyncIterator[EventChange]:
        async with self._store.changing(event_id) as change:
            must_be_changeable(change.event)
            yield change


def must_be_changeable(event: Event) -> None:
    facts.must_be_open(event)
    if event.number:
        raise Refused(EventRefusal.EVENT_BEGUN)


def choices(event: Event) -> dict[str, Sequence[OptionValue]]:
    """The values that each setting but the name may have."""
    game = GAMES[event.game]
    own = {option.name: option.values for option in game.options}
    numbers = {"games": range(1, MOST_GAMES + 1), "size": game.seats}
    talk = {"talk": (True, False)} if game.talk_notation else {}
    return {**numbers, "pace": tuple(Pace), **talk, **own}


def date_at_its_hour(event: Event, now: datetime) -> datetime | None:
    """In the server's present zone. None if this date stays: it is too near, or would be."""
    date = _same_hour(event, event.date)
    is_planned = event.stage == Stage.SIGN_UP and not event.delay
    return date if is_planned and date != event.date and date >= now + LEAST_NOTICE else None


def _is_off(event: Event, now: datetime) -> bool:
    series_is_off = event.repeat and _same_hour(event, event.first_date) != event.first_date
    return event.stage != Stage.OVER and bool(series_is_off or date_at_its_hour(event, now))


def _same_hour(event: Event, when: datetime) -> datetime:
    local = when.astimezone(ZoneInfo(event.zone))
    return local.replace(tzinfo=ZoneInfo(event.server.time_zone)).astimezone(UTC)


def _keep_hours(change: EventChange) -> None:
    event = change.event
    event.first_date = _same_hour(event, event.first_date)
    event.moved_from = _same_hour(event, event.moved_from or event.date)
    if date := date_at_its_hour(event, change.now):
        _move(change, date)


def _move(change: EventChange, date: datetime) -> None:
    """Those who have checked in stay so, if the check-in for the new time would be open."""
    event, earliest = change.event, change.now + LEAST_NOTICE
    date = max(date, min(earliest, event.date) if event.date > change.now else earliest)
    change.happened.moved, change.happened.changed = date != event.date, True
    event.date, event.starts_at, event.delay = date, date, None
    is_near = facts.is_live(event) and date - change.now <= CHECK_IN
    if not (is_near and event.stage == Stage.CHECK_IN):
        event.stage = Stage.SIGN_UP
        for entry in event.entries:
            entry.here, entry.warm_up_id = not facts.is_live(event), None
    change.look_at(change.now)
