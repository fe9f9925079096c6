"""The tables, wired."""

from functools import partial
from random import SystemRandom
from typing import NamedTuple

from bot.core import Core
from bot.people.feature import People
from bot.people.privacy import PersonalData
from bot.seasons.feature import Seasons
from bot.tables import personal, restoring
from bot.tables.boards import TableDelivery
from bot.tables.clocks import Clocks
from bot.tables.creating import TableFactory
from bot.tables.departures import Departures
from bot.tables.finder import Finder
from bot.tables.holidays import Holidays
from bot.tables.invitations import Invitations
from bot.tables.kept_seats import release_all
from bot.tables.lobbies import Lobbies
from bot.tables.payments import Payments
from bot.tables.play import Play
from bot.tables.practice import Practice
from bot.tables.referee import Referee
from bot.tables.store import Store
from db.due import DEBTS, TURNS
from db.invitations import INVITATIONS
from db.schema import TABLE_OWNER


class Tables(NamedTuple):
    store: Store
    factory: TableFactory
    finder: Finder
    lobbies: Lobbies
    invitations: Invitations
    play: Play
    payments: Payments
    practice: Practice
    holidays: Holidays
    delivery: TableDelivery


def set_up_tables(core: Core, people: People, seasons: Seasons) -> Tables:
    store, timer = Store(core.database, core.clock), core.timer
    factory = TableFactory(store, SystemRandom(), core.settings.tables_per_server)
    tables = Tables(
        store,
        factory,
        Finder(store),
        Lobbies(store, factory),
        Invitations(store),
        Play(store),
        Payments(store, core.is_member),
        Practice(store, factory),
        Holidays(store),
        TableDelivery(store),
    )
    timer.clocks = Clocks(store)
    timer.watch(TURNS, Referee(store, core.turn_thinkers, core.thinkers, timer.could_move).attend)
    timer.watch(DEBTS, tables.payments.pay)
    timer.watch(INVITATIONS, tables.invitations.attend)
    store.ending_listeners.append(release_all)
    core.outbox.listeners[TABLE_OWNER] = tables.delivery.hear
    core.after_restore.append(partial(restoring.show_all_anew, store))
    seasons.corrections.table_listeners.append(store.show_as_it_is)

    departures = Departures(store, tables.lobbies, tables.play)
    people.servers.on_removal.append(departures.of_server)
    take_out = [tables.practice.erase, tables.invitations.forget, departures.of_person]
    people.privacy.features.append(
        PersonalData(personal.download, take_out, [personal.keep_removals])
    )
    return tables
