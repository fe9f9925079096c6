"""The one bound on how often a person can make the bot notify another.

It is for what they can do again and again: requests, invitations, coming and going. Turns and
results don't ask. It counts by traces, so it holds on every server and through an erasure.
"""

from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from db.queries import traces
from db.queries.traces import Kind

MOST, WITHIN = 4, timedelta(hours=1)


async def may_notify(session: AsyncSession, sender_id: int, reader_id: int, now: datetime) -> bool:
    """Whether one user may notify another now. A yes is counted."""
    reader = await traces.hash_of(session, reader_id)
    sent = await traces.find(session, Kind.NOTIFIED, sender_id, None, reader)
    if sum(bool(each.expires_at and each.expires_at > now) for each in sent) >= MOST:
        return False
    await traces.keep(session, Kind.NOTIFIED, sender_id, None, reader, now + WITHIN)
    return True


async def was_welcome(session: AsyncSession, sender_id: int, reader_id: int) -> None:
    """An invitation that is accepted doesn't count, so friends can have any number of rematches."""
    reader = await traces.hash_of(session, reader_id)
    await traces.lift(session, Kind.NOTIFIED, sender_id, None, reader)
