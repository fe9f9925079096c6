"""What commands, controls and renderers have to work with."""

from dataclasses import dataclass

from bot.chat.notes import Notes
from bot.computer.pool import Thinkers
from bot.events.organising import Organising
from bot.events.signups import SignUps
from bot.events.store import EventStore
from bot.jobs.limits import Limiter
from bot.jobs.long import LongJobs
from bot.jobs.timer import Timer
from bot.outbox.queues import Outbox
from bot.people.people import People
from bot.people.privacy import Privacy
from bot.people.servers import Servers
from bot.puzzles.attempts import Puzzles
from bot.puzzles.posts import PuzzlePosts
from bot.recovery import Recovery
from bot.seasons.admin import SeasonAdmin
from bot.seasons.crowning import Crownings
from bot.seasons.leaderboards import Leaderboards
from bot.seasons.role import ChampionRole
from bot.tables.boards import Boards
from bot.tables.creating import TableFactory
from bot.tables.finder import Finder
from bot.tables.holidays import Holidays
from bot.tables.invitations import Invitations
from bot.tables.lobbies import Lobbies
from bot.tables.play import Play
from bot.tables.practice import Practice
from bot.tables.store import Store


@dataclass(frozen=True)
class Services:
    """The features, as `bot.app` wired them. None of them makes a request to Discord."""

    timer: Timer
    outbox: Outbox
    opponents: Thinkers  # for turns at real tables; `thinkers` does every other search
    thinkers: Thinkers
    long_jobs: LongJobs
    notes: Notes
    limiter: Limiter
    recovery: Recovery

    people: People
    privacy: Privacy
    servers: Servers
    daily_backups: int  # how many are kept, which /privacy must say

    store: Store
    factory: TableFactory
    lobbies: Lobbies
    invitations: Invitations
    play: Play
    practice: Practice
    finder: Finder
    holidays: Holidays
    boards: Boards

    events: EventStore
    sign_ups: SignUps
    organising: Organising

    leaderboards: Leaderboards
    season_admin: SeasonAdmin
    crownings: Crownings
    champion_role: ChampionRole

    puzzles: Puzzles
    puzzle_posts: PuzzlePosts
