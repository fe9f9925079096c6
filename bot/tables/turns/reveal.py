"""The reveal: a game that is over shows its secrets a step at a time, and only then its result."""

from contextlib import suppress

from bot.games import GAMES
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.store import Store
from bot.tables.terms import REVEAL_STEP
from bot.tables.turns.finishing import settle
from db.due import Shards
from db.queries import ledger, tables
from db.schema import Seat


async def go_on(change: Change) -> None:
    """Take the next step, if it is due. Nobody is kept in suspense over a payment that is stuck."""
    table = change.table
    # Its last step lies ahead if the clock was set back.
    if table.reveal_step is None or abs(change.now - table.waiting_since) < REVEAL_STEP:
        return
    table.reveal_step, table.waiting_since = table.reveal_step + 1, change.now
    is_through = table.reveal_step >= GAMES[table.game].reveal_steps
    if is_through or await ledger.is_owed(change.session, table.id):
        await _end(change)


async def skip(store: Store, table_id: int, user_id: int) -> None:
    """For this player alone."""
    async with store.changing(table_id) as change:
        if seat := facts.seat_of(change.table, user_id):
            _stop_watching(change, seat)


async def end_all(store: Store, shards: Shards) -> None:
    """At a start: after the wait for it, nobody wants the rest."""
    for table_id in await store.database.query(tables.all_revealing, shards):
        with suppress(Refused):
            async with store.changing(table_id) as change:
                if facts.is_revealing(change.table):
                    await _end(change)


async def _end(change: Change) -> None:
    table = change.table
    table.reveal_step = None
    for seat in table.seats:
        _stop_watching(change, seat)
    if not await ledger.is_owed(change.session, table.id):
        await settle(change)


def _stop_watching(change: Change, seat: Seat) -> None:
    if seat.watching:
        seat.watching = False
        change.happened.revealed_to.append(seat)
