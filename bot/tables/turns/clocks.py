"""Giving time back: nobody loses to the bot's own troubles."""

from datetime import datetime, timedelta
from functools import partial

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.uptime.outages import Jump, Outage
from bot.outbox.attempts import FIRST_RETRY_IF_REFUSED, LONGEST_RETRY_IF_REFUSED
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.store import Store
from bot.tables.terms import TIMES, Kind
from bot.tables.turns import timing
from bot.tables.wanted import LATE_NOTICE
from db.queries import outbox, tables
from db.upkeep import clocks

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
            await outbox.retry_kinds(session, outage.shards, (Kind.HAND, Kind.CALL), now)

    async def follow(self, jump: Jump) -> None:
        """No wait is cut short by a clock that was set forward, or drawn out by one set back.

        Turns get a forward jump back as an outage.
        """
        turns, gained = {pace: it.turn for pace, it in TIMES.items()}, max(jump.by, timedelta(0))
        async with self._store.database.writing() as session:
            now = self._store.clock()
            table_ids = {*await clocks.tables_ahead(session, jump.shards, now, turns)}
            if gained:
                table_ids.update(await clocks.tables_waiting(session, jump.shards, now + gained))
            else:
                # Refused messages are left their wait if they can be: refusals get a host banned.
                is_far = -jump.by > FIRST_RETRY_IF_REFUSED
                beyond = now if is_far else now + LONGEST_RETRY_IF_REFUSED
                await clocks.make_work_due(session, jump.shards, now, refused_beyond=beyond)
        await self._store.change_each(sorted(table_ids), partial(_move_waits, gained=gained))

    async def give_time_back_to(self, user_id: int) -> None:
        """A click of theirs was lost, so they get a new turn wherever they have one."""
        theirs = await self._store.database.query(tables.seated_at, user_id)
        await self._store.change_each(theirs, partial(_renew_turn, user_id=user_id))


def _renew_turn(change: Change, user_id: int) -> None:
    table = change.table
    if table.deadline and facts.on_turn(table) is facts.seat_of(table, user_id):
        table.deadline = max(table.deadline, change.now + TIMES[table.pace].after_outage)


def _move_waits(change: Change, gained: timedelta) -> None:
    """By what the clock gained, but so that none begins after now or outlasts its whole time."""
    table, now, deadline = change.table, change.now, change.table.deadline
    by = min(gained, now - table.waiting_since)
    table.waiting_since += by
    if table.paused_until:
        table.paused_until += by
    for invitation in table.invitations:
        invitation.due_at += by
    if deadline:
        table.deadline = min(deadline, timing.time_runs_out(table, now))


async def _move_deadlines(session: AsyncSession, outage: Outage, pace: str, now: datetime) -> None:
    times = TIMES[pace]
    until = now + times.after_outage
    short = tables.short_of_time(outage.shards, pace, until)
    if outage.length is None or outage.length > LATE_NOTICE:
        await tables.set_times(session, short, due_at=now)  # so that their boards show the new time
    if outage.length is None:
        await tables.set_times(session, short, deadline=until)
    else:
        await tables.put_off_deadlines(
            session, outage.shards, pace, outage.length, now + times.turn
        )
