"""How a date is announced, how it ends, and what the next one inherits."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events import facts
from bot.events.store import EventChange, changing_in
from bot.events.terms import CHECK_IN, LEAST_NOTICE, MISSES_TO_LAPSE, Out, Outcome, Stage
from bot.events.when.repeats import next_date
from bot.games.game import OptionValue
from db.queries import traces
from db.schema import Entry, Event, Server

LAST_OUTCOMES = (Outcome.CANCELLED, Outcome.PLACE_GONE)
NOT_HELD = (Outcome.SKIPPED, Outcome.TOO_LATE)  # so that nobody has missed it
# A next date is posted once the end of the one before is shown, or else after this long.
WAIT_FOR_PODIUM = timedelta(minutes=1)


@dataclass(frozen=True)
class Plan:
    """What all dates of an event share."""

    server_id: int
    channel_id: int
    name: str | None
    game: str
    options: Mapping[str, object]
    pace: str
    games: int
    size: int
    repeat: str | None
    first_date: datetime
    no_talk: bool = False


async def announce(session: AsyncSession, plan: Plan, now: datetime) -> Event:
    """The first date."""
    return (await _announce(session, Event(**asdict(plan)), plan.first_date, now)).event


async def _announce(
    session: AsyncSession,
    event: Event,
    date: datetime,
    now: datetime,
    regulars: Sequence[Entry] = (),
) -> EventChange:
    event.zone = (await session.get_one(Server, event.server_id)).time_zone
    event.date = event.starts_at = max(date, now + LEAST_NOTICE)
    event.number, event.seed = 0, secrets.randbits(48)
    is_near = facts.is_live(event) and date - now <= CHECK_IN
    event.stage = Stage.CHECK_IN if is_near else Stage.SIGN_UP
    session.add(event)
    await session.flush()
    async with changing_in(session, event.id, now) as change:
        event.entries += [_again(each, event) for each in regulars]
        change.happened.announced, change.happened.gathering = True, is_near
        # For a later date, a night calls the role only as its check-in opens.
        change.happened.role_called = date == event.first_date or not facts.is_live(event)
        change.look_at(now)
    return change


def apply(event: Event, settings: Mapping[str, OptionValue]) -> None:
    """Each is one of `facts.settings`."""
    for name, value in settings.items():
        if name in facts.options(event):
            event.options = {**event.options, name: value}
        elif name == "talk":
            event.no_talk = not value
        else:
            setattr(event, name, value)


async def end(change: EventChange, outcome: Outcome) -> None:
    """The one step for every ending. Tables that are still playing go on as ordinary games."""
    event = change.event
    event.stage, event.outcome, event.ended_at = Stage.OVER, outcome, change.now
    event.delay = None
    change.wake()
    await traces.lift_all(change.session, traces.Kind.REMOVED_FROM_EVENT, event.server_id, event.id)
    await crown(change)
    change.happened.ended_for = facts.coming(event)
    if event.repeat and outcome not in LAST_OUTCOMES:
        await _announce_next(change, event.repeat)
    event.entries = [each for each in event.entries if each.took_part]


async def crown(change: EventChange) -> None:
    event = change.event
    standings = facts.standings(event, await change.sittings()) if facts.has_podium(event) else []
    winners = {each.id for each in standings if each.rank == 1}
    for entry in event.entries:
        entry.won = entry.member_id in winners


async def _announce_next(change: EventChange, repeat: str) -> None:
    event, now = change.event, change.now
    later = Event(**{each.name: getattr(event, each.name) for each in fields(Plan)})
    apply(later, event.usual or {})
    after = max(event.moved_from or now, event.date, now)
    date = next_date(event.first_date, repeat, event.server.time_zone, after)
    messages = (await _announce(change.session, later, date, now, _regulars(change))).messages
    event.next_id = later.id
    for message in messages.rows:
        if message.channel_id:
            messages.send_at(message, now + WAIT_FOR_PODIUM)


def _regulars(change: EventChange) -> list[Entry]:
    """Those who come every time, unless this date was the last that they may miss."""
    regulars: list[Entry] = []
    for entry in change.event.entries:
        if entry.every_time and entry.member.name is not None:
            entry.missed = _missed_in_a_row(change.event, entry)
            (regulars if entry.missed < MISSES_TO_LAPSE else change.happened.lapsed).append(entry)
    return regulars


def _missed_in_a_row(event: Event, entry: Entry) -> int:
    if not facts.is_live(event):  # a cup has no check-in, and is missed by falling silent
        return entry.missed + 1 if entry.out == Out.SILENT else 0
    if entry.here or entry.took_part:
        return 0
    is_excused = event.outcome in NOT_HELD or entry.out == Out.REMOVED
    return entry.missed + (not is_excused)


def _again(entry: Entry, event: Event) -> Entry:
    return Entry(
        member=entry.member,
        member_id=entry.member_id,
        here=not facts.is_live(event),
        every_time=True,
        missed=entry.missed,
        sat_out=[],
    )
