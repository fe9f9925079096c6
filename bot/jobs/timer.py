"""The one timer of a process. It sleeps until the next thing that the database says is due."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.runner import JobRunner
from db import postgres
from db.due import Due, DueColumn, Key, Shards
from db.engine import Database
from db.postgres import Listener

SECONDS_TO_FINISH = 5
LISTENER_CHECK = timedelta(minutes=1)
DM_SHARD = 0  # it hears the clicks in DMs, for the tables of every shard


class Timer:
    """It works only for shards that are connected: nobody can click on the others."""

    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        give_time_back: Callable[[Shards], Awaitable[None]],
    ) -> None:
        self.shards = Shards()
        self._database, self._clock, self._give_time_back = database, clock, give_time_back
        self._runners: dict[DueColumn[Any], JobRunner[Any]] = {}
        self._looks = JobRunner(self._look, self._look_in)
        self._owed_time: set[int] = set()  # shards that have had an outage
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at: datetime | None = None
        self._listener = None if database.file else Listener(database.url, self._heard, self.look)
        database.watcher = self

    def watch(self, column: DueColumn[Key], job: Callable[[Key], Awaitable[None]]) -> None:
        self._runners[column] = JobRunner(job, self._look_in)

    def connected(self, shard_id: int, shard_count: int) -> None:
        self.shards = Shards(shard_count, self.shards.ids | {shard_id})
        self._owed_time |= self.shards.ids if shard_id == DM_SHARD else {shard_id}
        self.look()

    def disconnected(self, shard_id: int) -> None:
        self.shards = Shards(self.shards.count, self.shards.ids - {shard_id})
        if shard_id == DM_SHARD:
            self.outage()

    def outage(self) -> None:
        """Somebody may have been unable to move. The next look makes up for that first."""
        self._owed_time |= self.shards.ids

    def clocks_run(self, server_id: int | None) -> bool:
        """Whether its players have been able to move, or have had the time made up to them."""
        return server_id in self._fair_shards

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
            elif self._owed_time:
                self.look()
            else:
                self._runners[due.column].start(due.key)

    async def finished(self, column: DueColumn[Key], key: Key) -> None:
        """Wait for this job, if it is running."""
        await self._runners[column].finished(key)

    def look(self) -> None:
        self._looks.start(0)

    async def stop(self) -> None:
        self.shards = Shards()
        await self._looks.stop(SECONDS_TO_FINISH)
        await asyncio.gather(*(each.stop(SECONDS_TO_FINISH) for each in self._runners.values()))
        if self._alarm:
            self._alarm.cancel()
        if self._listener:
            await self._listener.close()

    @property
    def _fair_shards(self) -> Shards:
        return Shards(self.shards.count, self.shards.ids - self._owed_time)

    async def _look(self, _: int) -> None:
        if self._listener:
            await self._listener.keep_listening()
            self._look_at(self._clock() + LISTENER_CHECK)
        if owed := frozenset(self._owed_time):
            await self._give_time_back(Shards(self.shards.count, owed))
            self._owed_time -= owed
        shards, now = self._fair_shards, self._clock()
        async with self._database.reading() as session:
            for column, runner in self._runners.items():
                runner.catch_up(await column.due(session, shards, now))
                if when := await column.next(session, shards, now):
                    self._look_at(when)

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
