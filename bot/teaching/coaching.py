"""Hints and the coach's reviews, kept for as long as someone is likely to be reading them."""

import json
from dataclasses import dataclass, replace
from functools import partial

from bot.computer import Hint, Lesson
from bot.computer.pool import Thinkers
from bot.games.game import SeatView
from bot.games.record import Record
from bot.jobs.cache import Results
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Table

_REVIEWS = Results[tuple[Lesson, ...]](256)


@dataclass(frozen=True)
class Review:
    """A search that runs once, however many ask. Being seeded, it repeats after a restart."""

    thinkers: Thinkers
    record: str  # as JSON, since its options can't be hashed
    seed: int
    skipped: frozenset[int]

    @property
    def is_ready(self) -> bool:
        return self in _REVIEWS

    async def lessons(self) -> tuple[Lesson, ...]:
        """The costliest first. Raises `Refused` if the coach is too busy."""
        return await _REVIEWS.of(self, self._search)

    async def _search(self) -> tuple[Lesson, ...]:
        record = Record.from_json(json.loads(self.record))
        lessons = await self.thinkers.review(record, self.seed, self.skipped)
        if lessons is None:
            raise Refused(Why.COACH_BUSY)
        return lessons


def review_of(thinkers: Thinkers, table: Table) -> Review:
    """Nobody is blamed for a move that the computer made in their seat, or suggested."""
    record = facts.record_of(table)
    hinted = {at for at, move in enumerate(record.moves) if facts.was_hinted(table, at, move)}
    return Review(thinkers, json.dumps(record.to_json()), table.seed, record.auto | hinted)


async def fault_with(thinkers: Thinkers, table: Table, number: int, move: str) -> Lesson | None:
    """The coach's objection to this move in place of that number's. It judges no other."""
    record = facts.record_of(table).until(number)
    tried = json.dumps(replace(record, moves=(*record.moves, move)).to_json())
    lessons = await Review(thinkers, tried, table.seed, frozenset(range(number))).lessons()
    # If the hint suggested this move, only an exact search may fault it.
    return next((e for e in lessons if e.exact or not facts.was_hinted(table, number, move)), None)


_HINTS = Results[Hint](256)


async def hint_for(thinkers: Thinkers, game: str, view: SeatView, seed: int) -> Hint:
    return await _HINTS.of((thinkers, game, view, seed), partial(thinkers.hint, game, view, seed))
