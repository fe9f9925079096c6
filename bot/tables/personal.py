"""What tables store about a person, and what becomes of them when someone is erased."""

import re
from contextlib import suppress
from datetime import datetime

from sqlalchemy import Text, cast, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.people.privacy import Queries
from bot.refusals import Refused
from bot.tables.lobby.lobbies import Lobbies
from bot.tables.store import Store
from bot.tables.terms import Ending
from bot.tables.turns.play import Play
from db.queries import people, tables, traces
from db.queries.invitations import involving
from db.queries.tables import Status
from db.schema import Invitation, Move, Seat, Table, Talk

# Not the deck or the seed: they are the table's secrets.
_TABLE = (
    *(Table.id, Table.server_id, Table.channel_id, Table.game, Table.options, Table.pace),
    *(Table.status, Table.ending, Table.opened_at, Table.ended_at),
)


def download(user_id: int) -> Queries:
    my_seat = Seat.member_id.in_(people.member_ids(user_id))
    made_there = (Seat.table_id == Move.table_id) & (Seat.number == Move.seat)
    said_there = (Seat.table_id == Talk.table_id) & (Seat.number == Talk.seat)
    return {
        "tables": select(*_TABLE).join(Table.seats).where(my_seat),
        "seats": select(Seat.__table__).where(my_seat),
        "moves": select(Move.__table__).join(Seat, made_there).where(my_seat),
        "talk": select(Talk.__table__).join(Seat, said_there).where(my_seat),
        "invitations": select(Invitation.__table__).where(involving(user_id)),
    }


async def keep_removals(session: AsyncSession, user_id: int, _now: datetime) -> None:
    """Until that lobby starts or closes. As text, since a damaged list must not stop an erasure."""
    lobbies = select(Table.id, cast(Table.removed, Text)).where(Table.status == Status.LOBBY)
    for member in await people.memberships(session, user_id):
        here = await session.execute(lobbies.where(Table.server_id == member.server_id))
        for table_id, removed in here.all():
            if str(member.id) in re.findall(r"\d+", removed):
                kind = traces.Kind.REMOVED_FROM_LOBBY
                await traces.keep(session, kind, user_id, member.server_id, table_id)


async def leave_all(store: Store, lobbies: Lobbies, play: Play, user_id: int) -> None:
    seated = await store.database.query(tables.seated_at, user_id)
    for table_id in seated:
        with suppress(Refused):
            await lobbies.leave(table_id, user_id)
        with suppress(Refused):
            await play.give_up(table_id, user_id)
    # Their messages lose the name, even where the seat was lost before.
    await store.change_each(seated, lambda _: None)


async def close_all(store: Store, play: Play, server_id: int) -> None:
    """The bot was removed from that server."""
    for held in (False, True):
        for table_id in await store.database.query(tables.open_on, server_id, held=held):
            with suppress(Refused):
                await play.close(table_id, server_id, Ending.SERVER_GONE)
