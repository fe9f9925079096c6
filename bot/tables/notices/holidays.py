"""Holidays: days on which a person's `daily` clocks stand.

A deadline that is running moves with the holiday's end. One that starts during a holiday is
counted from that end: see `timing.clock_starts`.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.refusals import TableRefusal
from bot.tables.repair.damage import Damaged
from bot.tables.store import Store
from bot.tables.terms import Pace
from db.queries import inbox, people
from db.schema import Person

DAYS_A_YEAR = 14


def days_left(person: Person | None, now: datetime) -> int:
    """A holiday counts for the calendar year in which it begins."""
    return DAYS_A_YEAR - (person.holiday_days if person and person.holiday_year == now.year else 0)


def away_until(person: Person | None, now: datetime) -> datetime | None:
    until = person.holiday_until if person else None
    return until if until and until > now else None


class Holidays:
    """For people who are stored already."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def take(self, user_id: int, days: int) -> None:
        async with self._changing(user_id) as (person, now):
            left = days_left(person, now)
            if away_until(person, now):
                raise Refused(TableRefusal.ON_HOLIDAY)
            if not 1 <= days <= left:
                raise Refused(TableRefusal.TOO_FEW_HOLIDAYS, left=left, limit=DAYS_A_YEAR)
            person.holiday_year, person.holiday_days = now.year, DAYS_A_YEAR - left + days
            person.holiday_until = now + timedelta(days=days)

    async def end(self, user_id: int) -> None:
        """The days that have not begun are given back."""
        async with self._changing(user_id) as (person, now):
            if until := away_until(person, now):
                person.holiday_days -= (until - now).days
                person.holiday_until = now

    @asynccontextmanager
    async def _changing(self, user_id: int) -> AsyncIterator[tuple[Person, datetime]]:
        """The holiday and the clocks on every server change together, or not at all."""
        async with self._store.database.writing() as session:
            played = await inbox.played_by(session, user_id)
            daily = [each for each in played if each.pace == Pace.DAILY]
            person = await people.lock_person(session, user_id, [each.server_id for each in daily])
            now = self._store.clock()
            before = away_until(person, now) or now
            yield person, now
            if shift := (away_until(person, now) or now) - before:
                for entry in daily:
                    with suppress(Damaged, Refused):  # or erased meanwhile
                        async with self._store.changing_in(session, entry.id) as change:
                            _move_clock(change, user_id, shift)


def _move_clock(change: Change, user_id: int, shift: timedelta) -> None:
    table, seat = change.table, facts.on_turn(change.table)
    if seat and table.deadline and seat is facts.seat_of(table, user_id):
        table.deadline, table.reminded = table.deadline + shift, False
