"""What is due, for the servers that one process looks after."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.schema import Debt, Message, Season, Server, Table

Key = TypeVar("Key", bound=Hashable)

SNOWFLAKE_TIME = 1 << 22
HORIZON = timedelta(days=3650)  # a later time is a damaged one
DAMAGE_CHECK = timedelta(minutes=1)


@dataclass(frozen=True)
class Shards:
    """Some of the shards. What has no server belongs to shard 0, which hears the DMs."""

    count: int = 1
    ids: frozenset[int] = frozenset()

    def __contains__(self, server_id: int | None) -> bool:
        return self.of(server_id) in self.ids

    def of(self, server_id: int | None) -> int:
        """A server's shard, whether or not it is one of these."""
        return (server_id or 0) // SNOWFLAKE_TIME % self.count

    def hold(self, server_id: SQLColumnExpression[int | None]) -> ColumnElement[bool]:
        return (func.coalesce(server_id, 0) // SNOWFLAKE_TIME % self.count).in_(self.ids)


@dataclass(frozen=True, eq=False)
class DueColumn(Generic[Key]):
    """A column that says when its row next needs attention."""

    key: SQLColumnExpression[Key]  # what the job is started with
    server_id: SQLColumnExpression[int | None]
    when: SQLColumnExpression[datetime | None]

    def note(
        self, session: AsyncSession, key: Key, server_id: int | None, when: datetime | None
    ) -> None:
        """Have the timer hear of a time that this transaction stores, once it commits."""
        if when:
            notes_of(session).add(Due(self, key, server_id, when))

    async def due(self, session: AsyncSession, shards: Shards, now: datetime) -> list[Key]:
        """The latest first, so that what happens now does not wait for a backlog."""
        times = {"now": now, "horizon": now + HORIZON}
        return list(dict.fromkeys(await session.scalars(_queries(self, shards)[0], times)))

    async def next(self, session: AsyncSession, shards: Shards, now: datetime) -> datetime | None:
        times = {"now": now, "horizon": now + HORIZON}
        # SQLite compares times as text, so a damaged one hides the others until it is due itself.
        try:
            when: datetime | None = await session.scalar(_queries(self, shards)[1], times)
        except ValueError:
            return now + DAMAGE_CHECK
        return now + DAMAGE_CHECK if when and when <= now else when


@lru_cache(maxsize=256)
def _queries(column: DueColumn[Any], shards: Shards) -> tuple[Select[Any], Select[Any]]:
    """For what is due, and for the next time. Building them takes longer than running them."""
    when, ours = column.when, shards.hold(column.server_id)
    is_ahead = (when > bindparam("now")) & (when < bindparam("horizon"))
    is_due = (when <= bindparam("now")) | (when >= bindparam("horizon"))
    due = select(column.key).where(is_due, ours).order_by(when.desc())
    return due, select(func.min(when)).where(is_ahead, ours)


class Due(NamedTuple):
    """A time that a transaction has stored."""

    column: DueColumn[Any]
    key: Hashable
    server_id: int | None
    when: datetime


def notes_of(session: AsyncSession) -> set[Due]:
    notes: set[Due] = session.info.setdefault("due", set())
    return notes


TURNS = DueColumn(Table.id, Table.server_id, Table.due_at)
MESSAGES = DueColumn(Message.queue, Message.server_id, Message.send_at)
CLICKS = DueColumn(func.coalesce(Message.server_id, 0), Message.server_id, Message.click_expires_at)
DEBTS = DueColumn(Debt.server_id, Debt.server_id, Debt.due_at)
SEASON_ENDS = DueColumn(Season.server_id, Season.server_id, Season.ends_at)
ERASURES = DueColumn(Server.id, Server.id, Server.erase_at)
