"""Bars and limits that an erasure must not lift. They know a person by a keyed hash alone."""

import hmac
import secrets
from collections.abc import Collection
from datetime import datetime
from enum import StrEnum

from sqlalchemy import BigInteger, delete, literal, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.due import DueColumn
from db.engine import add_if_missing
from db.schema import HashKey, Trace

EXPIRIES = DueColumn(Trace.kind, literal(0, BigInteger), Trace.expires_at)


class Kind(StrEnum):
    """What a trace says of its person."""

    EXCLUDED = "excluded"  # from its server's leaderboards
    REMOVED_FROM_EVENT = "removed-from-event"  # the subject
    REMOVED_FROM_LOBBY = "removed-from-lobby"  # the subject
    PLAYED_AS = "played-as"  # the subject is the member whom they were earlier that day
    NOTIFIED = "notified"  # the subject is the hash of someone whom they made us notify


def keyed_hash(key: str, user_id: int) -> str:
    return hmac.new(key.encode(), str(user_id).encode(), "sha256").hexdigest()


async def stored_key(session: AsyncSession) -> str | None:
    return await session.scalar(select(HashKey.secret))


async def ensure_key(session: AsyncSession, new: str | None = None) -> str:
    if key := await stored_key(session):
        return key
    await add_if_missing(session, HashKey, id=1, secret=new or secrets.token_hex(32))
    return (await session.get_one(HashKey, 1)).secret


async def hash_of(session: AsyncSession, user_id: int) -> str:
    return keyed_hash(await ensure_key(session), user_id)


async def keep(
    session: AsyncSession,
    kind: Kind,
    user_id: int,
    server_id: int | None,
    subject: object = "",
    until: datetime | None = None,
) -> None:
    person = await hash_of(session, user_id)
    session.add(
        Trace(kind=kind, person=person, server_id=server_id, subject=str(subject), expires_at=until)
    )
    EXPIRIES.note(session, kind, None, until)


async def of_users(
    session: AsyncSession, kind: Kind, user_ids: Collection[int], server_id: int | None
) -> list[tuple[int, Trace]]:
    """Each with its user's id, oldest first. One may have expired a moment ago."""
    key = await stored_key(session)
    if key is None:
        return []
    users = {keyed_hash(key, user_id): user_id for user_id in user_ids}
    query = select(Trace).where(Trace.kind == kind, Trace.server_id == server_id)
    found = await session.scalars(query.where(Trace.person.in_(users)).order_by(Trace.id))
    return [(users[trace.person], trace) for trace in found]


async def find(
    session: AsyncSession, kind: Kind, user_id: int, server_id: int | None, subject: object = ""
) -> list[Trace]:
    theirs = await of_users(session, kind, [user_id], server_id)
    return [trace for _, trace in theirs if trace.subject == str(subject)]


async def lift(
    session: AsyncSession, kind: Kind, user_id: int, server_id: int | None, subject: object = ""
) -> bool:
    """Delete the newest such trace. False if there is none."""
    found = await find(session, kind, user_id, server_id, subject)
    if found:
        await session.execute(delete(Trace).where(Trace.id == found[-1].id))
    return bool(found)


async def lift_all(session: AsyncSession, kind: Kind, server_id: int | None, subject: int) -> None:
    about = (Trace.kind == kind, Trace.server_id == server_id, Trace.subject == str(subject))
    await session.execute(delete(Trace).where(*about))


async def delete_expired(session: AsyncSession, kind: str, now: datetime) -> None:
    await session.execute(delete(Trace).where(Trace.kind == kind, Trace.expires_at <= now))
