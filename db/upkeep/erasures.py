"""People's erasures, and the list of them, which is a file of its own so that no restore undoes it.

The database has a row for each erasure that it has had. So an entry that is only on the list was
made after the backup, and someone who erased their data before it keeps what came later.
"""

import asyncio
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path
from sqlalchemy import URL, BigInteger, CompoundSelect, func, literal, select, union, update
from sqlalchemy.ext.asyncio import AsyncSession

from db.due import DueColumn
from db.engine import Database, reason, sqlite_file
from db.queries import traces
from db.schema import Erasure, Member, Person
from db.trouble import Unusable
from db.upkeep import files, restored

UNFINISHED = DueColumn(Erasure.id, literal(0, BigInteger), Erasure.due_at)
_LIST = (
    "CREATE TABLE IF NOT EXISTS erasures (person, asked_at, key, PRIMARY KEY (person, asked_at))"
)


class Listed(NamedTuple):
    """An entry on the list. It has the key, since a backup may be older than that."""

    person: str
    asked_at: str
    key: str


def list_file(url: URL) -> Path:
    """Not by PostgreSQL's address, which a restore often changes."""
    if file := sqlite_file(url):
        return files.companion(file, "erasures")
    return user_data_path("topbanana", appauthor=False) / f"postgresql-{url.database}-erasures"


async def begin(session: AsyncSession, erasure: Erasure) -> None:
    """The name goes first, so that no message about their leaving has it."""
    session.add(erasure)
    await session.execute(update(Member).where(Member.user_id == erasure.user_id).values(name=None))
    await session.flush()
    UNFINISHED.note(session, erasure.id, 0, erasure.due_at)


async def is_done(session: AsyncSession, user_id: int, person: str) -> bool:
    """Whether they were erased, and nothing has been stored of them since."""
    known = _user_ids().subquery()
    is_known = await session.scalar(select(known).where(known.c[0] == user_id))
    return not is_known and bool(await session.scalar(select(Erasure.id).filter_by(person=person)))


async def later_than_last(session: AsyncSession, person: str, now: datetime) -> datetime:
    """Only their times tell a person's erasures apart, and a clock can be set back."""
    last = await session.scalar(select(func.max(Erasure.asked_at)).filter_by(person=person))
    return max(now, last + timedelta.resolution) if last else now


async def unfinished(session: AsyncSession) -> Sequence[int]:
    query = select(Erasure.id).where(Erasure.user_id.is_not(None)).order_by(Erasure.id)
    return (await session.scalars(query)).all()


async def put_on_list(database: Database, erasure_id: int | None = None) -> None:
    """One erasure, or all. Raises `Unusable`."""
    query = select(Erasure).filter_by(id=erasure_id) if erasure_id else select(Erasure)
    async with database.reading() as session:
        key, found = await traces.stored_key(session), (await session.scalars(query)).all()
    if key and found:
        entries = [Listed(each.person, each.asked_at.isoformat(), key) for each in found]
        await asyncio.to_thread(_write, list_file(database.url), entries)


async def take_from_list(database: Database, now: datetime) -> int:
    """Begin the erasures that the database has not had. Returns how many people that concerns."""
    listed = await asyncio.to_thread(_read, list_file(database.url))
    if not listed:
        return 0
    async with database.writing(restored.LOCK) as session:
        await traces.ensure_key(session, listed[-1].key)
        stored = await session.execute(select(Erasure.person, Erasure.asked_at))
        had = {(person, asked_at.isoformat()) for person, asked_at in stored}
        missed = [each for each in listed if (each.person, each.asked_at) not in had]
        users = {
            traces.keyed_hash(key, user_id): user_id
            for key in {each.key for each in missed}
            for user_id in await session.scalars(_user_ids())
        }
        for person, asked_at, _ in missed:
            erasure = Erasure(person=person, asked_at=datetime.fromisoformat(asked_at))
            if person in users:
                erasure.user_id, erasure.due_at = users[person], now
                await begin(session, erasure)
            else:
                session.add(erasure)
    return len(users.keys() & {each.person for each in missed})


async def mend(url: URL) -> int:
    """`take_from_list` for a migrated database on which no bot runs. Its next start finishes."""
    database = Database(url)
    try:
        return await take_from_list(database, datetime.now(UTC))
    finally:
        await database.close()


def _user_ids() -> CompoundSelect[int]:
    return union(select(Person.id), select(Member.user_id))


def _read(file: Path) -> list[Listed]:
    if not file.exists():
        return []
    with _opened(file) as connection:
        return [Listed(*row) for row in connection.execute("SELECT * FROM erasures")]


def _write(file: Path, entries: Sequence[Listed]) -> None:
    with _opened(file) as connection:
        connection.executemany("INSERT OR IGNORE INTO erasures VALUES (?, ?, ?)", entries)


@contextmanager
def _opened(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(_LIST)
            yield connection
    except (OSError, sqlite3.Error) as fault:
        raise Unusable(
            f"The list of erasures, {file}, can't be used ({reason(fault)}). Check that this user "
            "may write to it and its folder. If it is damaged, delete it: it is made anew from "
            "the database."
        ) from fault
