"""The steps that every kind of change to a table is made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.tables import facts
from bot.tables.terms import Ending, News, Unranked
from db.schema import Seat, Table
from db.tables import Status


@dataclass(frozen=True)
class Change:
    """A table inside the transaction that changes it.

    Each step raises its revision or its notice, by which a delivery knows that it was overtaken.
    """

    session: AsyncSession
    table: Table
    now: datetime

    def show(self) -> None:
        """The board must be drawn again."""
        self.table.revision += 1
        self.table.deliver_at = self.now

    def tell(self, seats: Iterable[Seat], news: News) -> None:
        for seat in seats:
            seat.news = [*seat.news, news]
        self.show()

    def call_again(self) -> None:
        """Whoever is on turn must be told, and any earlier call taken down."""
        self.table.notice += 1
        self.table.deliver_at, self.table.failed_deliveries = self.now, 0

    def begin_turn(self) -> None:
        self.table.waiting_since, self.table.deadline, self.table.reminded = self.now, None, False
        self.call_again()
        self.show()

    def close(self, ending: Ending) -> None:
        table = self.table
        table.status, table.ending, table.ended_at = Status.OVER, ending, self.now
        table.paused_until = None
        if ending not in (Ending.PLAYED_OUT, Ending.LAST_ONE_LEFT):
            table.unranked = Unranked.NO_RESULT
        # A lobby says in the channel why it closed, as long as there is a channel.
        if table.started_at or ending in (Ending.CHANNEL_GONE, Ending.SERVER_GONE):
            self.tell(facts.people_at(table), News.END)
        self.begin_turn()
