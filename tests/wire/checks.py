"""What must hold of Discord's messages, whatever went wrong on the way."""

from discord.utils import utcnow

from bot.chat.tables.screens.board import channel_screen
from bot.chat.ui.text import words_for
from db.schema import Table
from tests.wire.players import controls
from tests.wire.standin import Message


def is_leak(message: Message) -> bool:
    """Whether it shows a whole channel something from a hand."""
    from_a_hand = (
        controls(message, "move:", "pick:", "look:")
        or any(words in message.text for words in ("Your cards", "true shares", "You drew"))
        or any(file.name.startswith("hand") for file in message.attachments)
    )
    return bool(from_a_hand and message.channel.guild and not message.viewer)


def is_level(board: Message | None, stored: Table) -> bool:
    """Whether it says all that the database says of a table that is over."""
    screen = channel_screen(stored, words_for(stored.server), utcnow())
    said = [part for part in screen if isinstance(part, str)]
    return board is not None and board.text.split() == " ".join(said).split()
