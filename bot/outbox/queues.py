"""Which message goes out next, and who hears how that went."""

import logging
from collections.abc import Awaitable, Callable
from datetime import datetime

from sqlalchemy import update

from bot.jobs.timer import Timer
from bot.outbox.attempts import MESSAGE_TROUBLES, Attempt
from bot.outbox.messages import Messages, Owner
from bot.outbox.recording import Event, record
from db.due import CLICKS
from db.engine import Database
from db.queries import outbox
from db.schema import Message, Person, Queue

log = logging.getLogger(__name__)

# It runs in the transaction that records the attempt, and is given all its owner's messages.
Listener = Callable[[Messages, Message, Event], Awaitable[None]]


class Outbox:
    """The sender's side of the stored messages."""

    def __init__(self, database: Database, clock: Callable[[], datetime], timer: Timer) -> None:
        self._database, self._clock = database, clock
        self.listeners: dict[str, Listener] = {}  # by the name of an owner
        timer.watch(CLICKS, self._forget_expired_clicks)

    async def next(self, queue: Queue) -> Message | None:
        """Messages go out oldest first, and deletions last. None if nothing is due.

        One that goes by a click's token waits for no other, since closed DMs don't hinder it.
        """
        unsent, now = await self._unsent(queue), self._clock()
        unsent = [
            each for each in unsent if each.trouble not in MESSAGE_TROUBLES or _is_due(each, now)
        ]
        for withdrawn in (False, True):
            waiting = [message for message in unsent if message.withdrawn == withdrawn]
            if due := [message for message in waiting if _is_due(message, now)]:
                return next((message for message in due if message.click), waiting[0])
        return None

    async def report(self, attempt: Attempt) -> None:
        sent = attempt.message
        owner = Owner(sent.owner, sent.owner_id, sent.server_id)
        async with self._database.writing(sent.server_id or 0) as session:
            if attempt.person:
                await session.execute(
                    update(Person).where(Person.id == sent.person_id).values(attempt.person)
                )
            now = self._clock()
            messages = await Messages.load(session, owner, now)
            event = await record(messages, attempt, now)
            if event and (listener := self.listeners.get(sent.owner)):
                await listener(messages, sent, event)

    async def trouble(self, queue: Queue, kind: str) -> str | None:
        """Why Discord refuses a message of this kind that is still wanted, if it does."""
        wanted = (each for each in await self._unsent(queue) if not each.withdrawn)
        return next((each.trouble for each in wanted if each.kind == kind and each.trouble), None)

    async def retry_refused(self, server_id: int, channel_id: int | None = None) -> None:
        """Something changed in Discord, which may let those messages through."""
        async with self._database.writing(server_id) as session:
            await outbox.retry_refused(session, server_id, channel_id, self._clock())

    async def _forget_expired_clicks(self, server_id: int) -> None:
        async with self._database.writing(server_id) as session:
            await outbox.forget_expired_clicks(session, server_id, self._clock())

    async def _unsent(self, queue: Queue) -> list[Message]:
        try:
            return list(await self._database.query(outbox.unsent, queue))
        except ValueError:
            log.error("A message of %s %d is damaged, and was reset.", queue.owner, queue.owner_id)
        async with self._database.writing() as session:
            await outbox.make_readable(session, queue.owner, queue.owner_id, self._clock())
            return list(await outbox.unsent(session, queue))


def _is_due(message: Message, now: datetime) -> bool:
    return message.send_at is not None and message.send_at <= now
