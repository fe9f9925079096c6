"""An open table after a restore: its players have seen a later game, which no longer counts."""

from contextlib import suppress
from datetime import UTC, datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.tables import facts
from bot.tables.change import Change
from bot.tables.lobby import kept_seats
from bot.tables.repair.damage import Damaged
from bot.tables.store import Store
from bot.tables.turns import votes
from db.queries import tables
from db.queries.tables import Status

EPOCH = datetime(2025, 1, 1, tzinfo=UTC)


async def show_all_anew(store: Store, session: AsyncSession) -> None:
    for table_id in await tables.all_open(session):
        with suppress(Damaged):  # the next look at the table puts it on hold
            async with store.changing_in(session, table_id) as change:
                _show_anew(change)


def _show_anew(change: Change) -> None:
    table = change.table
    # Nobody knows how far the later game got, or one after an earlier restore of the same backup.
    # But no game makes a move a second for long, so this is beyond the number of any button.
    table.turn_offset = max(table.turn_offset, int((change.now - EPOCH).total_seconds()))

    change.messages.renew()
    change.happened.restored = True
    restart_waits(change)


def restart_waits(change: Change) -> None:
    """A turn's clock starts only once its player has been called."""
    table = change.table
    if table.status == Status.LOBBY:
        table.waiting_since = change.now
        kept_seats.invite_again(change)
    elif table.paused_for:
        votes.pause_for(change, table.paused_for)
    elif table.paused_until:
        longest = votes.LONGEST_IDLE_PAUSE if facts.is_idle(table) else votes.LONGEST_PAUSE
        votes.pause(change, longest)
    else:
        change.begin_turn()
