"""Processes for work that would hold up clicks if it shared the interpreter with them."""

import asyncio
import logging
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from enum import IntEnum
from functools import partial
from types import ModuleType
from typing import TypeVar

from bot.jobs.workers import become_worker

log = logging.getLogger(__name__)
T = TypeVar("T")

IDLE_SECONDS = 300


class Priority(IntEnum):
    """A worker's niceness, which Windows lacks. All come after clicks and commits."""

    TURN_PICTURE = 10
    TURN_SEARCH = 14
    OPTIONAL = 19


class Pool:
    """Workers that start when needed, exit when idle, and are replaced if they die.

    A process can't regain priority, so each pool has one, and a queue of its own.
    All that goes in and out must pickle.
    """

    def __init__(self, size: int, priority: Priority) -> None:
        self.size, self.priority = size, priority
        self.queued = 0  # under way or waiting
        self._workers: _Workers | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Work whose process dies gets a second try."""
        try:
            return await self.run_once(partial(work, *arguments))
        except BrokenExecutor:
            return await self.run_once(partial(work, *arguments))

    async def run_once(self, work: Callable[[], T]) -> T:
        """Raises `BrokenExecutor` if a worker dies, none can be started, or the pool is closed."""
        if self._closed:
            raise BrokenExecutor("the pool is closed")
        workers = self._workers
        try:
            try:
                workers = self._workers = workers or _Workers(self.size, self.priority)
                result = workers.submit(work)
            except (OSError, NotImplementedError) as fault:
                raise BrokenExecutor(f"no process could be started: {fault}") from fault
            self.queued += 1
            result.add_done_callback(self._finished)
            # Cancelling the caller must not cancel the work: in Python 3.11, an executor that
            # breaks with cancelled work in its queue strands all that is behind it.
            await asyncio.wait([result])
            return result.result()
        except BrokenExecutor as fault:
            if workers is self._workers:  # all its work fails, but it is replaced only once
                log.warning("A pool of workers broke, and will be replaced: %s", fault)
                await self.stop(at_once=True)
            raise

    async def stop(self, *, at_once: bool = False) -> None:
        """Cancel what waits, and see the workers out. More work would start new ones."""
        workers, self._workers = self._workers, None
        if workers:
            if at_once:
                workers.lifeline.close()
            await asyncio.to_thread(workers.executor.shutdown, cancel_futures=not at_once)

    async def close(self, *, at_once: bool = False) -> None:
        self._closed = True
        await self.stop(at_once=at_once)

    def _finished(self, result: asyncio.Future[T]) -> None:
        self.queued -= 1
        if not result.cancelled():
            result.exception()  # or asyncio logs an error if the caller has stopped waiting
        if self._idle:
            self._idle.cancel()
        self._idle = result.get_loop().call_later(IDLE_SECONDS, self._dismiss_if_idle)

    def _dismiss_if_idle(self) -> None:
        if self._workers and not self.queued:
            self._workers.executor.shutdown(wait=False)
            self._workers = None


class _Workers:
    """They exit when `lifeline` is closed, as it is when the bot ends, however that happens."""

    def __init__(self, size: int, priority: Priority) -> None:
        # Or glibc would never give back what a worker's largest picture once took.
        os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**17))
        os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(2**18))
        spawn = multiprocessing.get_context("spawn")
        their_end, self.lifeline = spawn.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(size, spawn, become_worker, (int(priority), their_end))

    def submit(self, work: Callable[[], T]) -> asyncio.Future[T]:
        # A new worker would import the main script, and so start a second bot if that has no guard.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            return asyncio.wrap_future(self.executor.submit(work))
        finally:
            sys.modules["__main__"] = main


# For pictures and puzzles. The event loop has a core, and can't keep more than four workers busy.
TURNS = Pool(min(max((os.cpu_count() or 1) - 1, 1), 4), Priority.TURN_PICTURE)
OPTIONAL = Pool(1, Priority.OPTIONAL)
ANIMATIONS = Pool(1, Priority.OPTIONAL)  # each takes as long as dozens of pictures


async def stop_shared_pools() -> None:
    await asyncio.gather(TURNS.stop(), OPTIONAL.stop(), ANIMATIONS.stop())
