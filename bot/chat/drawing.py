"""Having pictures drawn, away from the event loop."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import lru_cache, partial
from typing import Any

from bot.jobs.workers import new_pool

log = logging.getLogger(__name__)

# One a core. With only one, an animation would hold up every board; one loop can't feed over four.
AT_ONCE = min(max(os.cpu_count() or 1, 2), 4)
NICENESS = 12  # behind clicks and commits, ahead of the computers' searches


class DrawingPool:
    """Draws in processes, or else in threads, which start at once but slow clicks in a rush."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(AT_ONCE, "drawing")
        self._processes: Executor | None = None

    @asynccontextmanager
    async def in_processes(self) -> AsyncIterator[None]:
        try:
            self._processes = new_pool(AT_ONCE, NICENESS)
        except (OSError, NotImplementedError) as fault:
            self._fall_back(fault)
        try:
            yield
        finally:
            pool, self._processes = self._processes, None
            if pool:
                await asyncio.to_thread(pool.shutdown)

    def submit(self, draw: Callable[[], bytes]) -> Future[bytes]:
        if self._processes:
            try:
                return self._processes.submit(draw)
            except (BrokenExecutor, OSError) as fault:
                self._fall_back(fault)
        return self._threads.submit(draw)

    def _fall_back(self, fault: Exception) -> None:
        log.warning("Until a restart, pictures are drawn in threads, which is slower: %s", fault)
        pool, self._processes = self._processes, None
        if pool:
            pool.shutdown(wait=False)


DRAWING_POOL = DrawingPool()


class Drawing:
    """A picture that is drawn once, when it is first needed."""

    def __init__(self, draw: Callable[..., bytes], *arguments: Any, **options: Any) -> None:
        self._draw = partial(draw, *arguments, **options)
        self._work: Future[bytes] | None = None

    def begin(self) -> Future[bytes]:
        if self._work is None or (self._work.done() and self._work.exception()):
            self._work = DRAWING_POOL.submit(self._draw)
        return self._work

    async def data(self) -> bytes:
        try:
            return await _result(self.begin())
        except BrokenExecutor:  # its process was killed
            return await _result(self.begin())


async def _result(work: Future[bytes]) -> bytes:
    if not work.done():
        await asyncio.shield(asyncio.wrap_future(work))  # others may be waiting too
    return work.result()


@lru_cache(maxsize=512)
def drawing(draw: Callable[..., bytes], *arguments: Hashable) -> Drawing:
    """The channel's board, the next player's hand and each tap on it share one picture."""
    return Drawing(draw, *arguments)
