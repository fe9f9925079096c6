"""A table, inside the transaction that changes it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages
from bot.tables.happened import Happened
from bot.tables.turns import ranking
from db.schema import Table

# Hears of a table that has ended and is paid, inside the transaction that settles it.
EndingListener = Callable[["Change"], Awaitable[None]]


@dataclass
class Change:
    """The rules change the rows, and note what `happened`. The messages follow from both."""

    session: AsyncSession
    table: Table
    messages: Messages
    now: datetime
    ending_listeners: Sequence[EndingListener]
    happened: Happened = field(default_factory=Happened)

    def __post_init__(self) -> None:
        self.end_counted = ranking.agreed_end_counts(self.table)  # as the standing votes meant it

    def begin_turn(self) -> None:
        """Its clock starts once its player has been told."""
        self.table.waiting_since, self.table.deadline, self.table.reminded = self.now, None, False
        self.happened.turn_began = True
