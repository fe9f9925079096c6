"""Searches in other processes, so that thinking delays nobody's click."""

import logging
from collections.abc import Callable, Collection, Container
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from bot import computer
from bot.computer import Hint, Lesson, Level
from bot.games.game import SeatView
from bot.games.record import Record
from bot.jobs.pool import Pool, Priority

log = logging.getLogger(__name__)
T = TypeVar("T")

# Searches under way or waiting, for each worker.
LONG_QUEUE = 8  # from here `hard` plays as `normal`, and reviews are turned away
FULL_QUEUE = 32  # from here everyone plays as `easy`


class Thinkers:
    """A pool of processes, started by the first search. A move or hint always comes back."""

    def __init__(self, workers: int, priority: Priority = Priority.OPTIONAL) -> None:
        if workers < 1:
            raise ValueError(f"there must be at least one worker, not {workers}")
        self._pool = Pool(workers, priority)

    async def choose(self, game: str, view: SeatView, level: Level, seed: int) -> str:
        return await self._at_best(level, partial(computer.choose, game, view, seed=seed))

    async def speak(
        self, game: str, view: SeatView, level: Level, seed: int, people: Collection[int]
    ) -> str | None:
        speak = partial(computer.speak, game, view, seed=seed, people=people)
        return await self._at_best(level, speak)

    async def hint(self, game: str, view: SeatView, seed: int) -> Hint:
        return await self._at_best(Level.HARD, partial(computer.hint, game, view, seed))

    async def review(
        self, record: Record, seed: int, skipped: Container[int] = ()
    ) -> tuple[Lesson, ...] | None:
        """None if the pool is too busy, or broke."""
        if self._pool.queued >= LONG_QUEUE * self._pool.size:
            log.warning("%d searches are queued: turning a review away", self._pool.queued)
            return None
        with suppress(BrokenExecutor):
            return await self._pool.run_once(partial(computer.review, record, seed, skipped))
        return None

    async def close(self) -> None:
        """Cancel the searches that wait, and see the workers out."""
        await self._pool.close()

    async def _at_best(self, wanted: Level, think: Callable[..., T]) -> T:
        level, queued = self._affordable(wanted), self._pool.queued
        if level != wanted:
            log.warning("%d searches are queued: playing %s for %s", queued, level, wanted)
        if level != Level.EASY:
            with suppress(BrokenExecutor):
                return await self._pool.run_once(partial(think, level=level))
        return think(level=Level.EASY)

    def _affordable(self, level: Level) -> Level:
        if self._pool.queued >= FULL_QUEUE * self._pool.size:
            return Level.EASY
        if self._pool.queued >= LONG_QUEUE * self._pool.size and level == Level.HARD:
            return Level.NORMAL
        return level
