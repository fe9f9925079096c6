"""What is due, for the servers that one process looks after."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, SQLColumnExpression, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.schema import Season, Server, Table

SNOWFLAKE_TIME = 1 << 22
HORIZON = timedelta(days=3650)  # a later time is a damaged one
DAMAGE_CHECK = timedelta(minutes=1)


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: frozenset[int] = frozenset()

    def __contains__(self, server_id: int) -> bool:
        return server_id // SNOWFLAKE_TIME % self.count in self.ids

    def hold(self, server_id: SQLColumnExpression[int]) -> ColumnElement[bool]:
        return (server_id // SNOWFLAKE_TIME % self.count).in_(self.ids)


@dataclass(frozen=True, eq=False)
class DueColumn:
    """A column that says when its row next needs attention."""

    id: SQLColumnExpression[int]
    server_id: SQLColumnExpression[int]
    when: SQLColumnExpression[datetime | None]

    async def due(self, session: AsyncSession, shards: Shards, now: datetime) -> Sequence[int]:
        """The latest first, so that what happens now does not wait for a backlog."""
        is_due = (self.when <= now) | (self.when >= now + HORIZON)
        query = select(self.id).where(is_due, shards.hold(self.server_id))
        return (await session.scalars(query.order_by(self.when.desc()))).all()

    async def next(self, session: AsyncSession, shards: Shards, now: datetime) -> datetime | None:
        query = select(func.min(self.when)).where(
            self.when > now, self.when < now + HORIZON, shards.hold(self.server_id)
        )
        # SQLite compares times as text, so a damaged one hides the others until it is due itself.
        try:
            when = await session.scalar(query)
        except ValueError:
            return now + DAMAGE_CHECK
        return now + DAMAGE_CHECK if when and when <= now else when


TURNS = DueColumn(Table.id, Table.server_id, Table.due_at)
DELIVERIES = DueColumn(Table.id, Table.server_id, Table.deliver_at)
SEASON_ENDS = DueColumn(Season.server_id, Season.server_id, Season.ends_at)
CROWNINGS = DueColumn(Season.server_id, Season.server_id, Season.crown_at)
ERASURES = DueColumn(Server.id, Server.id, Server.erase_at)
