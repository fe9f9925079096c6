"""Background work on one thing at a time: one table's turn, one queue of messages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

from bot.refusals import Refused
from db.engine import StorageError

log = logging.getLogger(__name__)
Key = TypeVar("Key", bound=Hashable)

SECONDS_AFTER_STORAGE_ERROR = 10
SECONDS_AFTER_FAULT = 60
CATCH_UP_PER_SECOND = 20  # at two requests each, this stays within Discord's limit


class JobRunner(Generic[Key]):
    """Runs `job` for each key that is asked for: never twice at once, and all keys side by side.

    Requests that arrive while it runs merge into one more run. What is due is in the database,
    so a failed run only asks, through `try_later`, for another look in so many seconds.
    """

    def __init__(
        self, job: Callable[[Key], Awaitable[None]], try_later: Callable[[float], None]
    ) -> None:
        self._job, self._try_later = job, try_later
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._wanted: set[Key] = set()
        self._resting: dict[Key, float] = {}  # after a fault, until this time of the loop
        self._stopped = False

    def start(self, key: Key) -> None:
        self._wanted.add(key)
        if key not in self._running and not self._stopped:
            self._running[key] = asyncio.create_task(self._run(key))

    def catch_up(self, keys: Sequence[Key]) -> None:
        """Start a backlog from its front, a few at a time. Those that keep failing stand aside."""
        now = asyncio.get_running_loop().time()
        self._resting = {key: until for key, until in self._resting.items() if until > now}
        self._wanted.update(self._running.keys() & keys)
        waiting = [key for key in keys if key not in self._running and key not in self._resting]
        for key in waiting[:CATCH_UP_PER_SECOND]:
            self.start(key)
        if len(waiting) > CATCH_UP_PER_SECOND:
            self._try_later(1)
        elif self._resting:
            self._try_later(min(self._resting.values()) - now)

    async def finished(self, key: Key) -> None:
        if task := self._running.get(key):
            await asyncio.wait([task])

    async def stop(self, patience: float) -> None:
        """Let what is under way finish, for that many seconds."""
        self._stopped = True
        if tasks := list(self._running.values()):
            await asyncio.wait(tasks, timeout=patience)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _run(self, key: Key) -> None:
        try:
            while key in self._wanted and not self._stopped:
                self._wanted.remove(key)
                await self._try(key)
        finally:
            del self._running[key]

    async def _try(self, key: Key) -> None:
        try:
            await self._job(key)
        except Refused:
            pass  # it was erased or set aside meanwhile
        except StorageError as error:
            log.warning("The database refused some work, which will be tried again: %s", error)
            self._try_later(SECONDS_AFTER_STORAGE_ERROR)
        except Exception:
            log.exception("%s failed, and will be tried again.", self._job.__qualname__)
            self._resting[key] = asyncio.get_running_loop().time() + SECONDS_AFTER_FAULT
            self._try_later(SECONDS_AFTER_FAULT)
