"""The mark of a database that is older than what Discord shows. The bot's next start clears it.

It is a table outside the schema, so that a backup of any release can take it without a migration.
"""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Connection, MetaData, Table, insert, inspect, select
from sqlalchemy.ext.asyncio import AsyncSession

from db import schema
from db.upkeep import ids

LOCK = -1  # in place of a server's id
FEWEST_IDS_SKIPPED = 1000

_MARK = Table("restored", MetaData(), Column("channel_id", BigInteger), Column("id", BigInteger))
_OWNERS = {"table": "tables", "event": "events"}
_STANDING = """
    SELECT owner_id, coalesce(channel_id, dm_channel_id), discord_id
    FROM messages LEFT JOIN people ON people.id = person_id
    WHERE owner = ? AND discord_id IS NOT NULL AND coalesce(channel_id, dm_channel_id) IS NOT NULL
"""


class Post(NamedTuple):
    """A message in Discord."""

    channel_id: int
    id: int


def mark(connection: Connection, later_posts: Collection[Post] = ()) -> None:
    _MARK.create(connection, checkfirst=True)
    if later_posts:
        connection.execute(insert(_MARK), [post._asdict() for post in later_posts])


def read_mark(connection: Connection) -> set[Post] | None:
    """The posts that the mark lists as newer than the data. None if there is no mark."""
    if not inspect(connection).has_table(_MARK.name):
        return None
    return {Post(*row) for row in connection.execute(select(_MARK))}


async def take_mark(session: AsyncSession) -> set[Post] | None:
    """Clear it. Returns those of its posts that the data knows nothing of, or None if unmarked."""
    connection = await session.connection()
    posts = await connection.run_sync(read_mark)
    if posts is None:
        return None
    await connection.run_sync(_MARK.drop)
    known = set(await session.scalars(select(schema.Message.discord_id)))
    return {post for post in posts if post.id not in known}


async def skip_ids(session: AsyncSession) -> None:
    """Buttons of later tables and events must not come to mean new ones, however many were made."""
    connection = await session.connection()
    for name in _OWNERS.values():
        table = schema.Base.metadata.tables[name]
        last = await ids.last(connection, table) or 0
        await ids.go_on_from(connection, table, last + max(last // 10, FEWEST_IDS_SKIPPED))


def later_posts(replaced: sqlite3.Connection, backup: sqlite3.Connection) -> Iterator[Post]:
    """What the replaced database shows of the tables and events that are open in either."""
    for owner, table in _OWNERS.items():
        query = f"SELECT id FROM {table} WHERE ended_at IS NULL"
        open_ids = {id for each in (replaced, backup) for (id,) in _rows(each, query)}
        for owner_id, *post in _rows(replaced, _STANDING, owner):
            if owner_id in open_ids:
                yield Post(*post)
    # It may itself have been restored, and not started since.
    yield from map(Post._make, _rows(replaced, f"SELECT channel_id, id FROM {_MARK.name}"))


def _rows(connection: sqlite3.Connection, query: str, *values: str) -> list[tuple[int, ...]]:
    with suppress(sqlite3.Error):  # it may be damaged, or from before that table was added
        return connection.execute(query, values).fetchall()
    return []
