"""Work that grows with what is stored: read in a process, and written in short steps."""

import asyncio
import logging
import multiprocessing
import os
import pickle
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager
from itertools import islice
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.workers import Niceness, new_pool
from bot.refusals import Refused, Why
from db.engine import Database, StorageError

log = logging.getLogger(__name__)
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
        self._readers = [_Reader(database) for _ in range(READERS)]
        self._idle = asyncio.LifoQueue[_Reader]()  # so that a second starts only if it is needed
        for reader in self._readers:
            self._idle.put_nowait(reader)
        self._turns_to_read = WeakValueDictionary[int, asyncio.Lock]()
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
        turn = self._turns_to_read.setdefault(owner_id, asyncio.Lock())
        if turn.locked() and not may_wait:
            raise Refused(Why.JOB_UNDER_WAY)
        async with turn:
            reader = await self._idle.get()
            try:
                return await reader.run(job, arguments)
            finally:
                self._idle.put_nowait(reader)

    @asynccontextmanager
    async def step(self, server_id: int) -> AsyncIterator[AsyncSession]:
        """A short transaction and a pause. All jobs take turns, so moves wait for one at most."""
        async with self._turn_to_step:
            async with self._database.writing(server_id) as session:
                yield session
            await asyncio.sleep(PAUSE_SECONDS)

    async def close(self) -> None:
        for reader in self._readers:
            await reader.close()


class _Reader:
    """A process of the lowest priority, with its own connection. Its first job starts it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._pool: ProcessPoolExecutor | None = None
        self._process_id: int | None = None
        self._closed = False

    async def run(self, job: Callable[..., Awaitable[T]], arguments: Iterable[Any]) -> T:
        try:
            return await self._try(job, arguments)
        except BrokenExecutor:  # it was killed, perhaps long ago
            return await self._try(job, arguments)

    async def close(self) -> None:
        """It only reads, so its job is not waited for."""
        self._closed = True
        for process in multiprocessing.active_children():
            if process.pid == self._process_id:
                process.terminate()
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown)

    async def _try(self, job: Callable[..., Awaitable[T]], arguments: Iterable[Any]) -> T:
        run = asyncio.get_running_loop().run_in_executor
        try:
            if self._pool is None and not self._closed:
                self._pool = new_pool(1, Niceness.OPTIONAL)
                self._process_id = await run(self._pool, os.getpid)
            if self._closed:
                raise StorageError("the bot is shutting down")
            return await run(self._pool, _work, self._database.url, job, arguments)
        except BrokenExecutor:
            self._pool = None
            raise
        except (OSError, NotImplementedError) as fault:
            log.warning("No process could be started, so a long job holds up clicks: %s", fault)
            self._pool = None
            return await job(self._database, *arguments)


def _work(url: URL, job: Callable[..., Awaitable[T]], arguments: Iterable[Any]) -> T:
    async def work() -> T:
        database = Database(url, seconds_to_answer=SECONDS_FOR_A_READ)
        try:
            return await job(database, *arguments)
        finally:
            await database.close()

    return asyncio.run(work())
