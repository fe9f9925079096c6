"""What is left to do after an erasure. It is stored, so it outlasts failures and restarts."""

from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages, Owner
from db.engine import Database
from db.schema import Message, Person

OWNER = Owner("erasure", 0, None)
SCRUB = "scrub"
SCRUB_AGAIN = timedelta(minutes=1)
DELETIONS_TRIED_FOR = timedelta(days=7)


class Leftovers:
    """`take_down_dms` and `want_scrub` are steps of the transaction that erases."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock

    async def take_down_dms(self, session: AsyncSession, user_id: int) -> None:
        """Their withdrawn DMs would be forgotten with them, before Discord has deleted those."""
        standing = await session.execute(
            select(Message.kind, Message.discord_id, Person.dm_channel_id)
            .join(Message.person)
            .where(Person.id == user_id, Person.dm_channel_id.is_not(None))
            .where(Message.withdrawn, Message.discord_id.is_not(None))
        )
        messages = self._messages(session)
        for kind, discord_id, channel_id in standing.all():
            message = messages.add(kind, channel_id=channel_id)
            message.discord_id = discord_id
            messages.withdraw(message)
        messages.give_up_at(self._clock() + DELETIONS_TRIED_FOR)

    async def want_scrub(self, session: AsyncSession, _erased_id: int) -> None:
        if self._database.file:
            self._messages(session).add(SCRUB)

    async def scrub(self) -> None:
        """If a backup is reading the database, try again later."""
        if not await self._database.scrub():
            async with self._database.writing() as session:
                messages = self._messages(session)
                messages.send_at(messages.add(SCRUB), self._clock() + SCRUB_AGAIN)

    def _messages(self, session: AsyncSession) -> Messages:
        return Messages(session, OWNER, self._clock(), [])
