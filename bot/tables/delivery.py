"""A table's messages, when no move changes them: showing them again, and hearing how they fare."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from bot.outbox.attempts import MESSAGE_TROUBLES
from bot.outbox.messages import Messages
from bot.outbox.recording import Event
from bot.tables import facts, threads
from bot.tables.change import Change
from bot.tables.repair.damage import Damaged
from bot.tables.store import Store
from bot.tables.terms import Ending, Kind
from bot.tables.turns.finishing import finish
from bot.tables.turns.hands import start_clock
from db.queries import outbox, tables
from db.queries.tables import Status, gone_without
from db.schema import TABLE_OWNER, Message, Table

THREAD_TROUBLE_TOLD_FOR, MOST_THREAD_TROUBLES = timedelta(weeks=1), 3


class TableDelivery:
    """The tables' side of the outbox."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def repost(self, table_id: int) -> Table:
        """Bring the board to the bottom of its channel."""
        async with self._store.changing(table_id) as change:
            change.happened.board_asked_for = True
            change.messages.refresh(Kind.CARD)  # in case it was deleted
        return change.table

    async def show_again(self, server_id: int, channel_id: int | None = None) -> None:
        """Something changed in Discord. Showing the open tables there again finds out what."""
        ids = await self._store.database.query(tables.open_on, server_id, channel_id=channel_id)
        await self._store.change_each(ids, lambda it: it.messages.refresh(Kind.BOARD, Kind.CARD))

    async def card_id(self, table_id: int) -> int | None:
        """Discord's id for the table's card, once that is posted."""
        messages = await self._store.database.query(outbox.of_owner, TABLE_OWNER, table_id)
        cards = (each for each in messages if each.kind == Kind.CARD and not each.withdrawn)
        return next((card.discord_id for card in cards), None)

    async def thread_opened(self, table_id: int, thread_id: int) -> None:
        async with self._store.changing(table_id) as change:
            await threads.move_in(change, thread_id)

    async def thread_refused(self, table_id: int, why: threads.NoThread) -> None:
        async with self._store.changing(table_id) as change:
            await threads.stay_in_place(change, why)

    async def without_a_thread(self, server_id: int) -> Sequence[Table]:
        """The tables that lately went without, in channels where none has had one since."""
        since = self._store.clock() - THREAD_TROUBLE_TOLD_FOR
        async with self._store.database.autocommit() as session:
            return await gone_without(session, server_id, since, MOST_THREAD_TROUBLES)

    async def hear(self, messages: Messages, message: Message, event: Event) -> None:
        """The outbox's listener."""
        is_notice = message.kind in (Kind.HAND, Kind.CALL) and not message.click
        if event == Event.SHOWN and not is_notice:
            return
        with suppress(Damaged):  # the next look at the table puts it on hold
            async with self._store.changing_in(
                messages.session, message.owner_id, messages
            ) as change:
                if change.table.status == Status.OVER:
                    return
                match event:
                    case Event.SHOWN:
                        _hear_of_notice(change, message.subject)
                    case Event.REFUSED:
                        _tell_of_trouble(change)
                    case Event.GONE:
                        await _lose_channel(change, message.channel_id)


def _hear_of_notice(change: Change, seat_number: int | None) -> None:
    mover = facts.on_turn(change.table)
    if mover and mover.number == seat_number and not change.table.quiet:
        start_clock(change)


async def _lose_channel(change: Change, channel_id: int | None) -> None:
    """Only the loss of its home ends a table."""
    table = change.table
    if channel_id == (table.channel_id or table.board_channel_id):
        await finish(change, Ending.CHANNEL_GONE)
    elif channel_id == table.board_channel_id:
        threads.move_home(change)


def _tell_of_trouble(change: Change) -> None:
    change.happened.channel_refused = True
    # Not for AutoMod, which hides no call, and which a player could provoke by their nickname.
    is_barred = change.table.trouble not in MESSAGE_TROUBLES
    if is_barred and change.table.deadline and change.messages.find(Kind.CALL):
        change.begin_turn()  # they may be shut out of the only place that called them
