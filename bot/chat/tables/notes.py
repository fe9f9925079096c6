"""What the bot remembers of its private answers, for as long as Discord lets it change them."""

from collections.abc import Awaitable, Callable, Hashable
from datetime import datetime, timedelta
from typing import NamedTuple

TOKEN_LIFE = timedelta(minutes=14)


class Note(NamedTuple):
    """A message that only one person sees, such as "Your move is made"."""

    id: int
    delete: Callable[[], Awaitable[None]]


class Notes:
    """The last note in each place. Kept in memory only: a forgotten one goes away by itself."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[Note, datetime]] = {}  # oldest first

    def swap(self, place: Hashable, note: Note | None, now: datetime) -> Note | None:
        """Remember this note, and return another before it if that can still be deleted."""
        earlier = self.get(place, now)
        self._last.pop(place, None)
        if note:
            self._last[place] = note, now
        return None if earlier and note and earlier.id == note.id else earlier

    def get(self, place: Hashable, now: datetime) -> Note | None:
        while self._last:
            oldest, (_, since) = next(iter(self._last.items()))
            if now - since < TOKEN_LIFE:
                break
            del self._last[oldest]
        return self._last[place][0] if place in self._last else None
