"""How a table is read and changed."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.damage import Damaged, check_rows
from bot.tables.terms import Ending
from db import postgres, tables
from db.engine import Database
from db.schema import Table
from db.tables import Status

log = logging.getLogger(__name__)

# What rows that make no sense raise, as they are read or replayed.
NONSENSE = (ValueError, LookupError, TypeError, AttributeError)


class Store:
    """`changed` hears of each table after its change is committed."""

    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        changed: Callable[[Table], None],
        is_ours: Callable[[int], bool],
    ) -> None:
        self.database, self.clock = database, clock
        self._changed, self._is_ours = changed, is_ours

    async def read(self, table_id: int) -> Table:
        async with self._minding_damage(table_id), self.database.autocommit() as session:
            return await _load(session, table_id)

    @asynccontextmanager
    async def changing(self, table_id: int) -> AsyncIterator[Change]:
        """Never call Discord or search in here: other changes wait for this one."""
        async with (
            self._minding_damage(table_id),
            self.database.writing(tables.server_of(table_id)) as session,
        ):
            table = await _load(session, table_id, lock=True)
            yield Change(session, table, self.clock())
            await self._schedule(session, table)
        self._changed(table)

    async def amend(self, table: Table, amendments: tables.Amendments) -> bool:
        """For bookkeeping, which need not load it again. False if `table` is out of date."""
        async with self.database.writing(table.server_id) as session:
            if not await tables.amend(session, table, amendments):
                return False
        for row, columns in amendments.items():
            for name, value in columns.items():
                setattr(row, name, value)
        self._changed(table)
        return True

    @asynccontextmanager
    async def opening(self, server_id: int) -> AsyncIterator[tuple[AsyncSession, list[Table]]]:
        """A transaction for new tables. Put them in the list."""
        opened: list[Table] = []
        async with self.database.writing(server_id) as session:
            yield session, opened
            for table in opened:
                await self._schedule(session, table)
        for table in opened:
            self._changed(table)

    async def _schedule(self, session: AsyncSession, table: Table) -> None:
        table.due_at = facts.due_time(table, table.deadline)
        if not self.database.file and not self._is_ours(table.server_id):
            await postgres.notify(session, table.server_id)

    @asynccontextmanager
    async def _minding_damage(self, table_id: int) -> AsyncIterator[None]:
        try:
            yield
        except Damaged as damage:
            # Only the kind of fault: its text could quote a hidden card.
            log.error("Table %d is damaged (%s) and has been set aside.", table_id, damage)
            await self._set_aside(table_id)
            raise Refused(Why.DAMAGED) from None

    async def _set_aside(self, table_id: int) -> None:
        """Close it, so that its players are told; or failing that, stop all work on it."""
        async with self.database.writing(tables.server_of(table_id)) as session:
            await tables.make_readable(session, table_id, self.clock())
            try:
                table = await _load(session, table_id, lock=True, check=False)
            except Damaged:
                table = None
            if table and table.ending == Ending.DAMAGED:
                return  # found twice at once: its players may have yet to be told
            if table is None or table.status == Status.OVER:
                await tables.shelve(session, table_id, Ending.DAMAGED, self.clock())
                return
            Change(session, table, self.clock()).close(Ending.DAMAGED)
            await self._schedule(session, table)
        self._changed(table)


async def _load(
    session: AsyncSession, table_id: int, *, lock: bool = False, check: bool = True
) -> Table:
    try:
        table = await tables.load(session, table_id, lock=lock)
        if table and check and table.ending != Ending.DAMAGED:
            check_rows(table)
    except NONSENSE as error:
        raise Damaged(type(error).__name__) from None
    if table is None:
        raise Refused(Why.NO_SUCH_TABLE)
    return table
