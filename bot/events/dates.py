"""How a date is announced, how its people gather, and how it ends."""

import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events import facts
from bot.events.store import EventChange, changing_in
from bot.events.terms import CHECK_IN, Outcome, Stage
from bot.events.times import next_date
from db.queries import traces
from db.schema import Event

LAST_OUTCOMES = (Outcome.CANCELLED, Outcome.PLACE_GONE)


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


async def announce(session: AsyncSession, plan: Plan, date: datetime, now: datetime) -> Event:
    event = Event(**asdict(plan), date=date, starts_at=date, number=0, seed=secrets.randbits(48))
    is_near = facts.is_live(event) and date - now <= CHECK_IN
    event.stage = Stage.CHECK_IN if is_near else Stage.SIGN_UP
    session.add(event)
    await session.flush()
    async with changing_in(session, event.id, now) as change:
        change.happened.announced = True
        # For a later date, a night calls the role only as its check-in opens.
        change.happened.role_called = date == plan.first_date or not facts.is_live(event)
        change.look_at(now)
    return event


def gather(change: EventChange, until: datetime) -> None:
    """Ask those who have not said so whether they are here."""
    event = change.event
    event.stage, event.starts_at = Stage.CHECK_IN, until
    change.happened.gathering = True


async def end(change: EventChange, outcome: Outcome) -> None:
    """The one step for every ending. Tables that are still playing go on as ordinary games."""
    event = change.event
    event.stage, event.outcome, event.ended_at = Stage.OVER, outcome, change.now
    change.look_at(None)
    await traces.lift_all(change.session, traces.Kind.REMOVED_FROM_EVENT, event.server_id, event.id)
    await crown(change)
    change.happened.ended_for = facts.coming(event)
    event.entries = [each for each in event.entries if each.took_part]
    if event.repeat and outcome not in LAST_OUTCOMES:
        await _announce_next(change, event.repeat)


async def crown(change: EventChange) -> None:
    event = change.event
    standings = facts.standings(event, await change.sittings()) if facts.has_podium(event) else []
    winners = {each.id for each in standings if each.rank == 1}
    for entry in event.entries:
        entry.won = entry.member_id in winners


async def _announce_next(change: EventChange, repeat: str) -> None:
    event = change.event
    plan = Plan(**{each.name: getattr(event, each.name) for each in fields(Plan)})
    date = next_date(event.first_date, repeat, event.server.time_zone, max(event.date, change.now))
    await announce(change.session, plan, date, change.now)
