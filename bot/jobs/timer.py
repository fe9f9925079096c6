"""The one timer of a process. It sleeps until the next thing that the database says is due."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.runner import SECONDS_AFTER_STORAGE_ERROR, JobRunner
from bot.jobs.uptime.dm_shard import DmShard
from bot.jobs.uptime.outages import Clocks, Jump, Outages
from bot.jobs.uptime.witness import NEVER, Witness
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

    clocks: Clocks  # set by the tables

    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        *,
        runs_dm_shard: bool,
    ) -> None:
        self._database, self._clock = database, clock
        self._runners: dict[DueColumn[Any], JobRunner[Any]] = {}
        self._looks = JobRunner(self._look, self._look_in, SECONDS_AFTER_STORAGE_ERROR)
        self._chores = JobRunner(self._do_chore, self._look_in)
        self._chores_due: dict[Chore, datetime] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at: datetime | None = None
        self._listener = None if database.file else Listener(database.url, self._heard, self.look)
        self._outages = Outages(clock)
        self.witness = Witness(self._outages, clock, self.look, self._look_in, self._clock_was_set)
        self._dm_shard = DmShard(
            database, self._listener, self.witness, self._look_in, is_ours=runs_dm_shard
        )
        database.watcher = self

    @property
    def shards(self) -> Shards:
        return self._outages.connected

    @property
    def failing_jobs(self) -> int:
        return sum(each.failing for each in (*self._runners.values(), self._chores, self._looks))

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
        """Somebody may have been unable to move. The next look makes up for that first.

        It also finds what was made due by a commit whose answer was lost.
        """
        self._outages.add()
        if self.shards.ids:
            self._look_in(SECONDS_AFTER_STORAGE_ERROR)

    def could_move(self, server_id: int | None, until: datetime) -> bool:
        """Whether a server's players could click until then, or were given the time back.

        If not, the timer looks again once that is known or made up for.
        """
        by_dm = self._dm_shard.vouches(until)
        return self.witness.vouches(self.shards.of(server_id), until) and by_dm

    async def before_commit(self, session: AsyncSession, times: Collection[Due]) -> None:
        """Wake the processes that look after other shards."""
        if self._listener:
            for server_id in {due.server_id for due in times if not self._is_ours(due)}:
                await postgres.notify(session, server_id or 0)

    def after_commit(self, times: Collection[Due]) -> None:
        """Hear of the times that were just stored, which saves reading them back."""
        for due in times:
            if not self._is_ours(due):
                continue
            if due.when > self._clock():
                self._look_at(due.when)
            elif self._outages.owed and due.server_id in self.shards:
                self.look()
            else:
                self._runners[due.column].start(due.key)

    def _is_ours(self, due: Due) -> bool:
        """What has no server and is due at once is done where it was asked for, on any shard."""
        is_anyones = due.server_id is None and due.when <= self._clock()
        return due.server_id in self.shards or (is_anyones and bool(self.shards.ids))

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
        self._drop_alarm()
        if self._listener:
            await self._listener.close()

    async def _look(self, _: int) -> None:
        if self._listener:
            await self._listener.keep_listening()
            self._look_at(self._clock() + LISTENER_CHECK)
        self.witness.check_clock()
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
            if isinstance(owed[0], Jump):
                await self.clocks.follow(owed[0])
            else:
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
        self._drop_alarm()
        seconds = (when - self._clock()).total_seconds()
        self._alarm = asyncio.get_running_loop().call_later(seconds, self._ring)
        self._alarm_at = when

    def _clock_was_set(self) -> None:
        self._dm_shard.forget()
        self._chores_due = dict.fromkeys(self._chores_due, NEVER)
        self._drop_alarm()

    def _drop_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._alarm_at = None

    def _ring(self) -> None:
        self._alarm = self._alarm_at = None
        self.look()
