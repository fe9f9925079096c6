"""Queries about servers, their members, and the people behind them."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import BigInteger, Select, bindparam, delete, exists, func, select, true, update
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import joinedload

from db.due import Shards
from db.engine import add_if_missing
from db.queries import traces
from db.schema import Correction, Event, Member, Message, Person, Server, Table

_KNOWN = (
    select(Person, Member.name)
    .outerjoin(
        Member,
        (Member.user_id == Person.id) & (Member.server_id == bindparam("server", type_=BigInteger)),
    )
    .where(Person.id == bindparam("user"))
)


async def ensure_server(session: AsyncSession, server_id: int) -> Server:
    await add_if_missing(session, Server, id=server_id)
    return await session.get_one(Server, server_id)


async def ensure_person(session: AsyncSession, user_id: int) -> Person:
    await add_if_missing(session, Person, id=user_id)
    return await session.get_one(Person, user_id)


async def ensure_member(
    session: AsyncSession, server_id: int | None, user_id: int, name: str
) -> Member:
    is_new = await add_if_missing(session, Member, server_id=server_id, user_id=user_id)
    found = await member(session, server_id, user_id)
    assert found is not None
    found.name = name
    if is_new and await traces.lift(session, traces.Kind.EXCLUDED, user_id, server_id):
        found.excluded = True
    return found


async def member(session: AsyncSession, server_id: int | None, user_id: int) -> Member | None:
    return await session.scalar(
        select(Member)
        .options(joinedload(Member.person))
        .where(Member.server_id == server_id, Member.user_id == user_id)
    )


async def known_as(
    session: AsyncSession, user_id: int, server_id: int | None
) -> tuple[Person | None, str | None]:
    """Someone, if we know them, and their name on a server, if they have played there."""
    row = (await session.execute(_KNOWN, {"user": user_id, "server": server_id})).first()
    return (row[0], row[1]) if row else (None, None)


async def refresh(
    session: AsyncSession, user_id: int, server_id: int | None, name: str, locale: str
) -> None:
    await session.execute(update(Person).where(Person.id == user_id).values(locale=locale))
    here = (Member.user_id == user_id) & (Member.server_id == server_id)
    await session.execute(update(Member).where(here).values(name=name))


async def memberships(session: AsyncSession, user_id: int) -> Sequence[Member]:
    return (await session.scalars(select(Member).where(Member.user_id == user_id))).all()


def member_ids(user_id: int) -> Select[int]:
    """A subquery: who someone is on every server."""
    return select(Member.id).where(Member.user_id == user_id)


async def lock_servers(session: AsyncSession, server_ids: Iterable[int | None]) -> None:
    """In one order, so that two callers never deadlock."""
    if session.get_bind().dialect.name != "sqlite":  # which has one writer anyway
        for server_id in sorted({each or 0 for each in server_ids}):
            await session.execute(select(func.pg_advisory_xact_lock(server_id)))


async def lock_person(
    session: AsyncSession, user_id: int, server_ids: Sequence[int | None] = ()
) -> Person:
    """After each of these servers. Their clicks may come to several processes at once."""
    await lock_servers(session, server_ids)
    return await session.get_one(
        Person, user_id, with_for_update={"key_share": True}, populate_existing=True
    )


async def lock_if_known(session: AsyncSession, user_id: int) -> Person | None:
    return await session.get(
        Person, user_id, with_for_update={"key_share": True}, populate_existing=True
    )


async def lock_memberships(session: AsyncSession, user_id: int) -> None:
    """And their servers, whose senders may be about to record a DM to them."""
    servers = await session.scalars(select(Member.server_id).where(Member.user_id == user_id))
    await lock_servers(session, [None, *servers])
    await session.execute(select(Member.id).where(Member.user_id == user_id).with_for_update())


async def role_holders(session: AsyncSession, server_id: int) -> Sequence[Member]:
    query = select(Member).where(Member.server_id == server_id, Member.role_id.is_not(None))
    return (await session.scalars(query)).all()


def excluded_ids(server_id: int) -> Select[int]:
    """A subquery, for leaving them out."""
    query = select(Member.id).where(Member.server_id == server_id, Member.excluded == true())
    return query.correlate(None)


async def excluded(session: AsyncSession, server_id: int) -> Sequence[Member]:
    """Without those who have since been erased."""
    query = select(Member).where(Member.id.in_(excluded_ids(server_id)), Member.user_id > 0)
    return (await session.scalars(query.order_by(Member.name, Member.id))).all()


async def shared_names(session: AsyncSession, server_id: int) -> frozenset[str]:
    """The names that more than one of a server's members has."""
    query = select(Member.name).where(Member.server_id == server_id).group_by(Member.name)
    return frozenset(filter(None, await session.scalars(query.having(func.count() > 1))))


async def rename(session: AsyncSession, member_id: int, name: str) -> None:
    """Unless they have been erased meanwhile."""
    named = update(Member).where(Member.id == member_id, Member.name.is_not(None))
    await session.execute(named.values(name=name))


async def server_presence(session: AsyncSession, shards: Shards) -> dict[int, bool]:
    """For each stored server, whether we believe that the bot is in it."""
    query = select(Server.id, Server.erase_at.is_(None)).where(shards.hold(Server.id))
    return {server: bool(present) for server, present in await session.execute(query)}


# In the order of deletion, with about how many rows go with one of each.
_ROWS_EACH: dict[Any, int] = {Correction: 1, Message: 1, Event: 40, Table: 40, Member: 40}


async def delete_some(session: AsyncSession, server_id: int, rows: int) -> bool:
    """About so many rows. False once so little is left that it can go with the server's own."""
    for kind, each in _ROWS_EACH.items():
        most = max(1, rows // each)
        query = select(kind.id).where(kind.server_id == server_id).limit(most)
        ids = (await session.scalars(query)).all()
        if kind is Member:
            await _delete_people(session, server_id, ids)
        await session.execute(delete(kind).where(kind.id.in_(ids)))
        if len(ids) == most:
            return True
        rows -= len(ids) * each
    return False


async def _delete_people(session: AsyncSession, server_id: int, members: Sequence[int]) -> None:
    """Those of these members who played nowhere else."""
    users = select(Member.user_id).where(Member.id.in_(members))
    elsewhere = exists().where(
        Member.user_id == Person.id, Member.server_id.is_distinct_from(server_id)
    )
    await session.execute(delete(Person).where(Person.id.in_(users), ~elsewhere))
