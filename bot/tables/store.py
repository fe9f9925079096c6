"""How a table is read and changed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages, Owner
from bot.refusals import Refused, Why
from bot.tables.change import Change, EndingListener
from bot.tables.damage import Damaged, check_rows
from bot.tables.finishing import finish
from bot.tables.membership import MemberCheck, MustCheckMembers
from bot.tables.news import take_down_stale
from bot.tables.reminders import take_down_digest
from bot.tables.terms import Ending
from db import outbox, tables
from db.engine import Database
from db.schema import TABLE_OWNER, Table

log = logging.getLogger(__name__)


class Store:
    """Every change to a table goes through `changing`, or one of its variants."""

    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        ending_listeners: Sequence[EndingListener],
        is_member: MemberCheck,
    ) -> None:
        self.database, self.clock, self._ending_listeners = database, clock, ending_listeners
        self._is_member = is_member

    async def read(self, table_id: int) -> Table:
        async with self._minding_damage(table_id), self.database.autocommit() as session:
            return await _load(session, table_id)

    async def change(self, table_id: int, step: Callable[[Change], Awaitable[None]]) -> Table:
        """For a step that may end the game with a result, and so may have to run twice."""
        try:
            async with self.changing(table_id) as change:
                await step(change)
        except MustCheckMembers as due:
            checks = (self._is_member(due.server_id, user_id) for user_id in due.user_ids)
            verdicts = zip(due.user_ids, await asyncio.gather(*checks), strict=True)
            async with self.changing(table_id) as change:
                change.outsiders = [user_id for user_id, is_member in verdicts if not is_member]
                await step(change)
        return change.table

    @asynccontextmanager
    async def changing(self, table_id: int) -> AsyncIterator[Change]:
        """Never call Discord or search in here: other changes wait for this one."""
        async with (
            self._minding_damage(table_id),
            self.database.writing(tables.server_of(table_id)) as session,
            self.changing_in(session, table_id) as change,
        ):
            yield change

    @asynccontextmanager
    async def changing_in(self, session: AsyncSession, table_id: int) -> AsyncIterator[Change]:
        """As part of a transaction that holds the server's lock. Raises `Damaged`."""
        table = await _load(session, table_id, lock=True)
        async with self.changing_loaded(session, table) as change:
            yield change

    @asynccontextmanager
    async def changing_loaded(self, session: AsyncSession, table: Table) -> AsyncIterator[Change]:
        """For a table that this transaction has just made or loaded."""
        owner, now = Owner(TABLE_OWNER, table.id, table.server_id), self.clock()
        with _nonsense_is_damage():
            messages = await Messages.load(session, owner, now)
        change = Change(session, table, messages, now, self._ending_listeners)
        yield change
        take_down_stale(change)
        take_down_digest(change)
        change.schedule()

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
        """End it, so that its players are told."""
        async with self.database.writing(tables.server_of(table_id)) as session:
            if not await tables.make_readable(session, table_id, self.clock()):
                return
            await outbox.make_readable(session, TABLE_OWNER, table_id, self.clock())
            try:
                table = await _load(session, table_id, lock=True, check=False)
            except Damaged:
                table = await tables.load_alone(session, table_id)
            async with self.changing_loaded(session, table) as change:
                await finish(change, Ending.DAMAGED)


async def _load(
    session: AsyncSession, table_id: int, *, lock: bool = False, check: bool = True
) -> Table:
    with _nonsense_is_damage():
        table = await tables.load(session, table_id, lock=lock)
        if table and check and table.ending != Ending.DAMAGED:
            check_rows(table)
    if table is None:
        raise Refused(Why.NO_SUCH_TABLE)
    return table


@contextmanager
def _nonsense_is_damage() -> Iterator[None]:
    """Rows that make no sense raise these, as they are read or replayed."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Damaged(type(error).__name__) from None
