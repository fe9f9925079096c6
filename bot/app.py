"""Wires the features together. It connects nothing."""

from collections.abc import Callable
from datetime import datetime
from random import SystemRandom

import discord

from bot.chat.client import Client
from bot.chat.notes import Notes
from bot.chat.outbox.sender import Sender
from bot.chat.services import Services
from bot.chat.tables.membership import is_in_good_standing
from bot.computer.pool import Thinkers
from bot.events import personal as events_personal
from bot.events.dealer import Dealer
from bot.events.director import Director
from bot.events.listeners import Listeners
from bot.events.organising import Organising
from bot.events.signups import SignUps
from bot.events.store import EventStore
from bot.events.terms import EVENT
from bot.jobs.limits import Limiter
from bot.jobs.long import LongJobs
from bot.jobs.pool import Priority
from bot.jobs.timer import Timer
from bot.outbox import erasing
from bot.outbox.queues import Outbox
from bot.people.people import People
from bot.people.privacy import Privacy
from bot.people.servers import Servers
from bot.puzzles import personal as puzzles_personal
from bot.puzzles import posts
from bot.puzzles.attempts import Puzzles
from bot.recovery import Recovery
from bot.seasons import personal as seasons_personal
from bot.seasons import role
from bot.seasons.admin import SeasonAdmin
from bot.seasons.corrections import Corrections
from bot.seasons.crowning import Crownings
from bot.seasons.leaderboards import Leaderboards
from bot.settings import Settings
from bot.tables import personal as tables_personal
from bot.tables.boards import Boards
from bot.tables.change import EndingListener
from bot.tables.clocks import Clocks
from bot.tables.creating import TableFactory
from bot.tables.departures import Departures
from bot.tables.finder import Finder
from bot.tables.finishing import enter_in_ledger
from bot.tables.holidays import Holidays
from bot.tables.invitations import Invitations
from bot.tables.kept_seats import release_all
from bot.tables.lobbies import Lobbies
from bot.tables.membership import MemberCheck
from bot.tables.play import Play
from bot.tables.practice import Practice
from bot.tables.referee import Referee
from bot.tables.store import Store
from db import due
from db.corrections import CORRECTIONS
from db.engine import Database
from db.erasures import UNFINISHED
from db.events import EVENTS
from db.invitations import INVITATIONS
from db.puzzles import PUZZLE_POSTS
from db.schema import TABLE_OWNER
from db.traces import EXPIRIES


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
    services.timer.watch(due.MESSAGES, Sender(client, services).send_next)
    services.timer.watch(due.ERASURES, client.erase_server)
    return client


async def _anyone(server_id: int, user_id: int) -> bool:
    return True


def create_services(
    database: Database,
    clock: Callable[[], datetime],
    settings: Settings,
    is_member: MemberCheck = _anyone,
) -> Services:
    """Without a client their timer never runs, so nothing is sent and no clock runs out."""
    for_events = Listeners(clock)
    ending_listeners: list[EndingListener] = [enter_in_ledger, release_all, for_events.table_ended]
    store = Store(database, clock, ending_listeners, is_member)
    factory = TableFactory(store, SystemRandom(), settings.tables_per_server)
    lobbies, play, boards = Lobbies(store, factory), Play(store), Boards(store)
    invitations = Invitations(store)
    departures = Departures(store, lobbies, play)
    events = EventStore(database, clock)
    sign_ups, organising = SignUps(events), Organising(events, store)
    long_jobs = LongJobs(database)
    corrections = Corrections(
        database, clock, long_jobs, [for_events.table_voided], for_events.exclusion_changed
    )
    season_admin = SeasonAdmin(database, clock, corrections)
    crownings = Crownings(database, clock)

    thinkers = Thinkers(settings.computer_workers)
    opponents = Thinkers(settings.computer_workers, Priority.TURN_SEARCH)
    practice = Practice(store, factory, thinkers)
    timer = Timer(database, clock, Clocks(store), runs_dm_shard=0 in (settings.shard_ids or [0]))
    referee = Referee(store, opponents, timer.could_move)
    timer.watch(due.TURNS, referee.attend)
    timer.watch(INVITATIONS, invitations.attend)
    timer.watch(EVENTS, Director(events, store, Dealer(events, factory, is_member)).attend)
    timer.watch(due.SEASON_ENDS, season_admin.roll_over)
    timer.watch(CORRECTIONS, corrections.attend)
    puzzle_posts = posts.PuzzlePosts(database, clock)
    timer.watch(PUZZLE_POSTS, puzzle_posts.attend)

    personal_data = [
        events_personal.personal_data(events),
        tables_personal.personal_data(practice, invitations, departures),
        seasons_personal.PERSONAL_DATA,
        puzzles_personal.PERSONAL_DATA,
        erasing.PERSONAL_DATA,
    ]
    privacy = Privacy(database, clock, long_jobs, personal_data)
    timer.watch(UNFINISHED, privacy.attend)
    timer.watch(EXPIRIES, privacy.forget_expired)

    return Services(
        timer=timer,
        outbox=Outbox(
            database,
            clock,
            {
                TABLE_OWNER: boards.hear,
                role.OWNER: crownings.hear,
                posts.OWNER: puzzle_posts.hear,
                EVENT: for_events.hear,
            },
        ),
        opponents=opponents,
        thinkers=thinkers,
        long_jobs=long_jobs,
        notes=Notes(),
        limiter=Limiter(),
        recovery=Recovery(store, privacy),
        people=People(database),
        privacy=privacy,
        servers=Servers(
            database,
            clock,
            long_jobs,
            on_removal=[organising.leave_server, departures.of_server],
            during_erasure=[erasing.want_scrub],
        ),
        daily_backups=settings.daily_backups if database.file else 0,
        store=store,
        factory=factory,
        lobbies=lobbies,
        invitations=invitations,
        play=play,
        practice=practice,
        finder=Finder(store),
        holidays=Holidays(store),
        boards=boards,
        events=events,
        sign_ups=sign_ups,
        organising=organising,
        leaderboards=Leaderboards(database),
        season_admin=season_admin,
        crownings=crownings,
        champion_role=role.ChampionRole(database, clock),
        puzzles=Puzzles(database, clock),
        puzzle_posts=puzzle_posts,
    )
