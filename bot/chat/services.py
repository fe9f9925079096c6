"""What commands and controls have to work with."""

from dataclasses import dataclass

from bot.chat.delivery.herald import Herald
from bot.chat.tables.notes import Notes
from bot.computer.pool import Thinkers
from bot.jobs.runner import JobRunner
from bot.seasons.admin import SeasonAdmin
from bot.seasons.leaderboards import Leaderboards
from bot.tables.finder import Finder
from bot.tables.guests import Guests
from bot.tables.lobbies import Lobbies
from bot.tables.play import Play
from bot.tables.post import Post


@dataclass(frozen=True)
class Services:
    lobbies: Lobbies
    play: Play
    finder: Finder
    guests: Guests
    post: Post
    leaderboards: Leaderboards
    season_admin: SeasonAdmin
    thinkers: Thinkers
    deliveries: JobRunner
    herald: Herald
    notes: Notes
