"""The stored messages of one owner, and how they are made to match the wanted ones."""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import chain
from typing import NamedTuple, Self

from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm.attributes import flag_modified

from bot.jobs.pacing import paced
from bot.outbox import notifications
from bot.outbox.wanted import Click, Key, Post, Wanted, key_of
from db.due import CLICKS, MESSAGES
from db.queries import outbox
from db.schema import Message

TOKEN_LIFE = timedelta(minutes=14)  # of a click
DELETIONS_TRIED_FOR = timedelta(days=7)
DMS_A_SECOND = 15  # at up to two requests each, this stays within Discord's limit


class Owner(NamedTuple):
    """What messages are about, such as one table."""

    name: str
    id: int
    server_id: int | None


class Messages:
    """One owner's messages, in a transaction that holds its server's lock."""

    def __init__(
        self, session: AsyncSession, owner: Owner, now: datetime, rows: list[Message]
    ) -> None:
        self.session, self._owner, self.now = session, owner, now
        self.rows = rows  # oldest first, with the withdrawn ones

    @classmethod
    async def load(cls, session: AsyncSession, owner: Owner, now: datetime) -> Self:
        return cls(session, owner, now, list(await outbox.of_owner(session, owner.name, owner.id)))

    def find(self, *kinds: str, subject: int | None = None) -> list[Message]:
        return [
            message
            for message in self.rows
            if message.kind in kinds
            and subject in (None, message.subject)
            and not message.withdrawn
        ]

    async def want(self, wanted: Iterable[Wanted]) -> None:
        """Post, edit and delete, so that these stand and no others."""
        standing, before = defaultdict[Key, list[Message]](list), self._revisions()
        for message in self.rows:
            if message.keep and not message.withdrawn:
                standing[key_of(message)].append(message)
        for each in wanted:
            if each.post == Post.ANEW:
                await self.post(each)
                continue
            for message in (found := standing.pop(each.instead_of or each.key, [])):
                await self._make_into(message, each)
            if not found and each.post in (Post.IF_MISSING, Post.ONCE):
                await self.post(each)
        for message in chain(*standing.values()):
            self.withdraw(message)
        dms = (it for it in self.rows if it.person_id and it.revision != before.get(it))
        for message, wait in paced(dms, DMS_A_SECOND):
            self.send_at(message, self.now + wait)

    async def post(self, wanted: Wanted) -> None:
        """If whoever caused it has notified a reader too often, that reader is not notified."""
        sender, people = wanted.caused_by, wanted.people or ()
        readers = [
            reader
            for reader in people
            if not sender or await notifications.may_notify(self.session, sender, reader, self.now)
        ]
        is_private = wanted.click or (wanted.channel_id is None and wanted.people is not None)
        for person_id in readers if is_private else [None]:
            message = self.add(wanted.kind, channel_id=wanted.channel_id, person_id=person_id)
            message.quiet = wanted.quiet or (not is_private and len(readers) < len(people))
            await self._write(message, wanted)

    async def _make_into(self, message: Message, wanted: Wanted) -> None:
        is_outdated = wanted.digest not in (None, message.digest)
        message.repost |= wanted.post == Post.AT_THE_BOTTOM
        if is_outdated or wanted.instead_of or wanted.click or wanted.post == Post.AT_THE_BOTTOM:
            await self._write(message, wanted)
            self.update(message)

    async def _write(self, message: Message, wanted: Wanted) -> None:
        message.kind, message.subject, message.digest = wanted.kind, wanted.subject, wanted.digest
        message.keep, message.in_place = wanted.post != Post.ONCE, wanted.in_place
        message.fallback_kind, message.fallback_channel_id = wanted.fallback or (None, None)
        if wanted.click:
            await self._move_to(message, wanted.click)

    async def _move_to(self, message: Message, click: Click) -> None:
        """It shows where its reader has clicked, and nowhere else."""
        if click.message_id is None or click.message_id != shown_id(message):
            self.leave_behind(message, message.discord_id, Click.of(message))
            message.picture = None
        if click.message_id:  # they may have been quicker than its deletion
            withdrawn = [each for each in self.rows if each.withdrawn]
            await self.forget(*(each for each in withdrawn if shown_id(each) == click.message_id))
        message.discord_id = None if click.ephemeral else click.message_id
        message.repost = False
        self._reach_by(message, click, until=self.now + TOKEN_LIFE)

    def _reach_by(self, message: Message, click: Click, *, until: datetime) -> None:
        message.click, message.click_expires_at = click._asdict(), until
        CLICKS.note(self.session, message.server_id or 0, message.server_id, until)

    def leave_behind(self, message: Message, discord_id: int | None, click: Click | None) -> None:
        """Delete what Discord has shown for this message so far, since another takes its place."""
        if discord_id or (click and click.target):
            old = self.add(message.kind, channel_id=message.channel_id, person_id=message.person_id)
            old.discord_id, old.give_up_at = discord_id, message.give_up_at
            if click:
                self._reach_by(old, click, until=message.click_expires_at or self.now)
            self.withdraw(old)

    def _revisions(self) -> dict[Message, int]:
        return {message: message.revision for message in self.rows}

    def add(
        self,
        kind: str,
        *,
        subject: int | None = None,
        channel_id: int | None = None,
        person_id: int | None = None,
        keep: bool = False,
    ) -> Message:
        """Unless it is kept, it is forgotten once shown, and can't be changed or withdrawn."""
        message = Message(
            server_id=self._owner.server_id,
            owner=self._owner.name,
            owner_id=self._owner.id,
            kind=kind,
            subject=subject,
            channel_id=channel_id,
            person_id=person_id,
            keep=keep,
            revision=0,
            repost=False,
            nonce=_new_nonce(),
        )
        self.session.add(message)
        self.rows.append(message)
        self.update(message)
        return message

    def update(self, message: Message) -> None:
        """Render it again. It is edited, or posted anew if it is old or gone."""
        message.revision += 1
        message.failures = 0
        self.send_at(message, self.now)
        write_alike(message, "click", "click_expires_at")

    def refresh(self, *kinds: str) -> None:
        """Send these again though nothing has changed, to find out what Discord does with them."""
        for message in self.find(*kinds):
            self.update(message)

    def renew(self) -> None:
        """Show them all again, when what is stored of Discord's side may be out of date."""
        for message in self.rows:
            message.nonce = _new_nonce()  # for a used one, Discord would post nothing
            self.update(message)

    def redirect(self, old_channel_id: int, new_channel_id: int) -> None:
        """What is yet to be posted in one channel, or would fall back to it, goes to another.

        Only while none of those is being sent: from an action in their queue, or from a listener.
        """
        for message in self.rows:
            if message.fallback_channel_id == old_channel_id:
                message.fallback_channel_id = new_channel_id
            if message.channel_id == old_channel_id and not message.discord_id:
                message.queue = replace(message.queue, channel_id=new_channel_id)
                message.failures, message.trouble = 0, None
                self.send_at(message, self.now)

    def withdraw(self, message: Message) -> None:
        """Delete it in Discord, after the messages that wait for the same destination are sent."""
        message.withdrawn = True
        self.update(message)

    def take_down(self, kind: str, channel_id: int, discord_id: int) -> None:
        """Delete a message of which there is no row."""
        message = self.add(kind, channel_id=channel_id)
        message.discord_id, message.give_up_at = discord_id, self.now + DELETIONS_TRIED_FOR
        self.withdraw(message)

    async def forget(self, *messages: Message) -> None:
        """Leave whatever Discord shows of them as it is."""
        for message in messages:
            self.rows.remove(message)
            if message in self.session.new:
                self.session.expunge(message)
            else:
                await self.session.delete(message)

    async def forget_channels(self) -> None:
        """They are gone, and too many refused requests get a host banned."""
        await self.forget(*(each for each in self.rows if each.channel_id))

    def give_up_at(self, when: datetime) -> None:
        """After that time, a message that fails is not tried again."""
        for message in self.rows:
            message.give_up_at = when

    def send_at(self, message: Message, when: datetime) -> None:
        message.send_at = when
        MESSAGES.note(self.session, message.queue, message.server_id, when)


def shown_id(message: Message) -> int | None:
    """Discord's id for it. `discord_id` holds none that only a token can reach."""
    click = Click.of(message)
    return message.discord_id or (click.message_id if click else None)


def write_alike(message: Message, *columns: str) -> None:
    """Write these even if unchanged, so that a board and its hands share one UPDATE."""
    for column in vars(message).keys() & columns:
        flag_modified(message, column)


def _new_nonce() -> str:
    return secrets.token_hex(12)
