"""Which games can be voided, and correcting the ratings that their ends show."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.refusals import Refused, Why
from bot.seasons import ledger
from bot.seasons.refusals import SeasonRefusal
from db.queries import corrections, events, tables
from db.queries.ledger import of_table, payouts, rated_tables_after
from db.queries.tables import Status
from db.schema import Table

# Older ends stay a record of their day: Discord rations edits of them, and they may be thousands.
ENDS_CORRECTED_FOR = timedelta(minutes=55)
MOST_WAITING = 5  # since all that wait are made void in one transaction


async def must_be_voidable(session: AsyncSession, server_id: int, table_id: int) -> None:
    """Raises `Refused`, unless it is a game of this server that gave points, and few voids wait."""
    table = await session.get(Table, table_id)
    if table is None or table.server_id != server_id:
        raise Refused(Why.NO_SUCH_TABLE)
    if table.status != Status.OVER:
        raise Refused(Why.STILL_RUNNING)
    if table.voided_at:
        raise Refused(SeasonRefusal.ALREADY_VOID)
    results = await of_table(session, table_id)
    if not (results and (results[0].season_id or await events.of_table(session, table_id))):
        raise Refused(SeasonRefusal.NOTHING_TO_VOID)
    waiting = {each.table_id for each in await corrections.waiting(session, server_id)}
    if len(waiting - {None, table_id}) >= MOST_WAITING:
        raise Refused(SeasonRefusal.TOO_MANY_VOIDS, limit=MOST_WAITING)


async def ends_to_correct(session: AsyncSession, voided: Sequence[int]) -> list[int]:
    """The tables whose ends may show ratings that these voids have changed."""
    found: set[int] = set()
    for table_id in voided:
        table = await session.get_one(Table, table_id)
        result = (await of_table(session, table_id))[0]
        if result.rated and table.voided_at:
            since = table.voided_at - ENDS_CORRECTED_FOR
            found.update(await rated_tables_after(session, result, since))
    return sorted(found)


async def correct_ends(session: AsyncSession, ids: Sequence[int]) -> None:
    paid = await payouts(session, ids)
    for table in await tables.listed(session, ids):
        for seat in table.seats:
            if seat.member_id and seat.gains:
                old, new = ledger.Gains(**seat.gains), paid[table.id, seat.member_id]
                gains = ledger.gains_of(new)._replace(rank_before=old.rank_before, rank=old.rank)
                seat.gains = gains._replace(place=old.place)._asdict()
        await ledger.note_scores(session, table)
