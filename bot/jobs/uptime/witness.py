"""Evidence that players could move, without which no deadline passes.

The gateway keeps events in order. So once it has said anything after a deadline, every click from
before it has arrived, and has either been acknowledged or won its player's time back.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Protocol

from bot.jobs.runner import JobRunner
from bot.jobs.uptime.outages import Outages

log = logging.getLogger(__name__)

NEVER = datetime.min.replace(tzinfo=UTC)
CLICK_LIFE = timedelta(seconds=3)  # a longer hitch costs clicks
SMALLEST_JUMP = timedelta(seconds=1)
HEARTBEAT_OVERDUE = timedelta(seconds=50)  # Discord asks for one every 41 to 45
PROBE_AGAIN_AFTER = timedelta(seconds=5)


class Probes(Protocol):
    """Questions to Discord. Each says whether it was answered."""

    async def ask_api(self) -> bool: ...

    async def ask_gateway(self, shard_id: int) -> bool: ...


class Witness:
    """It knows of this process's shards, and asks Discord nothing until something is in doubt.

    `wake` has the timer look again, at what is owed and at the deadlines that waited.
    `clock_was_set` has it forget the times that it keeps.
    """

    probes: Probes  # set by the client

    def __init__(
        self,
        outages: Outages,
        clock: Callable[[], datetime],
        wake: Callable[[], None],
        try_later: Callable[[float], None],
        clock_was_set: Callable[[], None],
    ) -> None:
        self._outages, self._clock, self._wake = outages, clock, wake
        self._clock_was_set = clock_was_set
        self._is_ticking = False
        self._checked_at: tuple[datetime, float] | None = None  # by both clocks
        self._clicks: list[datetime] = []  # when those were made that await acknowledgement
        self._waited_for = NEVER  # the latest deadline that has lacked evidence

        self._api_probes = JobRunner(self._probe_api, try_later)
        self._api_answered_at = NEVER
        self._api_failed_at: datetime | None = None

        self._gateway_probes = JobRunner(self._probe_gateway, try_later)
        self._heard_at: dict[int, datetime] = {}
        self._heartbeat_at: dict[int, datetime] = {}
        self._awaited: set[int] = set()  # the shards that a deadline waits to hear from

    def vouches(self, shard_id: int, deadline: datetime) -> bool:
        """Whether clicks worked until then. If that is not known yet, it starts to find out."""
        self.check_clock()
        if self._outages.owed:
            self._wake()
        if shard_id not in self._outages.made_up.ids:
            return False
        if self.sure_until(shard_id) >= deadline:
            return True
        if self._api_answered_at < deadline:
            self.check_api()
        if self._heard_until(shard_id) < deadline:
            self._awaited.add(shard_id)
            self._gateway_probes.start(shard_id)
        self._waited_for = max(self._waited_for, deadline)
        return False

    def sure_until(self, shard_id: int) -> datetime:
        if shard_id not in self._outages.made_up.ids:
            return NEVER
        return min(self._api_answered_at, self._heard_until(shard_id), *self._clicks)

    async def stop(self) -> None:
        await asyncio.gather(self._api_probes.stop(0), self._gateway_probes.stop(0))

    def _lost(self, shard_id: int | None = None, length: timedelta | None = None) -> None:
        self._outages.add(shard_id, length)
        self._wake()

    # The process

    def tick(self) -> None:
        """Called every second for as long as there is a real gateway. A simulated one has none."""
        self.check_clock()
        self._is_ticking, now = True, self._clock()
        if self._api_failed_at and now - self._api_failed_at > PROBE_AGAIN_AFTER:
            self._api_failed_at = now
            self.check_api()

    def check_clock(self) -> None:
        """Notice if the process has stood still, or the host's clock has been set."""
        now, steady = self._clock(), time.monotonic()
        (then, steady_then), self._checked_at = self._checked_at or (now, steady), (now, steady)
        passed = timedelta(seconds=steady - steady_then)
        if self._is_ticking and passed > CLICK_LIFE:
            self._lost(length=passed)
        if abs(jump := now - then - passed) > SMALLEST_JUMP:
            log.warning("This machine's clock has jumped by %+d seconds.", jump.total_seconds())
            self._outages.jump(jump)
            # Evidence from the clock's future would vouch for deadlines that have yet to come.
            self._api_answered_at = self._waited_for = NEVER
            self._api_failed_at = self._api_failed_at and now
            self._heard_at.clear()
            self._heartbeat_at = {id: at + jump for id, at in self._heartbeat_at.items()}
            self._clock_was_set()
            self._wake()

    # The API

    @contextmanager
    def acknowledging(self, made_at: datetime) -> Iterator[None]:
        """Deadlines later than this click wait for the block to end."""
        self._clicks.append(made_at)
        try:
            yield
        finally:
            self._clicks.remove(made_at)
            if made_at <= self._waited_for:
                self._wake()

    def acknowledged(self, shard_id: int, made_at: datetime) -> None:
        self._hear(shard_id, made_at)
        self._api_answered(made_at)

    def check_api(self) -> None:
        self._api_probes.start(0)

    async def _probe_api(self, _: int) -> None:
        asked_at = self._clock()
        if await self.probes.ask_api():
            self._api_answered(asked_at)
        elif self._api_answered_at < asked_at:  # or else a click has got through meanwhile
            self._api_failed_at = self._clock()
            if self._waited_for > self._api_answered_at:
                self._waited_for = NEVER
                self._lost()

    def _api_answered(self, at: datetime) -> None:
        if self._api_failed_at:
            self._api_failed_at = None
            self._lost()
        elif self._waited_for > self._api_answered_at:
            self._wake()
        self._api_answered_at = max(min(at, self._clock()), self._api_answered_at)

    # The gateway

    def heartbeat(self, shard_id: int, after: datetime) -> None:
        """Discord has answered one, at some time after that."""
        self.check_clock()
        if self._is_overdue(shard_id):
            self._lost(shard_id)
        self._heartbeat_at[shard_id] = min(after, self._clock())
        self._hear(shard_id, after)

    def dropped(self, shard_id: int) -> None:
        """If it had fallen silent, then more was lost than the time that it takes to resume."""
        if shard_id in self._awaited or self._is_overdue(shard_id):
            self._outages.add(shard_id)
        self._awaited.discard(shard_id)
        self._heartbeat_at.pop(shard_id, None)

    async def _probe_gateway(self, shard_id: int) -> None:
        """No answer proves nothing, and leaves it to the next heartbeat or click."""
        asked_at = self._clock()
        if shard_id in self._awaited and await self.probes.ask_gateway(shard_id):
            if self._clock() - asked_at > CLICK_LIFE:
                self._lost(shard_id)
            self._hear(shard_id, asked_at)

    def _hear(self, shard_id: int, at: datetime) -> None:
        self._heard_at[shard_id] = max(min(at, self._clock()), self._heard_at.get(shard_id, NEVER))
        if shard_id in self._awaited:
            self._awaited.remove(shard_id)
            self._wake()

    def _heard_until(self, shard_id: int) -> datetime:
        return self._heard_at.get(shard_id, NEVER) if self._is_ticking else self._clock()

    def _is_overdue(self, shard_id: int) -> bool:
        now = self._clock()
        return now - self._heartbeat_at.get(shard_id, now) > HEARTBEAT_OVERDUE
