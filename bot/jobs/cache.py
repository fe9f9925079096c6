"""What is kept in memory, up to a size or for a time. Nothing that matters may live only here."""

import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from datetime import timedelta
from math import inf
from typing import Any, TypeVar

from cachetools import LRUCache, TTLCache

from bot.jobs.locks import Locks

T = TypeVar("T")


class Results(LRUCache[Hashable, T]):
    """The latest results of slow work, which is done once however many ask for it."""

    def __init__(self, most: int, size_of: Callable[[T], int] | None = None) -> None:
        super().__init__(most, size_of)
        self._under_way = Locks()

    async def of(self, key: Hashable, work: Callable[[], Awaitable[T]], line: object = None) -> T:
        """A caller waits only for those in the same `line`. A failure is not kept."""
        if key in self:
            return self[key]
        async with self._under_way[key, line]:
            if key in self:
                return self[key]
            result = await work()
            with suppress(ValueError):  # it is larger than the whole cache
                self[key] = result
            return result


def expiring(life: timedelta) -> TTLCache[Any, Any]:
    """A dict that forgets each entry so long after it was set."""
    # The clock is looked up at each call, since a simulation replaces it.
    return TTLCache(inf, life.total_seconds(), timer=lambda: time.monotonic())
