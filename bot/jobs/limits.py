"""Counts what people and servers ask for. It counts in memory, in each process."""

import time
from collections.abc import Hashable, MutableMapping
from dataclasses import dataclass
from datetime import timedelta
from math import ceil
from typing import NamedTuple

from bot.jobs.cache import expiring
from bot.refusals import Reason, Refused

MINUTE = timedelta(minutes=1)


class Limit(NamedTuple):
    """So many a minute for one person or server."""

    whose: int
    of: Hashable
    most: int
    why: Reason


@dataclass
class _Count:
    until: float
    used: int = 0


class Limiter:
    """A limit's minute begins with its first request."""

    def __init__(self) -> None:
        self._counts: MutableMapping[Limit, _Count] = expiring(MINUTE)

    def spend(self, *limits: Limit) -> None:
        """Raises `Refused` and counts nothing, or one person could use up their server's share."""
        now = time.monotonic()
        until = now + MINUTE.total_seconds()
        counts = {limit: self._counts.get(limit) or _Count(until) for limit in limits}
        for limit, count in counts.items():
            if count.used >= limit.most:
                raise Refused(limit.why, limit=limit.most, seconds=ceil(count.until - now))
        for limit, count in counts.items():
            self._counts.setdefault(limit, count).used += 1
