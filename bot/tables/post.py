"""What Discord has yet to be shown of a table, and the record of what it was shown."""

from contextlib import suppress

from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.receipt import Receipt, amendments
from bot.tables.store import Store
from bot.tables.terms import Ending, News
from db import tables
from db.schema import Seat, Table
from db.tables import Status


def called_seat(table: Table) -> Seat | None:
    """The person who has yet to be told that it is their turn."""
    seat = facts.on_turn(table) if table.told_notice != table.notice else None
    return seat if seat and not facts.computer_plays(seat) else None


def untold_news(seat: Seat) -> list[tuple[int, News]]:
    return [(number, News(news)) for number, news in enumerate(seat.news)][seat.told_news :]


class Post:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def collect(self, table_id: int) -> Receipt | None:
        """None if nothing is to be delivered now."""
        table = await self._store.read(table_id)
        return Receipt.of(table) if self._is_due(table) else None

    async def report(self, receipt: Receipt) -> None:
        store, table = self._store, receipt.table
        if receipt.channel_gone or (receipt.trouble and not table.trouble):
            async with store.changing(table.id) as change:
                _note_trouble(change, receipt)
            table = change.table
        while not await store.amend(table, amendments(receipt, table, store.clock())):
            table = await store.read(table.id)

    async def repost(self, table_id: int) -> Table:
        """Bring the board to the bottom of its channel."""
        async with self._store.changing(table_id) as change:
            change.show()
            change.table.repost_revision = change.table.revision
        return change.table

    async def show_again(
        self, server_id: int, channel_id: int | None = None, *, if_troubled: bool = False
    ) -> None:
        """Something changed in Discord. Showing the tables there again finds out what."""
        async with self._store.database.reading() as session:
            ids = await tables.to_show_again(session, server_id, channel_id, if_troubled)
        for table_id in ids:
            with suppress(Refused):
                async with self._store.changing(table_id) as change:
                    change.show()

    def _is_due(self, table: Table) -> bool:
        return table.deliver_at is not None and table.deliver_at <= self._store.clock()


def _note_trouble(change: Change, receipt: Receipt) -> None:
    table = change.table
    if table.status == Status.OVER:
        return
    if receipt.channel_gone:
        change.close(Ending.CHANNEL_GONE)
        return
    table.trouble = receipt.trouble
    change.tell(facts.still_playing(table), News.TROUBLE)
    if table.mention_id and table.deadline:
        change.begin_turn()  # they may be shut out of the only place that called them
