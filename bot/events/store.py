"""How an event is read and changed."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events.terms import EVENT, EventRefusal, Out, Outcome
from bot.events.wanted import Happened, wanted
from bot.outbox.messages import Messages, Owner
from bot.refusals import Refused
from db.engine import Database
from db.queries import events
from db.queries.events import EVENTS, Sitting
from db.queries.tables import Placed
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

    def wake(self) -> None:
        """Have the director look at once. A look that is overdue stays so: it shows an outage."""
        self.look_at(min(self.event.due_at or self.now, self.now))

    def take_out(self, entry: Entry, why: Out) -> None:
        """Take someone out of the games to come. Their points and present seat stay."""
        entry.out = why
        entry.every_time &= why != Out.NO_MEMBER
        self.happened.taken_out.append(entry)
        if why not in (Out.SILENT, Out.REMOVED) and not (entry.took_part or entry.every_time):
            self.event.entries.remove(entry)
        if self.event.number or self.event.delay:
            self.wake()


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


class Overview(NamedTuple):
    """An event, and all its tables so far."""

    event: Event
    sittings: Sequence[Sitting]


class EventStore:
    """Every change to an event holds its server's lock, as those to its tables do."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self.database, self.clock = database, clock

    async def read(self, event_id: int) -> Overview:
        async with self.database.reading() as session:
            event = await events.load(session, event_id)
            if event is None:
                raise Refused(EventRefusal.NO_SUCH_EVENT)
            return Overview(event, await events.sittings(session, event_id))

    async def open_on(self, server_id: int) -> Sequence[Event]:
        async with self.database.reading() as session:
            return await events.open_on(session, server_id)

    async def entered_by(self, user_id: int) -> Sequence[Event]:
        """Those that are not over, on any server."""
        async with self.database.reading() as session:
            return await events.listed(session, await events.entered_by(session, user_id))

    async def won(self, server_id: int, viewer_id: int, user_id: int | None) -> list[Placed]:
        return await self.database.query(events.won, server_id, viewer_id, user_id)

    async def listed(self, ids: Sequence[int]) -> Sequence[Event]:
        async with self.database.reading() as session:
            return await events.listed(session, ids)

    @asynccontextmanager
    async def changing(self, event_id: int) -> AsyncIterator[EventChange]:
        async with (
            self.database.writing(events.server_of(event_id)) as session,
            changing_in(session, event_id, self.clock()) as change,
        ):
            yield change
