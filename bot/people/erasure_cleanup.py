"""What the outbox has of a person, and what is left to do after an erasure."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages, Owner
from bot.people.privacy import PersonalData, Queries
from db.engine import Database
from db.schema import Message, Person

OWNER = Owner("erasure", 0, None)
SCRUB = "scrub"
SCRUB_AGAIN = timedelta(minutes=1)
_COLUMNS = [each for each in Message.__table__.c if each.name != "click"]  # a token is a secret


def download(user_id: int) -> Queries:
    theirs = (Message.person_id == user_id) | (Message.subject == user_id)
    return {"messages": select(*_COLUMNS).where(theirs)}


async def take_down_dms(session: AsyncSession, user_id: int, now: datetime) -> None:
    """Delete their withdrawn DMs by channel, since the rows that name those go with the person."""
    standing = await session.execute(
        select(Message.kind, Message.discord_id, Person.dm_channel_id)
        .join(Message.person)
        .where(Person.id == user_id, Person.dm_channel_id.is_not(None))
        .where(Message.withdrawn, Message.discord_id.is_not(None))
    )
    messages = Messages(session, OWNER, now, [])
    for kind, discord_id, channel_id in standing.all():
        messages.take_down(kind, channel_id or 0, discord_id or 0)


async def want_scrub(session: AsyncSession, _erased_id: int, now: datetime) -> None:
    if session.get_bind().dialect.name == "sqlite":
        Messages(session, OWNER, now, []).add(SCRUB)


async def scrub(database: Database, now: datetime) -> None:
    """If a backup is reading the database, try again later."""
    if not await database.scrub():
        async with database.writing() as session:
            messages = Messages(session, OWNER, now, [])
            messages.send_at(messages.add(SCRUB), now + SCRUB_AGAIN)


PERSONAL_DATA = PersonalData(download, erase=[take_down_dms, want_scrub])
