"""Work that grows with what is stored: read in a process, and written in short steps."""

import asyncio
import pickle
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager
from itertools import islice
from typing import Any, Generic, TypeVar

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.locks import Locks
from bot.jobs.pool import Pool, Priority
from bot.refusals import Refused, Why
from db.engine import Database, StorageError

T = TypeVar("T")

READERS = 2  # an owner gets one at a time, so one is always left for the others
ROWS_AT_ONCE = 400  # what the event loop gets through in a few milliseconds
PAUSE_SECONDS = 0.02
SECONDS_FOR_A_READ = 600


class Batches(Generic[T]):
    """Many rows on their way from a process. Unpickling all at once would hold up the loop."""

    def __init__(self, rows: Iterable[T], size: int) -> None:
        rest = iter(rows)
        self._pickled = [pickle.dumps(some) for some in iter(lambda: [*islice(rest, size)], [])]

    def __bool__(self) -> bool:
        return bool(self._pickled)

    def __iter__(self) -> Iterator[list[T]]:
        return map(pickle.loads, self._pickled)


class LongJobs:
    """Shares out the readers, and the turns to write. A job's owner is a server or a person."""

    def __init__(self, database: Database) -> None:
        self.rows_at_once = ROWS_AT_ONCE
        self._database = database
        self._readers = Pool(READERS, Priority.OPTIONAL)
        self._turns_to_read = Locks()
        self._turn_to_step = asyncio.Lock()

    async def read(
        self,
        owner_id: int,
        job: Callable[..., Awaitable[T]],
        *arguments: object,
        rows: int,
        may_wait: bool = False,
    ) -> T:
        """`job(database, *arguments)`, which reads about so many rows and changes none.

        It is refused while its owner has another, unless it `may_wait`. All that goes in and out
        must pickle.
        """
        if rows <= self.rows_at_once:
            return await job(self._database, *arguments)
        turn = self._turns_to_read[owner_id]
        if turn.locked() and not may_wait:
            raise Refused(Why.JOB_UNDER_WAY)
        async with turn:
            try:
                return await self._readers.run(_work, self._database.url, job, arguments)
            except BrokenExecutor as fault:
                raise StorageError(f"a long job has no process: {fault}") from fault

    @asynccontextmanager
    async def step(self, server_id: int) -> AsyncIterator[AsyncSession]:
        """A short transaction and a pause. All jobs take turns, so moves wait for one at most."""
        async with self._turn_to_step:
            async with self._database.writing(server_id) as session:
                yield session
            await asyncio.sleep(PAUSE_SECONDS)

    async def close(self) -> None:
        """They only read, so their jobs are not waited for."""
        await self._readers.close(at_once=True)


def _work(url: URL, job: Callable[..., Awaitable[T]], arguments: Iterable[Any]) -> T:
    async def work() -> T:
        database = Database(url, seconds_to_answer=SECONDS_FOR_A_READ)
        try:
            return await job(database, *arguments)
        finally:
            await database.close()

    return asyncio.run(work())
