"""What tables store about a person. Their seats stay, as a former player's."""

import re
from datetime import datetime

from sqlalchemy import Text, cast, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.people.privacy import Queries
from db import people, traces
from db.invitations import involving
from db.schema import Invitation, Move, Seat, Table
from db.tables import Status

# Not the deck or the seed: they are the table's secrets.
_TABLE = (
    *(Table.id, Table.server_id, Table.channel_id, Table.game, Table.options, Table.pace),
    *(Table.status, Table.ending, Table.opened_at, Table.ended_at),
)


def download(user_id: int) -> Queries:
    my_seat = Seat.member_id.in_(people.member_ids(user_id))
    made_there = (Seat.table_id == Move.table_id) & (Seat.number == Move.seat)
    return {
        "tables": select(*_TABLE).join(Table.seats).where(my_seat),
        "seats": select(Seat.__table__).where(my_seat),
        "moves": select(Move.__table__).join(Seat, made_there).where(my_seat),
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
