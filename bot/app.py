"""Puts the features together. It connects nothing."""

from collections.abc import Callable
from datetime import datetime

import discord

from bot.chat.core.client import Client
from bot.chat.core.services import Services
from bot.chat.outbox.sender import Sender
from bot.chat.tables.membership import is_in_good_standing
from bot.computer.pool import Thinkers
from bot.core import Core, MemberCheck
from bot.events.feature import set_up_events
from bot.jobs.long import LongJobs
from bot.jobs.pool import Priority
from bot.jobs.timer import Timer
from bot.outbox.queues import Outbox
from bot.people.feature import set_up_people
from bot.puzzles.feature import set_up_puzzles
from bot.seasons.feature import set_up_seasons
from bot.settings import Settings
from bot.tables.feature import set_up_tables
from db import due
from db.engine import Database


def create_bot(settings: Settings) -> Client:
    """The discord.py client. It needs no token; `close()` releases all that it holds."""
    database = Database(settings.database_url)
    services = create_services(
        database,
        clock=lambda: discord.utils.utcnow(),
        settings=settings,
        is_member=lambda server_id, user_id: is_in_good_standing(client, server_id, user_id),
    )
    client: Client = Client(settings, database, services)
    services.core.timer.watch(due.MESSAGES, Sender(client, services).send_next)
    services.core.timer.watch(due.ERASURES, client.erase_server)
    return client


async def _anyone(server_id: int, user_id: int) -> bool:
    return True


def create_services(
    database: Database,
    clock: Callable[[], datetime],
    settings: Settings,
    is_member: MemberCheck = _anyone,
) -> Services:
    """Without a client their timer never runs, so nothing is sent, paid or timed out."""
    timer = Timer(database, clock, runs_dm_shard=0 in (settings.shard_ids or [0]))
    core = Core(
        settings,
        database,
        clock,
        is_member,
        timer,
        Outbox(database, clock, timer),
        LongJobs(database),
        turn_thinkers=Thinkers(settings.computer_workers, Priority.TURN_SEARCH),
        thinkers=Thinkers(settings.computer_workers + 1),  # or each hint would wait for a review
    )
    people = set_up_people(core)
    seasons = set_up_seasons(core, people)
    tables = set_up_tables(core, people, seasons)
    events = set_up_events(core, people, seasons, tables)
    puzzles = set_up_puzzles(core, people)
    return Services(core, people, seasons, tables, events, puzzles)
