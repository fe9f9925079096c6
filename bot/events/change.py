"""The steps that every kind of change to an event is made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events.terms import EVENT, Kind, Notice, Out
from bot.jobs.pacing import paced
from bot.outbox.messages import Fallback, Messages, Owner
from bot.refusals import Refused, Why
from db import events
from db.events import EVENTS, Sitting
from db.schema import Entry, Event

NOTICES_A_SECOND = 15  # at up to two requests each, this stays within Discord's limit
TRIED_FOR = timedelta(days=1)


@dataclass
class EventChange:
    """An event and its messages, inside a transaction that holds its server's lock."""

    session: AsyncSession
    event: Event
    messages: Messages
    now: datetime

    @classmethod
    async def load(cls, session: AsyncSession, event_id: int, now: datetime) -> Self:
        event = await events.load(session, event_id)
        if event is None:
            raise Refused(Why.NO_SUCH_EVENT)
        messages = await Messages.load(session, Owner(EVENT, event.id, event.server_id), now)
        return cls(session, event, messages, now)

    async def sittings(self) -> list[Sitting]:
        return await events.sittings(self.session, self.event.id)

    def look_at(self, when: datetime | None) -> None:
        """When the director must next attend to it."""
        self.event.due_at = when
        EVENTS.note(self.session, self.event.id, self.event.server_id, when)

    def add_poster(self) -> None:
        self.messages.add(Kind.POSTER, channel_id=self.event.channel_id, keep=True).in_place = True

    def show(self, *, at_the_bottom: bool = False) -> None:
        for poster in self.messages.find(Kind.POSTER):
            (self.messages.repost if at_the_bottom else self.messages.update)(poster)

    def call_role(self) -> None:
        self.withdraw(Kind.ROLE_CALL)
        if self.event.server.ping_role_id:
            self.messages.add(Kind.ROLE_CALL, channel_id=self.event.channel_id, keep=True)

    def mirror(self) -> None:
        self.messages.add(Kind.MIRROR).give_up_at = self.now + TRIED_FOR

    def tell(self, entries: Iterable[Entry], notice: Notice) -> None:
        """By DM, or else by a mention. The end is not worth one: the poster tells it."""
        fallback = None if notice == Notice.END else Fallback(notice, self.event.channel_id)
        readers = [each.member for each in entries if each.member.person and each.member.name]
        for member, wait in paced(readers, NOTICES_A_SECOND):
            message = self.messages.add(
                notice,
                subject=member.id,
                person_id=member.user_id,
                fallback=fallback,
                keep=notice != Notice.END,
            )
            self.messages.send_at(message, self.now + wait)

    def withdraw(self, *kinds: str, entry: Entry | None = None) -> None:
        found = self.messages.find(*kinds, subject=entry.member_id if entry else None)
        for message, wait in paced(found, NOTICES_A_SECOND):
            self.messages.withdraw(message)
            self.messages.send_at(message, self.now + wait)

    def take_out(self, entry: Entry, why: Out) -> None:
        """From the games to come. Their points stay, and so does a seat that they have."""
        entry.out = why
        self.withdraw(*Notice, entry=entry)
        if why == Out.SILENT:
            self.tell([entry], Notice.DROPPED)
        elif why == Out.REMOVED:
            self.tell([entry], Notice.REMOVED)
        elif not entry.took_part:
            self.event.entries.remove(entry)
        self.show()
