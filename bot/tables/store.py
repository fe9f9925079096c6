"""How a table is read and changed, and put on hold if it can't be read."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages, Owner
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.change import Change, EndingListener
from bot.tables.damage import Damaged, check_rows, nonsense_is_damage
from bot.tables.membership import MemberCheck, MustCheckMembers
from bot.tables.news import take_down_stale
from bot.tables.reminders import take_down_digest
from bot.tables.terms import Ending, Kind
from bot.tables.votes import drop_outdated
from db import holds, tables
from db.engine import Database
from db.schema import TABLE_OWNER, Table
from db.tables import Status

log = logging.getLogger(__name__)

HELD_TRIED_AFTER = timedelta(minutes=10)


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

    async def read_or_outline(self, table_id: int) -> Table:
        """Of one that is on hold, only enough to name it."""
        try:
            return await self.read(table_id)
        except Refused as refusal:
            if refusal.why != Why.HELD:
                raise
        async with self.database.reading() as session:
            return await outline(session, table_id)

    async def change(
        self, table_id: int, step: Callable[[Change], Awaitable[None]], *, held: bool = False
    ) -> Table:
        """For a step that may end the game with a result, and so may have to run twice."""
        try:
            async with self.changing(table_id, held=held) as change:
                await step(change)
        except MustCheckMembers as due:
            checks = (self._is_member(due.server_id, user_id) for user_id in due.user_ids)
            verdicts = zip(due.user_ids, await asyncio.gather(*checks), strict=True)
            async with self.changing(table_id, held=held) as change:
                change.outsiders = [user_id for user_id, is_member in verdicts if not is_member]
                await step(change)
        return change.table

    @asynccontextmanager
    async def changing(self, table_id: int, *, held: bool = False) -> AsyncIterator[Change]:
        """Never call Discord or search in here: other changes wait for this one."""
        async with (
            self._minding_damage(table_id),
            self.database.writing(tables.server_of(table_id)) as session,
            self.changing_in(session, table_id, held=held) as change,
        ):
            yield change

    @asynccontextmanager
    async def changing_in(
        self, session: AsyncSession, table_id: int, *, held: bool = False
    ) -> AsyncIterator[Change]:
        """As part of a transaction that holds the server's lock.

        Raises `Damaged`, also for a table that is on hold, unless it may be `held`.
        """
        table = await _load(session, table_id, lock=True, held=held)
        async with self.changing_loaded(session, table) as change:
            yield change

    @asynccontextmanager
    async def changing_loaded(self, session: AsyncSession, table: Table) -> AsyncIterator[Change]:
        """For a table that this transaction has just made or loaded."""
        owner, now = Owner(TABLE_OWNER, table.id, table.server_id), self.clock()
        with nonsense_is_damage():
            messages = await Messages.load(session, owner, now)
        change = Change(session, table, messages, now, self._ending_listeners)
        yield change
        drop_outdated(change)
        take_down_stale(change)
        take_down_digest(change)
        change.schedule()

    @asynccontextmanager
    async def _minding_damage(self, table_id: int) -> AsyncIterator[None]:
        try:
            yield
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
            raise Refused(Why.DAMAGED if is_over else Why.HELD) from None


async def outline(session: AsyncSession, table_id: int) -> Table:
    if table := await holds.outline(session, table_id):
        return table
    raise Refused(Why.NO_SUCH_TABLE)


async def _hold(session: AsyncSession, table: Table, now: datetime) -> None:
    await holds.hold(session, table.id, now)
    await holds.look_at(session, table, now + HELD_TRIED_AFTER)
    messages = Messages(session, Owner(TABLE_OWNER, table.id, table.server_id), now, [])
    if table.board_channel_id:
        messages.add(Kind.HELD, channel_id=table.board_channel_id, keep=True)
    for user_id in [] if facts.is_practice(table) else facts.users_playing(table):
        messages.add(Kind.HELD, person_id=user_id, keep=True)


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
        raise Damaged("it is on hold")
    return table
