"""How a table is read and changed, and put on hold if it can't be read."""

import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages, Owner
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.change import Change, EndingListener, Happened
from bot.tables.refusals import TableRefusal
from bot.tables.repair.damage import Damaged, OnHold, check_rows, nonsense_is_damage
from bot.tables.terms import TIMES, WITHOUT_A_CHANNEL, Ending, Pace
from bot.tables.turns import timing
from bot.tables.turns.hands import announce
from bot.tables.turns.votes import drop_outdated
from bot.tables.wanted import wanted
from db.due import TURNS
from db.engine import Database
from db.queries import holds, tables
from db.queries.tables import Status
from db.schema import TABLE_OWNER, Table

log = logging.getLogger(__name__)

HELD_TRIED_AFTER = timedelta(minutes=10)


class Store:
    """Every change to a table goes through `changing`, or one of its variants."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self.database, self.clock = database, clock
        self.ending_listeners: list[EndingListener] = []

    async def read(self, table_id: int) -> Table:
        async with self._minding_damage(table_id), self.database.autocommit() as session:
            return await _load(session, table_id)

    async def read_or_outline(self, table_id: int) -> Table:
        """Of one that is on hold, only enough to name it."""
        try:
            return await self.read(table_id)
        except Refused as refusal:
            if refusal.why != TableRefusal.HELD:
                raise
        async with self.database.reading() as session:
            return await outline(session, table_id)

    async def read_all(self, ids: Iterable[int]) -> list[Table]:
        found = []
        for table_id in ids:
            with suppress(Refused):  # erased meanwhile
                found.append(await self.read_or_outline(table_id))
        return found

    async def show_as_it_is(self, session: AsyncSession, table_id: int) -> None:
        """For a table whose rows this transaction has changed from outside, as a void does."""
        await session.flush()
        with suppress(Damaged):
            async with self.changing_in(session, table_id):
                pass

    async def change_each(self, ids: Iterable[int], change: Callable[[Change], None]) -> None:
        """One transaction for each. Those that are erased or on hold are left out."""
        for table_id in ids:
            with suppress(Refused):
                async with self.changing(table_id) as each:
                    change(each)

    @asynccontextmanager
    async def changing(
        self, table_id: int, *, by: int | None = None, held: bool = False
    ) -> AsyncIterator[Change]:
        """Never call Discord or search in here: other changes wait for this one.

        `by` is the user whose click or command it is, and who is therefore present.
        """
        async with (
            self._minding_damage(table_id),
            self.database.writing(tables.server_of(table_id)) as session,
            self.changing_in(session, table_id, held=held) as change,
        ):
            yield change
            if by:
                change.touch(by)

    @asynccontextmanager
    async def changing_in(
        self,
        session: AsyncSession,
        table_id: int,
        messages: Messages | None = None,
        *,
        held: bool = False,
    ) -> AsyncIterator[Change]:
        """As part of a transaction that holds the server's lock.

        Raises `Damaged`, also for a table that is on hold, unless it may be `held`.
        """
        table = await _load(session, table_id, lock=True, held=held)
        async with self.changing_loaded(session, table, messages) as change:
            yield change

    @asynccontextmanager
    async def changing_loaded(
        self, session: AsyncSession, table: Table, messages: Messages | None = None
    ) -> AsyncIterator[Change]:
        """For a table that this transaction has just made or loaded."""
        now = self.clock()
        with nonsense_is_damage():
            messages = messages or await Messages.load(session, _owner(table), now)
        change = Change(session, table, messages, now, self.ending_listeners)
        yield change
        drop_outdated(change)
        announce(change)
        if table.ending in WITHOUT_A_CHANNEL:
            await messages.forget_channels()
        await messages.want(wanted(table, change.happened))
        if table.ending:
            messages.give_up_at(now + TIMES.get(table.pace, TIMES[Pace.NORMAL]).out_of_reach)
        table.due_at = now if facts.computer_asked(table) else timing.due_time(table)
        TURNS.note(session, table.id, table.server_id, table.due_at)

    @asynccontextmanager
    async def _minding_damage(self, table_id: int) -> AsyncIterator[None]:
        try:
            yield
        except OnHold:
            raise Refused(TableRefusal.HELD) from None
        except Damaged as damage:
            async with self.database.writing(tables.server_of(table_id)) as session:
                table = await outline(session, table_id)
                is_over = table.status == Status.OVER
                if is_over:
                    log.error("Table %d is damaged (%s), and can't be shown.", table_id, damage)
                    await holds.look_at(session, table, None)
                elif not table.held:
                    log.error("Table %d is damaged (%s), and is on hold.", table_id, damage)
                    await _hold(session, table, self.clock())
            raise Refused(TableRefusal.DAMAGED if is_over else TableRefusal.HELD) from None


async def outline(session: AsyncSession, table_id: int) -> Table:
    if table := await holds.outline(session, table_id):
        return table
    raise Refused(Why.NO_SUCH_TABLE)


async def _hold(session: AsyncSession, table: Table, now: datetime) -> None:
    await holds.hold(session, table.id, now)
    await holds.look_at(session, table, now + HELD_TRIED_AFTER)
    table.held = True
    await Messages(session, _owner(table), now, []).want(wanted(table, Happened()))


def _owner(table: Table) -> Owner:
    return Owner(TABLE_OWNER, table.id, table.server_id)


async def _load(
    session: AsyncSession, table_id: int, *, lock: bool = False, held: bool = False
) -> Table:
    with nonsense_is_damage():
        table = await tables.load(session, table_id, lock=lock)
        if table and table.ending != Ending.DAMAGED:
            check_rows(table)
    if table is None:
        raise Refused(Why.NO_SUCH_TABLE)
    if table.held and not held:
        raise OnHold
    return table
