"""Giving time back: nobody loses to the bot's own troubles."""

from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.outages import Outage
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.boards import LATE_NOTICE
from bot.tables.store import Store
from bot.tables.terms import TIMES, Kind
from db import outbox, tables
from db.schema import TABLE_OWNER

TIME_TO_BE_REACHED = timedelta(hours=1)  # at the least, after an outage


class Clocks:
    """The deadlines of running turns. The referee finds a moved one when the old one comes."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def give_time_back(self, outage: Outage) -> None:
        """The time that was lost, or a new turn if nobody knows how much that is."""
        async with self._store.database.writing() as session:
            now = self._store.clock()
            for pace, times in TIMES.items():
                await _move_deadlines(session, outage, pace, now)
                since = now - times.out_of_reach + TIME_TO_BE_REACHED
                await tables.extend_waits(session, outage.shards, pace, since=since)
            await outbox.retry_kinds(session, outage.shards, (Kind.TURN, Kind.CALL), now)

    async def give_time_back_to(self, user_id: int) -> None:
        """A click of theirs was lost, so they get a new turn wherever they have one."""
        async with self._store.database.autocommit() as session:
            theirs = await tables.seated_at(session, user_id)
        for table_id in theirs:
            with suppress(Refused):
                async with self._store.changing(table_id) as change:
                    table = change.table
                    if table.deadline and facts.on_turn(table) is facts.seat_of(table, user_id):
                        until = change.now + TIMES[table.pace].after_outage
                        if until - table.deadline > LATE_NOTICE:
                            change.show()
                        table.deadline = max(table.deadline, until)


async def _move_deadlines(session: AsyncSession, outage: Outage, pace: str, now: datetime) -> None:
    times = TIMES[pace]
    until = now + times.after_outage
    short = tables.short_of_time(outage.shards, pace, until)
    if outage.length is None or outage.length > LATE_NOTICE:
        await outbox.update_all(session, TABLE_OWNER, short, Kind.BOARD, now)
    if outage.length is None:
        await tables.set_deadlines(session, short, until)
    else:
        await tables.put_off_deadlines(
            session, outage.shards, pace, outage.length, now + times.turn
        )
