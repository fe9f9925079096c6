"""Background work on one thing at a time: one table's turn, one queue of messages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.jobs.pacing import doubling, paced
from bot.refusals import Refused
from db.engine import StorageError

log = logging.getLogger(__name__)
Key = TypeVar("Key", bound=Hashable)

SECONDS_AFTER_STORAGE_ERROR = 10
SECONDS_AFTER_FAULT = 60
LONGEST_REST = 3600
CATCH_UP_PER_SECOND = 20  # at two requests each, this stays within Discord's limit


class _Failures(NamedTuple):
    """Those of one key in a row."""

    times: int
    kind: type[Exception]  # of the last
    rests_until: float  # by the loop's clock


class JobRunner(Generic[Key]):
    """Runs `job` for each key that is asked for: never twice at once, and all keys side by side.

    Requests that arrive while it runs merge into one more run. What is due is in the database,
    so a failed run only asks, through `try_later`, for another look in so many seconds. Each
    further failure doubles them, up to `longest_rest`.
    """

    def __init__(
        self,
        job: Callable[[Key], Awaitable[None]],
        try_later: Callable[[float], None],
        longest_rest: float = LONGEST_REST,
    ) -> None:
        self._job, self._try_later, self._longest_rest = job, try_later, longest_rest
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._wanted: set[Key] = set()
        self._failures: dict[Key, _Failures] = {}
        self._stopped = False

    @property
    def failing(self) -> int:
        """How many keys failed their last run."""
        return len(self._failures)

    def start(self, key: Key) -> None:
        self._wanted.add(key)
        if key not in self._running and not self._stopped:
            self._running[key] = asyncio.create_task(self._run(key))

    def catch_up(self, keys: Sequence[Key]) -> None:
        """Start a backlog from its front, a few at a time. Those that keep failing stand aside."""
        now = asyncio.get_running_loop().time()
        self._failures = {key: self._failures[key] for key in self._failures.keys() & keys}
        rests = {key: it.rests_until for key, it in self._failures.items() if it.rests_until > now}
        self._wanted.update(self._running.keys() & keys)
        waiting = [key for key in keys if key not in self._running and key not in rests]
        for key, wait in paced(waiting, CATCH_UP_PER_SECOND):
            if wait:
                self._try_later(wait.total_seconds())
                return
            self.start(key)
        if rests:
            self._try_later(min(rests.values()) - now)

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
        except Exception as error:
            self._back_off(key, error)
            return
        self._failures.pop(key, None)

    def _back_off(self, key: Key, error: Exception) -> None:
        last, is_storage = self._failures.get(key), isinstance(error, StorageError)
        times = last.times + 1 if last else 1
        first = SECONDS_AFTER_STORAGE_ERROR if is_storage else SECONDS_AFTER_FAULT
        seconds = doubling(times, first, self._longest_rest)
        # One refusal is likely the whole database's, and the next look that works may try again.
        rest = 0 if is_storage and not last else seconds
        self._failures[key] = _Failures(
            times, type(error), asyncio.get_running_loop().time() + rest
        )
        self._try_later(seconds)

        name = self._job.__qualname__
        if is_storage:
            log.warning("The database refused some work, which will be tried again: %s", error)
        elif last and last.kind is type(error):
            log.warning("%s has failed %d times in a row. Next try in %d s.", name, times, seconds)
        else:
            log.error("%s failed, and will be tried again.", name, exc_info=error)
