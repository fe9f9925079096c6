"""What the bot remembers of its private answers, for as long as Discord lets it change them."""

from collections.abc import Awaitable, Callable, Hashable, MutableMapping
from typing import NamedTuple

from discord import Webhook

from bot.jobs.cache import expiring
from bot.outbox.messages import TOKEN_LIFE


class Note(NamedTuple):
    """A message that only one person sees, such as "Your move is made"."""

    id: int
    delete: Callable[[], Awaitable[None]]
    follow_up: Webhook  # of the click that it answered


class Notes:
    """The last note in each place. Kept in memory only: a forgotten one goes away by itself."""

    def __init__(self) -> None:
        self.last: MutableMapping[Hashable, Note] = expiring(TOKEN_LIFE)
        self._claimed: MutableMapping[int, bool] = expiring(TOKEN_LIFE)

    def swap(self, place: Hashable, note: Note | None) -> Note | None:
        """Remember this note, and return another before it if that can still be deleted."""
        earlier = self.last.pop(place, None)
        if note:
            self.last[place] = note
        return None if earlier and note and earlier.id == note.id else earlier

    def claim(self, message_id: int) -> bool:
        """False for all but the first tap on a message whose button must act once."""
        is_first = message_id not in self._claimed
        self._claimed[message_id] = True
        return is_first

    def release(self, message_id: int) -> None:
        self._claimed.pop(message_id, None)
