"""Which message goes out next, and who hears how that went."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from datetime import datetime
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import update

from bot.jobs.locks import Locks, Together
from bot.jobs.timer import Timer
from bot.outbox.attempts import MESSAGE_TROUBLES, Attempt
from bot.outbox.messages import Messages, Owner
from bot.outbox.recording import Event, record
from bot.outbox.wanted import Click
from db.due import CLICKS
from db.engine import Database
from db.queries import outbox
from db.schema import Message, Person, Queue

log = logging.getLogger(__name__)

SECONDS_TO_SHARE_A_COMMIT = 0.25

# It runs in the transaction that records the attempt, and is given all its owner's messages.
Listener = Callable[[Messages, Message, Event], Awaitable[None]]


class Outbox:
    """The sender's side of the stored messages."""

    def __init__(self, database: Database, clock: Callable[[], datetime], timer: Timer) -> None:
        self._database, self._clock = database, clock
        self.listeners: dict[str, Listener] = {}  # by the name of an owner
        self._reads = Together[Sequence[Message]]()
        self._unrecorded, self._recording = defaultdict[Owner, list[Attempt]](list), Locks()
        self._sending = WeakValueDictionary[Owner, set[asyncio.Task[None]]]()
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

    async def attempt(
        self, message: Message, send: Callable[[Attempt], Coroutine[Any, Any, None]]
    ) -> None:
        """Send it and record that. A board and its hands share a commit, unless one is slow."""
        attempt = Attempt(message, click=Click.of(message))
        owner = Owner(message.owner, message.owner_id, message.server_id)
        under_way = self._sending.setdefault(owner, set())
        under_way.add(sending := asyncio.create_task(send(attempt)))
        sending.add_done_callback(under_way.remove)
        await sending
        self._unrecorded[owner].append(attempt)
        if under_way:
            await asyncio.wait(under_way, timeout=SECONDS_TO_SHARE_A_COMMIT)
        async with self._recording[owner]:
            if attempts := self._unrecorded.pop(owner, None):
                await self._record(owner, attempts)

    async def _record(self, owner: Owner, attempts: list[Attempt]) -> None:
        async with self._database.writing(owner.server_id or 0) as session:
            now = self._clock()
            messages = await Messages.load(session, owner, now)
            for attempt in attempts:
                sent = attempt.message
                if attempt.person:
                    person = update(Person).where(Person.id == sent.person_id)
                    await session.execute(person.values(attempt.person))
                event = await record(messages, attempt, now)
                if event and (listener := self.listeners.get(owner.name)):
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
        """A change wakes all its owner's queues at once, and one query serves them."""
        owner = queue.owner, queue.owner_id
        unsent = await self._reads.of(owner, partial(self._unsent_of, *owner))
        return [message for message in unsent if message.queue == queue]

    async def _unsent_of(self, owner: str, owner_id: int) -> Sequence[Message]:
        try:
            return await self._database.query(outbox.unsent, owner, owner_id)
        except ValueError:
            log.error("A message of %s %d is damaged, and was reset.", owner, owner_id)
        async with self._database.writing() as session:
            await outbox.make_readable(session, owner, owner_id, self._clock())
            return await outbox.unsent(session, owner, owner_id)


def _is_due(message: Message, now: datetime) -> bool:
    return message.send_at is not None and message.send_at <= now
