"""Game nights and cups, wired."""

from functools import partial
from typing import NamedTuple

from bot.core import Core
from bot.events import listeners, personal, restoring
from bot.events.dealer import Dealer
from bot.events.director import Director
from bot.events.organising import Organising
from bot.events.signups import SignUps
from bot.events.store import EventStore
from bot.events.terms import EVENT
from bot.people.feature import People
from bot.seasons.feature import Seasons
from bot.tables.feature import Tables
from db.queries.events import EVENTS


class Events(NamedTuple):
    store: EventStore
    sign_ups: SignUps
    organising: Organising


def set_up_events(core: Core, people: People, seasons: Seasons, tables: Tables) -> Events:
    store, corrections = EventStore(core.database, core.clock), listeners.Corrections(core.clock)
    organising = Organising(store, tables.store)
    dealer = Dealer(store, tables.factory, core.is_member)
    core.timer.watch(EVENTS, Director(store, tables.store, dealer).attend)
    core.outbox.listeners[EVENT] = listeners.message_fared
    core.after_restore.append(partial(restoring.show_all_anew, store))
    tables.store.ending_listeners.append(listeners.table_ended)
    seasons.corrections.table_listeners.append(corrections.of_table)
    seasons.corrections.exclusion_steps.append(corrections.of_member)
    people.servers.on_removal.append(organising.leave_server)
    people.privacy.features.append(personal.personal_data(store))
    return Events(store, SignUps(store), organising)
