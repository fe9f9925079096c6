"""Queries about the messages that Discord should show."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import joinedload

from db.due import CLICKS, MESSAGES, Shards
from db.schema import Message

_UNSENT = Message.send_at.is_not(None)
_BY_CLICK = Message.click.is_not(None)
# Every move runs these several times, and building one takes as long as running it.
_OF_OWNER = (
    select(Message)
    .where(Message.owner == bindparam("owner"), Message.owner_id == bindparam("owner_id"))
    .order_by(Message.id)
)
_UNSENT_OF_OWNER = _OF_OWNER.options(joinedload(Message.person)).where(_UNSENT)


async def of_owner(session: AsyncSession, owner: str, owner_id: int) -> Sequence[Message]:
    return (await session.scalars(_OF_OWNER, {"owner": owner, "owner_id": owner_id})).all()


async def unsent(session: AsyncSession, owner: str, owner_id: int) -> Sequence[Message]:
    """Oldest first, each with its person."""
    return (await session.scalars(_UNSENT_OF_OWNER, {"owner": owner, "owner_id": owner_id})).all()


async def forget_expired_clicks(session: AsyncSession, server_id: int, now: datetime) -> None:
    """With the ephemeral messages, which nothing can change any more."""
    expired = (CLICKS.key == server_id) & (Message.click_expires_at <= now)
    await session.execute(delete(Message).where(expired, Message.discord_id.is_(None), _BY_CLICK))
    await session.execute(update(Message).where(expired).values(click=None, click_expires_at=None))


async def retry_kinds(
    session: AsyncSession, shards: Shards, kinds: Collection[str], now: datetime
) -> None:
    """Cut short the wait of the unsent messages of these kinds. The timer is not told."""
    await session.execute(
        update(Message)
        .where(Message.kind.in_(kinds), Message.send_at > now, shards.hold(Message.server_id))
        .values(send_at=now)
    )


async def retry_refused(
    session: AsyncSession, server_id: int, channel_id: int | None, now: datetime
) -> None:
    """Cut short the wait of the messages that this channel refused, or any of the server's."""
    query = select(Message).where(
        Message.server_id == server_id, Message.trouble.is_not(None), _UNSENT
    )
    if channel_id is not None:
        query = query.where(Message.channel_id == channel_id)
    for message in await session.scalars(query):
        message.send_at = now
        MESSAGES.note(session, message.queue, server_id, now)


async def make_readable(session: AsyncSession, owner: str, owner_id: int, now: datetime) -> None:
    """Overwrite the times of an owner's messages, any of which may be damaged."""
    theirs = update(Message).where(Message.owner == owner, Message.owner_id == owner_id)
    await session.execute(theirs.values(posted_at=now, give_up_at=None))
    await session.execute(theirs.where(_UNSENT).values(send_at=now))
