"""What the bot remembers of its private answers, for as long as Discord lets it change them."""

from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from datetime import datetime, timedelta
from typing import NamedTuple

from discord import Webhook

TOKEN_LIFE = timedelta(minutes=14)


class Note(NamedTuple):
    """A message that only one person sees, such as "Your move is made"."""

    id: int
    delete: Callable[[], Awaitable[None]]
    follow_up: Webhook  # of the click that it answered


class Notes:
    """The last note in each place. Kept in memory only: a forgotten one goes away by itself."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[Note, datetime]] = {}  # oldest first
        self._claimed = deque[int](maxlen=4096)

    def swap(self, place: Hashable, note: Note | None, now: datetime) -> Note | None:
        """Remember this note, and return another before it if that can still be deleted."""
        while self._last:
            oldest, (_, since) = next(iter(self._last.items()))
            if now - since < TOKEN_LIFE:
                break
            del self._last[oldest]
        earlier, _ = self._last.pop(place, (None, None))
        if note:
            self._last[place] = note, now
        return None if earlier and note and earlier.id == note.id else earlier

    def last(self, place: Hashable, now: datetime) -> Note | None:
        note, since = self._last.get(place, (None, now))
        return note if now - since < TOKEN_LIFE else None

    def claim(self, message_id: int) -> bool:
        """False for all but the first tap on a message whose button must act once."""
        is_first = message_id not in self._claimed
        if is_first:
            self._claimed.append(message_id)
        return is_first

    def release(self, message_id: int) -> None:
        self._claimed.remove(message_id)
