"""One at a time, or all at once, for each person, server or anything else."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class Locks:
    """A lock for each key, in this process. It is forgotten once nobody holds or awaits it."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[Hashable, asyncio.Lock]()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Together(Generic[T]):
    """Those who ask for the same in one turn of the event loop share one answer.

    The work begins after they have all asked, so nobody's answer is older than their question.
    """

    def __init__(self) -> None:
        self._asked: dict[Hashable, asyncio.Task[T]] = {}

    async def of(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        if key not in self._asked:
            self._asked[key] = asyncio.create_task(self._begin(key, work))
        return await self._asked[key]

    async def _begin(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        del self._asked[key]
        return await work()
