"""Game nights and cups, wired, with what they store about a person. Points outlast an erasure."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.core import Core
from bot.events import facts, listeners
from bot.events.changes import Changes
from bot.events.evening import director
from bot.events.evening.dealer import Dealer
from bot.events.evening.director import Director
from bot.events.evening.membership import Membership
from bot.events.organising import Organising
from bot.events.signups import SignUps
from bot.events.store import EventStore
from bot.events.terms import EVENT, Out
from bot.people.feature import People
from bot.people.privacy import PersonalData, Queries
from bot.seasons.feature import Seasons
from bot.tables.feature import Tables
from db.queries import events, traces
from db.queries.events import EVENTS
from db.queries.people import member_ids
from db.schema import Entry, Event


class Events(NamedTuple):
    store: EventStore
    sign_ups: SignUps
    organising: Organising
    changes: Changes


def set_up_events(core: Core, people: People, seasons: Seasons, tables: Tables) -> Events:
    store = EventStore(core.database, core.clock)
    membership = Membership(store, core.is_member)
    organising = Organising(store, tables.store, membership)
    dealer = Dealer(store, tables.store, tables.factory)
    core.timer.watch(EVENTS, Director(store, tables.store, membership, dealer).attend)
    core.outbox.listeners[EVENT] = listeners.message_fared
    core.after_restore.append(partial(director.show_all_anew, store))
    tables.store.ending_listeners.append(listeners.table_ended)
    seasons.corrections.table_listeners.append(partial(listeners.table_corrected, store))
    seasons.corrections.exclusion_steps.append(partial(listeners.member_excluded, store))
    people.servers.on_removal.append(organising.leave_server)
    take_out = [partial(_withdraw, store)]
    people.privacy.features.append(PersonalData(download, take_out, [_keep_removals]))
    return Events(store, SignUps(store, membership), organising, Changes(store))


def download(user_id: int) -> Queries:
    mine = Entry.member_id.in_(member_ids(user_id))
    about = select(Event.id, Event.server_id, Event.name, Event.game, Event.date, Event.outcome)
    return {
        "events": about.join(Event.entries).where(mine),
        "event_entries": select(Entry.__table__).where(mine),
    }


async def _withdraw(store: EventStore, user_id: int) -> None:
    for event_id in await store.database.query(events.entered_by, user_id):
        async with store.changing(event_id) as change:
            entry = facts.entry_of(change.event, user_id)
            if entry and entry.out != Out.REMOVED:
                entry.every_time = False
                change.take_out(entry, Out.WITHDREW)


async def _keep_removals(session: AsyncSession, user_id: int, _now: datetime) -> None:
    """Until that date is over."""
    query = select(Event.id, Event.server_id).join(Event.entries).where(Event.ended_at.is_(None))
    query = query.where(Entry.member_id.in_(member_ids(user_id)), Entry.out == Out.REMOVED)
    for event_id, server_id in (await session.execute(query)).all():
        await traces.keep(session, traces.Kind.REMOVED_FROM_EVENT, user_id, server_id, event_id)
