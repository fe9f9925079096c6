"""The last "move made" note in each person's DMs, so that the next one can replace it."""

from datetime import timedelta

import discord

TOKEN_LIFE = timedelta(minutes=14)


class Notes:
    """Kept in memory only: a forgotten note is ephemeral, and goes away by itself."""

    def __init__(self) -> None:
        self._last: dict[int, discord.WebhookMessage] = {}  # oldest first

    def swap(self, user_id: int, note: discord.WebhookMessage) -> discord.WebhookMessage | None:
        """Remember this note, and return the one before it if that can still be deleted."""
        while self._last:
            reader, oldest = next(iter(self._last.items()))
            if note.created_at - oldest.created_at < TOKEN_LIFE:
                break
            del self._last[reader]
        earlier = self._last.pop(user_id, None)
        self._last[user_id] = note
        return earlier
