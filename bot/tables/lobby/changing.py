"""What every change to a lobby has in common, and the ways out of one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.refusals import TableRefusal
from bot.tables.store import Store
from bot.tables.terms import Ending
from bot.tables.turns.finishing import finish, why_unranked
from db.queries.tables import Status
from db.schema import Seat, Table


@asynccontextmanager
async def changing_lobby(store: Store, table_id: int, by: int) -> AsyncIterator[Change]:
    async with store.changing(table_id, by=by) as change:
        must_be_lobby(change.table)
        if facts.seat_of(change.table, by) is facts.host_of(change.table):
            change.table.quiet = False  # they have seen who is there
        yield change
        if change.table.status == Status.LOBBY:
            await _refresh(change)


def must_be_lobby(table: Table) -> None:
    if table.status != Status.LOBBY:
        raise Refused(
            TableRefusal.OVER if table.status == Status.OVER else TableRefusal.ALREADY_STARTED
        )


async def _refresh(change: Change) -> None:
    """After any change to a lobby: restart its idle time, and see whether it is still ranked."""
    table = change.table
    table.waiting_since = change.now
    table.quiet &= not change.happened.not_all_come  # that news says who has joined, too
    table.unranked = await why_unranked(change)


def seated(table: Table, user_id: int) -> Seat:
    seat = facts.seat_of(table, user_id)
    if seat is None:
        raise Refused(TableRefusal.JOIN_FIRST)
    return seat


def must_host(table: Table, user_id: int) -> None:
    if facts.seat_of(table, user_id) is not facts.host_of(table):
        raise Refused(TableRefusal.HOST_ONLY)


async def give_way(change: Change, user_id: int) -> None:
    """They are needed at another table in its channel."""
    await unseat(change, seated(change.table, user_id))
    if change.table.status == Status.LOBBY:
        await _refresh(change)


async def unseat(change: Change, seat: Seat) -> None:
    change.table.seats.remove(seat)
    if not facts.people_at(change.table):
        await finish(change, Ending.EMPTY)
