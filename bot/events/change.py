"""An event, inside the transaction that changes it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events.terms import EVENT, EventRefusal, Out, Outcome
from bot.events.wanted import Happened, wanted
from bot.outbox.messages import Messages, Owner
from bot.refusals import Refused
from db.queries import events
from db.queries.events import EVENTS, Sitting
from db.schema import Entry, Event

TRIED_FOR = timedelta(days=1)


@dataclass
class EventChange:
    """The rules change the rows, and note what `happened`. The messages follow from both."""

    session: AsyncSession
    event: Event
    messages: Messages
    now: datetime
    happened: Happened = field(default_factory=Happened)

    async def sittings(self) -> list[Sitting]:
        return await events.sittings(self.session, self.event.id)

    def look_at(self, when: datetime | None) -> None:
        """When the director must next attend to it."""
        self.event.due_at = when
        EVENTS.note(self.session, self.event.id, self.event.server_id, when)

    def take_out(self, entry: Entry, why: Out) -> None:
        """From the games to come. Their points stay, and so does a seat that they have."""
        entry.out = why
        self.happened.taken_out.append(entry)
        if why not in (Out.SILENT, Out.REMOVED) and not entry.took_part:
            self.event.entries.remove(entry)


@asynccontextmanager
async def changing_in(
    session: AsyncSession, event_id: int, now: datetime
) -> AsyncIterator[EventChange]:
    """As part of a transaction that holds its server's lock."""
    event = await events.load(session, event_id)
    if event is None:
        raise Refused(EventRefusal.NO_SUCH_EVENT)
    messages = await Messages.load(session, Owner(EVENT, event.id, event.server_id), now)
    yield (change := EventChange(session, event, messages, now))
    if event.outcome == Outcome.PLACE_GONE:
        await messages.forget_channels()
    await messages.want(wanted(event, await change.sittings(), change.happened, now))
    if event.ended_at:
        messages.give_up_at(now + TRIED_FOR)
