"""When clocks ran, when they ran out, and when nobody could move. All times are `time.time()`."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import func, select

from bot.tables.terms import Mover, Pace
from db.engine import Database
from db.queries.tables import Status
from db.schema import Move, Table

TURN_SECONDS = 8  # at the `fast` tables
OUTAGE_SECONDS = TURN_SECONDS + 5  # so that every running clock would run out in it


class Span(NamedTuple):
    start: float
    end: float


@dataclass
class Deadlines:
    """The database keeps no time for a move, so this watches it. The keys are (table, move)."""

    started: dict[tuple[int, int], float] = field(default_factory=dict)
    passed: dict[tuple[int, int], Span] = field(default_factory=dict)  # at some time in that span

    async def watch(self, database: Database) -> None:
        moves = select(func.count()).where(Move.table_id == Table.id).scalar_subquery()
        clocks = select(Table.id, moves, Table.deadline).where(
            Table.status == Status.PLAYING, Table.pace == Pace.FAST
        )
        missed = select(Move.table_id, Move.number).where(Move.made_by == Mover.DEADLINE)
        last_look = time.time()
        while True:
            this_look = time.time()
            async with database.reading() as session:
                for table, number, deadline in await session.execute(clocks):
                    if deadline:
                        self.started.setdefault(
                            (table, number), deadline.timestamp() - TURN_SECONDS
                        )
                    else:
                        self.started.pop((table, number), None)
                for table, number in await session.execute(missed):
                    self.passed.setdefault((table, number), Span(last_look, time.time()))
            last_look = this_look
            await asyncio.sleep(0.25)
