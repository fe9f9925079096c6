"""The one timer of a process. It sleeps until the next thing that the database says is due."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.dm_shard import DmShard
from bot.jobs.outages import Clocks, Outages
from bot.jobs.runner import JobRunner
from bot.jobs.witness import NEVER, Witness
from db import postgres
from db.due import SNOWFLAKE_TIME, Due, DueColumn, Key, Shards
from db.engine import Database
from db.postgres import Listener

SECONDS_TO_FINISH = 5
LISTENER_CHECK = timedelta(minutes=1)

# Work whose time is in no column. It is told the time, and says when it is next due, if ever.
Chore = Callable[[datetime], Awaitable[datetime | None]]


class Timer:
    """It works only for shards that are connected: nobody can click on the others."""

    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        clocks: Clocks,
        *,
        runs_dm_shard: bool,
    ) -> None:
        self._database, self._clock, self.clocks = database, clock, clocks
        self._runners: dict[DueColumn[Any], JobRunner[Any]] = {}
        self._looks = JobRunner(self._look, self._look_in)
        self._chores = JobRunner(self._do_chore, self._look_in)
        self._chores_due: dict[Chore, datetime] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at: datetime | None = None
        self._listener = None if database.file else Listener(database.url, self._heard, self.look)
        self._outages = Outages(clock)
        self.witness = Witness(self._outages, clock, self.look, self._look_in)
        self._dm_shard = DmShard(
            database, self._listener, self.witness, self._look_in, is_ours=runs_dm_shard
        )
        database.watcher = self

    @property
    def shards(self) -> Shards:
        return self._outages.connected

    def watch(self, column: DueColumn[Key], job: Callable[[Key], Awaitable[None]]) -> None:
        self._runners[column] = JobRunner(job, self._look_in)

    def plan(self, chore: Chore) -> None:
        """It is first due at once."""
        self._chores_due[chore] = NEVER

    def connected(self, shard_id: int, shard_count: int, *, resumed: bool = False) -> None:
        self._outages.connect(shard_id, shard_count, resumed=resumed)
        self.look()

    def disconnected(self, shard_id: int) -> None:
        self.witness.dropped(shard_id)
        self._outages.drop(shard_id)

    def outage(self) -> None:
        """Somebody may have been unable to move. The next look makes up for that first."""
        self._outages.add()

    def could_move(self, server_id: int | None, until: datetime) -> bool:
        """Whether its players could, or have had the time made up to them.

        If not, the timer looks again once that is known or made up for.
        """
        by_dm = self._dm_shard.vouches(until)
        return self.witness.vouches(self.shards.of(server_id), until) and by_dm

    async def before_commit(self, session: AsyncSession, times: Collection[Due]) -> None:
        """Wake the processes that look after other shards."""
        if self._listener:
            for server_id in {due.server_id for due in times if due.server_id not in self.shards}:
                await postgres.notify(session, server_id or 0)

    def after_commit(self, times: Collection[Due]) -> None:
        """Hear of the times that were just stored, which saves reading them back."""
        for due in times:
            if due.server_id not in self.shards:
                continue
            if due.when > self._clock():
                self._look_at(due.when)
            elif self._outages.owed:
                self.look()
            else:
                self._runners[due.column].start(due.key)

    async def finished(self, column: DueColumn[Key], key: Key) -> None:
        """Wait for this job, if it is running."""
        await self._runners[column].finished(key)

    def look(self) -> None:
        self._looks.start(0)

    async def stop(self) -> None:
        self._outages.connected = Shards()
        await asyncio.gather(self.witness.stop(), self._dm_shard.stop())
        await self._looks.stop(SECONDS_TO_FINISH)
        runners = *self._runners.values(), self._chores
        await asyncio.gather(*(each.stop(SECONDS_TO_FINISH) for each in runners))
        if self._alarm:
            self._alarm.cancel()
        if self._listener:
            await self._listener.close()

    async def _look(self, _: int) -> None:
        if self._listener:
            await self._listener.keep_listening()
            self._look_at(self._clock() + LISTENER_CHECK)
        await self._give_time_back()
        shards, now = self._outages.made_up, self._clock()
        async with self._database.reading() as session:
            for column, runner in self._runners.items():
                runner.catch_up(await column.due(session, shards, now))
                if when := await column.next(session, shards, now):
                    self._look_at(when)
        self._chores.catch_up([chore for chore, when in self._chores_due.items() if when <= now])
        if later := [when for when in self._chores_due.values() if when > now]:
            self._look_at(min(later))

    async def _do_chore(self, chore: Chore) -> None:
        if when := await chore(self._clock()):
            self._chores_due[chore] = when
            self._look_at(when)
        else:
            self._chores_due.pop(chore, None)

    async def _give_time_back(self) -> None:
        while owed := self._outages.owed:
            await self.clocks.give_time_back(owed[0])
            others = owed.pop(0).shards.ids - self.shards.ids
            if self._listener and others:  # their boards show the new times
                async with self._database.autocommit() as session:
                    for shard_id in others:
                        await postgres.notify(session, shard_id * SNOWFLAKE_TIME)

    def _heard(self, server_id: int) -> None:
        if server_id in self.shards:
            self.look()

    def _look_in(self, seconds: float) -> None:
        self._look_at(self._clock() + timedelta(seconds=seconds))

    def _look_at(self, when: datetime) -> None:
        if self._alarm_at and self._alarm_at <= when:
            return
        if self._alarm:
            self._alarm.cancel()
        seconds = (when - self._clock()).total_seconds()
        self._alarm, self._alarm_at = (
            asyncio.get_running_loop().call_later(seconds, self._ring),
            when,
        )

    def _ring(self) -> None:
        self._alarm = self._alarm_at = None
        self.look()
