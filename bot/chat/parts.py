"""What commands and controls have to work with."""

from dataclasses import dataclass

from bot.chat.delivery.herald import Herald
from bot.chat.notes import Notes
from bot.computer.pool import Thinkers
from bot.errands import Errands
from bot.seasons.boards import Boards
from bot.seasons.office import Office
from bot.tables.finder import Finder
from bot.tables.guests import Guests
from bot.tables.lobbies import Lobbies
from bot.tables.play import Play
from bot.tables.post import Post


@dataclass(frozen=True)
class Parts:
    lobbies: Lobbies
    play: Play
    finder: Finder
    guests: Guests
    post: Post
    boards: Boards
    office: Office
    thinkers: Thinkers
    deliveries: Errands
    herald: Herald
    notes: Notes
