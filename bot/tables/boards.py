"""A table's messages, when no move changes them: showing them again, and hearing how they fare."""

from contextlib import suppress
from datetime import timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.attempts import AUTOMOD
from bot.outbox.recording import Event
from bot.refusals import Refused
from bot.tables import facts, news
from bot.tables.change import Change
from bot.tables.damage import Damaged
from bot.tables.finishing import finish
from bot.tables.store import Store
from bot.tables.terms import TIMES, Ending, Kind, News
from db import tables
from db.schema import Message, Table
from db.tables import Status

LATE_NOTICE = timedelta(seconds=5)  # from here, the time that the board shows is worth an edit


class Boards:
    """The tables' side of the outbox."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def repost(self, table_id: int) -> Table:
        """Bring the board to the bottom of its channel."""
        async with self._store.changing(table_id) as change:
            for board in change.messages.find(Kind.BOARD):
                change.messages.repost(board)
        return change.table

    async def show_again(self, server_id: int, channel_id: int | None = None) -> None:
        """Something changed in Discord. Showing the open tables there again finds out what."""
        async with self._store.database.autocommit() as session:
            ids = await tables.open_on(session, server_id, channel_id=channel_id)
        for table_id in ids:
            with suppress(Refused):
                async with self._store.changing(table_id) as change:
                    change.show()

    async def hear(self, session: AsyncSession, message: Message, event: Event) -> None:
        """The outbox's listener."""
        if event == Event.SHOWN and message.kind not in (Kind.TURN, Kind.CALL):
            return
        with suppress(Damaged):  # the next look at the table sets it aside
            async with self._store.changing_in(session, message.owner_id) as change:
                if change.table.status == Status.OVER:
                    return
                match event:
                    case Event.SHOWN:
                        _start_clock(change)
                    case Event.REFUSED:
                        _tell_of_trouble(change)
                    case Event.GONE:
                        await finish(change, Ending.CHANNEL_GONE)


def _start_clock(change: Change) -> None:
    """The player on turn has been told. A reminder finds the clock running."""
    table = change.table
    if table.deadline is None:
        table.deadline = change.now + TIMES[table.pace].turn
        if change.now - table.waiting_since > LATE_NOTICE:
            change.show()


def _tell_of_trouble(change: Change) -> None:
    news.tell(change, facts.still_playing(change.table), News.TROUBLE)
    change.show()
    # Not for AutoMod, which hides no call, and which a player could provoke by their nickname.
    is_barred = change.table.trouble != AUTOMOD
    if is_barred and change.table.deadline and change.messages.find(Kind.CALL):
        change.begin_turn()  # they may be shut out of the only place that called them
