"""Pictures are drawn in threads, which give way to clicks."""

import asyncio
import os
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

NICENESS = 5  # behind clicks and commits, ahead of the computers' searches


def _give_way() -> None:
    if sys.platform == "linux":  # elsewhere it would hold for the whole process
        with suppress(OSError):
            os.nice(NICENESS)


# One a core, so that a burst of pictures finishes in order.
_PAINTERS = ThreadPoolExecutor(max(os.cpu_count() or 1, 2), "drawing", _give_way)


class Drawing:
    """A picture that is drawn when it is first needed, once, in a thread."""

    def __init__(self, draw: Callable[..., bytes], *arguments: Any, **options: Any) -> None:
        self._draw = partial(draw, *arguments, **options)
        self._work: Future[bytes] | None = None

    def begin(self) -> Future[bytes]:
        if self._work is None or (self._work.done() and self._work.exception()):
            self._work = _PAINTERS.submit(self._draw)
        return self._work

    async def data(self) -> bytes:
        work = self.begin()
        if not work.done():
            await asyncio.shield(asyncio.wrap_future(work))  # others may be waiting too
        return work.result()


@lru_cache(maxsize=512)
def drawing(draw: Callable[..., bytes], *arguments: Hashable) -> Drawing:
    """The channel's board, the next player's hand and each tap on it share one picture."""
    return Drawing(draw, *arguments)
