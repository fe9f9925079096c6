"""The tables, wired."""

from functools import partial
from random import SystemRandom
from typing import NamedTuple

from bot.core import Core
from bot.people.feature import People
from bot.people.privacy import PersonalData
from bot.seasons.feature import Seasons
from bot.settings import Settings
from bot.tables import personal
from bot.tables.creating import TableFactory
from bot.tables.delivery import TableDelivery
from bot.tables.finder import Finder
from bot.tables.lobby.invitations import Invitations
from bot.tables.lobby.kept_seats import release_all
from bot.tables.lobby.lobbies import Lobbies
from bot.tables.notices.holidays import Holidays
from bot.tables.practice import Practice
from bot.tables.repair import restoring
from bot.tables.store import Store
from bot.tables.turns import reveal
from bot.tables.turns.clocks import Clocks
from bot.tables.turns.payments import Payments
from bot.tables.turns.play import Play
from bot.tables.turns.referee import Referee
from bot.tables.turns.talk import Talk
from db.due import DEBTS, TURNS, Shards
from db.queries.invitations import INVITATIONS
from db.schema import TABLE_OWNER


class Tables(NamedTuple):
    store: Store
    factory: TableFactory
    finder: Finder
    lobbies: Lobbies
    invitations: Invitations
    play: Play
    talk: Talk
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
        Invitations(store, factory),
        Play(store),
        Talk(store),
        Payments(store, core.is_member),
        Practice(store, factory),
        Holidays(store),
        TableDelivery(store),
    )
    timer.clocks = Clocks(store)
    referee = Referee(store, tables.lobbies, core.turn_thinkers, core.thinkers, timer.could_move)
    timer.watch(TURNS, referee.attend)
    timer.watch(DEBTS, tables.payments.pay)
    timer.watch(INVITATIONS, tables.invitations.attend)
    store.ending_listeners.append(release_all)
    core.outbox.listeners[TABLE_OWNER] = tables.delivery.hear
    core.at_start.append(partial(reveal.end_all, store, _own_shards(core.settings)))
    core.after_restore.append(partial(restoring.show_all_anew, store))
    seasons.corrections.table_listeners.append(store.show_as_it_is)

    people.servers.on_removal.append(partial(personal.close_all, store, tables.play))
    leave_all = partial(personal.leave_all, store, tables.lobbies, tables.play)
    take_out = tables.practice.erase, tables.invitations.forget, leave_all
    people.privacy.features.append(
        PersonalData(personal.download, take_out, [personal.keep_removals])
    )
    return tables


def _own_shards(settings: Settings) -> Shards:
    if settings.shard_count and settings.shard_ids:
        return Shards(settings.shard_count, frozenset(settings.shard_ids))
    return Shards(1, frozenset({0}))  # which holds every server
