"""The coach's reviews, kept for as long as someone is likely to be reading them."""

import asyncio
import json
from dataclasses import replace
from functools import lru_cache

from bot.computer import Lesson
from bot.computer.pool import Thinkers
from bot.games.record import Record
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Table

REVIEWS_KEPT = 256


class Review:
    """A search that runs once, however many ask. Being seeded, it repeats after a restart."""

    def __init__(
        self, thinkers: Thinkers, record: Record, seed: int, skipped: frozenset[int]
    ) -> None:
        self._thinkers, self._record, self._seed, self._skipped = thinkers, record, seed, skipped
        self._searching = asyncio.Lock()
        self._lessons: tuple[Lesson, ...] | None = None

    @property
    def is_ready(self) -> bool:
        return self._lessons is not None

    async def lessons(self) -> tuple[Lesson, ...]:
        """The costliest first. Raises `Refused` if the coach is too busy."""
        async with self._searching:
            if self._lessons is None:
                self._lessons = await self._thinkers.review(self._record, self._seed, self._skipped)
        if self._lessons is None:
            raise Refused(Why.COACH_BUSY)
        return self._lessons


def review_of(thinkers: Thinkers, table: Table) -> Review:
    """Nobody is blamed for a move that the computer made in their seat."""
    not_own = frozenset(move.number for move in table.moves if not facts.is_own(table, move))
    return _review(thinkers, json.dumps(facts.record_of(table).to_json()), table.seed, not_own)


async def finds_fault(thinkers: Thinkers, table: Table, number: int, move: str) -> bool:
    """Whether the coach would object to this move in place of that number's. It judges no other."""
    record = facts.record_of(table)
    tried = json.dumps(replace(record, moves=(*record.moves[:number], move)).to_json())
    return bool(await _review(thinkers, tried, table.seed, frozenset(range(number))).lessons())


@lru_cache(maxsize=REVIEWS_KEPT)
def _review(thinkers: Thinkers, record: str, seed: int, skipped: frozenset[int]) -> Review:
    """The record comes as JSON, since its options can't be hashed."""
    return Review(thinkers, Record.from_json(json.loads(record)), seed, skipped)
