"""Wires the parts together. It connects nothing."""

from datetime import datetime
from random import SystemRandom

import discord

from bot.chat.client import Client
from bot.chat.delivery.courier import Courier
from bot.chat.delivery.herald import Herald
from bot.chat.services import Services
from bot.chat.tables.notes import Notes
from bot.computer.pool import Thinkers
from bot.jobs.timer import Timer
from bot.seasons.admin import SeasonAdmin
from bot.seasons.leaderboards import Leaderboards
from bot.settings import Settings
from bot.tables.finder import Finder
from bot.tables.guests import Guests
from bot.tables.lobbies import Lobbies
from bot.tables.play import Play
from bot.tables.post import Post
from bot.tables.referee import Referee
from bot.tables.store import Store
from db import due
from db.engine import Database
from db.schema import Table
from db.tables import Status


def create_bot(settings: Settings) -> Client:
    """The discord.py client. It needs no token; `close()` releases all that it holds."""

    def clock() -> datetime:
        return discord.utils.utcnow()

    def table_changed(table: Table) -> None:
        timer.note(due.DELIVERIES, table.id, table.server_id, table.deliver_at)
        timer.note(due.TURNS, table.id, table.server_id, table.due_at)
        if table.status == Status.OVER and table.deliver_at and not table.unranked:
            timer.look()  # its result may have begun or ended a season

    database = Database(settings.database_url, on_trouble=lambda: timer.outage())
    store = Store(database, clock, table_changed, is_ours=lambda server: server in timer.shards)
    thinkers = Thinkers(settings.computer_workers)
    referee = Referee(store, thinkers, clocks_run=lambda server: timer.clocks_run(server))
    timer: Timer = Timer(database, clock, referee.give_time_back)
    client = Client(settings, database, timer)

    lobbies = Lobbies(store, SystemRandom(), settings.tables_per_server)
    play, post, season_admin = Play(store), Post(store), SeasonAdmin(database, clock, timer.look)
    guests, herald = Guests(store, lobbies, play), Herald(client, season_admin)

    timer.watch(due.TURNS, referee.attend)
    timer.watch(due.SEASON_ENDS, season_admin.roll_over)
    timer.watch(due.CROWNINGS, herald.crown)
    timer.watch(due.ERASURES, client.erase_server)
    client.services = Services(
        lobbies=lobbies,
        play=play,
        finder=Finder(store),
        guests=guests,
        post=post,
        leaderboards=Leaderboards(database),
        season_admin=season_admin,
        thinkers=thinkers,
        deliveries=timer.watch(due.DELIVERIES, Courier(client, post, clock).deliver),
        herald=herald,
        notes=Notes(),
    )
    return client
