"""A table on hold: it goes on once it can be read again, unless somebody ends it."""

from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncSession

from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.lobby.changing import unseat
from bot.tables.notices.news import readers
from bot.tables.refusals import TableRefusal
from bot.tables.repair import restoring
from bot.tables.repair.damage import Damaged, nonsense_is_damage
from bot.tables.store import HELD_TRIED_AFTER, Store, outline
from bot.tables.terms import Ending, Forfeit
from bot.tables.turns.finishing import finish
from bot.tables.turns.moves import lose_seat
from db.queries import holds, tables
from db.queries.tables import Status
from db.schema import Table


async def try_again(store: Store, table_id: int) -> None:
    """Raises `Refused` if it still can't be read."""
    async with store.database.writing(tables.server_of(table_id)) as session:
        table = await outline(session, table_id)
        await holds.look_at(session, table, store.clock() + HELD_TRIED_AFTER)
    async with store.changing(table_id, held=True) as change:
        if change.table.held:
            await _go_on(change)


async def end(store: Store, table_id: int, user_id: int | None = None) -> Table:
    """With no result. With a user, that is their vote, and it needs everyone's."""
    async with store.database.writing(tables.server_of(table_id)) as session:
        table = await outline(session, table_id)
        if not table.held:
            raise Refused(Why.CHANGED)
        if user_id:
            seat = facts.seat_of(table, user_id)
            if seat is None or seat.forfeit:
                raise Refused(TableRefusal.NOT_SEATED)
            await holds.agree_to_end(session, seat)
            awaited = {e.member.user_id for e in table.seats if e.member and not e.ends_held}
            if awaited.intersection(readers(facts.still_playing(table))):
                return table
        await holds.make_readable(session, table_id, store.clock())
        async with store.changing_loaded(session, await _unchecked(session, table_id)) as change:
            await finish(change, Ending.DAMAGED)
    return change.table


async def _go_on(change: Change) -> None:
    table = change.table
    table.held = False
    for message in change.messages.rows:
        if message.revision != message.shown_revision:
            change.messages.update(message)
    restoring.restart_waits(change)
    for seat in facts.still_playing(table):
        seat.ends_held = False
        if seat.member and not seat.member.person:  # they were erased meanwhile
            if table.status == Status.LOBBY:
                await unseat(change, seat)
            elif table.status == Status.PLAYING:
                await lose_seat(change, seat, Forfeit.LEFT)


async def _unchecked(session: AsyncSession, table_id: int) -> Table:
    with suppress(Damaged), nonsense_is_damage():
        if table := await tables.load(session, table_id, lock=True):
            return table
    return await holds.load_alone(session, table_id)
