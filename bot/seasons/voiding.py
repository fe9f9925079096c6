"""Voiding a game, and correcting the messages that it makes untrue."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages, Owner
from bot.refusals import Refused, Why
from bot.seasons import ledger, role
from db import tables
from db.ledger import of_table, payouts, rated_tables_after
from db.schema import TABLE_OWNER, Result, Table
from db.tables import Status

# Older ends stay a record of their day: Discord rations edits of them, and they may be thousands.
ENDS_CORRECTED_FOR = timedelta(minutes=55)
TRIED_FOR = timedelta(days=1)


async def voidable(
    session: AsyncSession, server_id: int, table_id: int
) -> tuple[Table, Sequence[Result]]:
    """A game that counts on this server, with its results. Raises `Refused` otherwise."""
    table = await session.get(Table, table_id)
    if table is None or table.server_id != server_id:
        raise Refused(Why.NO_SUCH_TABLE)
    if table.status != Status.OVER:
        raise Refused(Why.STILL_RUNNING)
    if table.voided_at:
        raise Refused(Why.ALREADY_VOID)
    results = await of_table(session, table_id)
    if not results or results[0].season_id is None:
        raise Refused(Why.NOTHING_TO_VOID)
    return table, results


async def void(session: AsyncSession, server_id: int, table_id: int, now: datetime) -> None:
    table, results = await voidable(session, server_id, table_id)
    async with role.following_the_title(session, server_id, now):
        await ledger.void(session, table, results, now)
    await _show_again(session, table, now)
    if results[0].rated:
        await _correct_later_ends(session, results[0], now)


async def _correct_later_ends(session: AsyncSession, voided: Result, now: datetime) -> None:
    ids = await rated_tables_after(session, voided, since=now - ENDS_CORRECTED_FOR)
    paid = await payouts(session, ids)
    for table in await tables.listed(session, ids):
        told = [seat.gains for seat in table.seats]
        for seat in table.seats:
            if seat.member_id and seat.gains:
                old, new = ledger.Gains(**seat.gains), paid[table.id, seat.member_id]
                gains = ledger.gains_of(new)._replace(rank_before=old.rank_before, rank=old.rank)
                seat.gains = gains._asdict()
        if told != [seat.gains for seat in table.seats]:
            await _show_again(session, table, now)


async def _show_again(session: AsyncSession, table: Table, now: datetime) -> None:
    messages = await Messages.load(session, Owner(TABLE_OWNER, table.id, table.server_id), now)
    for message in messages.rows:
        if message.keep and not message.withdrawn:
            message.in_place, message.give_up_at = True, now + TRIED_FOR
            messages.update(message)
