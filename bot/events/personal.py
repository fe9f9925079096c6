"""What events store about a person. Their points stay, as a former player's."""

from datetime import datetime
from functools import partial

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.events import facts
from bot.events.store import EventStore
from bot.events.terms import Out
from bot.people.privacy import PersonalData, Queries
from db.queries import events, traces
from db.queries.people import member_ids
from db.schema import Entry, Event


def personal_data(store: EventStore) -> PersonalData:
    return PersonalData(download, take_out=[partial(_withdraw, store)], erase=[_keep_removals])


def download(user_id: int) -> Queries:
    mine = Entry.member_id.in_(member_ids(user_id))
    about = select(Event.id, Event.server_id, Event.name, Event.game, Event.date, Event.outcome)
    return {
        "events": about.join(Event.entries).where(mine),
        "event_entries": select(Entry.__table__).where(mine),
    }


async def _withdraw(store: EventStore, user_id: int) -> None:
    entered = await store.database.query(events.entered_by, user_id)
    for event_id in entered:
        async with store.changing(event_id) as change:
            entry = facts.entry_of(change.event, user_id)
            if entry and entry.out != Out.REMOVED:
                change.take_out(entry, Out.WITHDREW)


async def _keep_removals(session: AsyncSession, user_id: int, _now: datetime) -> None:
    """Until that date is over."""
    query = select(Event.id, Event.server_id).join(Event.entries).where(Event.ended_at.is_(None))
    query = query.where(Entry.member_id.in_(member_ids(user_id)), Entry.out == Out.REMOVED)
    for event_id, server_id in (await session.execute(query)).all():
        await traces.keep(session, traces.Kind.REMOVED_FROM_EVENT, user_id, server_id, event_id)
