"""How often a server may run the check, whose requests count against the whole bot's rate."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from discord.app_commands import Cooldown

from bot.refusals import Refused, Why

CHECKS_A_MINUTE = 3


class CheckLimit:
    """Memory will do, since all of a server's commands reach the same process."""

    def __init__(self) -> None:
        self._running: set[int] = set()
        self._counts: dict[int, Cooldown] = {}

    @contextmanager
    def running_on(self, server_id: int) -> Iterator[None]:
        """Raises `Refused` if a check is running there, or too many have."""
        if server_id in self._running:
            raise Refused(Why.CHECK_RUNNING)
        self._count(server_id, time.monotonic())
        self._running.add(server_id)
        try:
            yield
        finally:
            self._running.remove(server_id)

    def _count(self, server_id: int, now: float) -> None:
        self._counts = {
            id: count for id, count in self._counts.items() if count.get_tokens(now) < count.rate
        }
        count = self._counts.setdefault(server_id, Cooldown(CHECKS_A_MINUTE, 60))
        if not count.get_tokens(now):
            seconds = max(ceil(count.get_retry_after(now)), 1)
            raise Refused(Why.CHECKED_TOO_OFTEN, limit=CHECKS_A_MINUTE, seconds=seconds)
        count.update_rate_limit(now)
