"""How an event is read and changed."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from typing import NamedTuple

from bot.events.change import EventChange, changing_in
from bot.events.terms import EventRefusal
from bot.refusals import Refused
from db.engine import Database
from db.queries import events
from db.queries.events import Sitting
from db.queries.tables import Placed
from db.schema import Event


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
