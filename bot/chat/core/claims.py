"""Buttons that must act once, however often they are tapped."""

from collections.abc import MutableMapping

from bot.jobs.cache import expiring
from bot.outbox.messages import TOKEN_LIFE


class Claims:
    """Kept in memory only, since a claim matters only until the first tap is answered."""

    def __init__(self) -> None:
        self._claimed: MutableMapping[int, bool] = expiring(TOKEN_LIFE)

    def claim(self, message_id: int) -> bool:
        """False for all but the first tap on this message."""
        is_first = message_id not in self._claimed
        self._claimed[message_id] = True
        return is_first

    def release(self, message_id: int) -> None:
        self._claimed.pop(message_id, None)
