"""Announcing an ended season, in the best channel that takes it.

Until it is posted, a season has a `PLACE` action in the outbox. That addresses the crowning to a
channel, and runs again whenever one fails, a moderator chooses another, or an hour has passed.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages, Owner
from bot.outbox.recording import Event
from bot.seasons import role
from bot.seasons.leaderboards import PODIUM, Title, titles
from db.engine import Database
from db.queries import ledger, people, standings
from db.queries.standings import Line, Scope
from db.schema import Message, Server

PLACE, CROWNING = "crowning-place", "crowning"  # the subject of both is the season to crown
LOOK_AGAIN, AFTER_A_REVEAL = timedelta(hours=1), timedelta(minutes=1)
AFTER_A_DELETED_SPARE = timedelta(minutes=1)  # until Discord has told us, we would choose it again


class Trouble(StrEnum):
    """How the channel that a moderator chose failed a crowning."""

    GONE = "gone"
    REFUSED = "refused"


@dataclass(frozen=True)
class Crowning:
    """What is announced of an ended season."""

    server: Server
    title: Title
    podium: Sequence[Line]


class Crownings:
    """What a crowning's action and renderer read and report."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock

    async def crowning(self, server_id: int, number: int) -> Crowning | None:
        """None if nobody won a banana in that season."""
        async with self._database.reading() as session:
            for title in await titles(session, server_id):
                if title.season.number == number:
                    best = await standings.lines(
                        session, Scope(server_id, number), numbers=range(1, PODIUM + 1)
                    )
                    server = await session.get_one(Server, server_id)
                    return Crowning(server, title, list(best.values()))
        return None

    async def choose_channel(self, server_id: int, channel_id: int | None) -> None:
        """Crownings that are still waiting go there too."""
        async with self._database.writing(server_id) as session:
            server = await people.ensure_server(session, server_id)
            server.crown_channel_id, server.crown_trouble = channel_id, None
            messages = await self._messages(session, server_id)
            for crowning in messages.find(CROWNING):
                messages.withdraw(crowning)
                self._make_sure_of(messages, crowning.subject)
            for action in messages.find(PLACE):
                messages.update(action)

    async def is_stuck(self, server_id: int) -> bool:
        """Whether a crowning waits for a channel that will take it."""
        async with self._database.reading() as session:
            messages = await self._messages(session, server_id)
        return any(
            all(each.trouble for each in messages.find(CROWNING, subject=waiting.subject))
            for waiting in messages.find(PLACE)
            if waiting.send_at and waiting.send_at > self._clock()
        )

    async def place(self, action: Message, spares: Sequence[int], names: Mapping[int, str]) -> None:
        """`spares` are other channels that look usable. `names` are fresh ones, by member."""
        async with self._database.writing(action.owner_id) as session:
            for member_id, name in names.items():
                await people.rename(session, member_id, name)
            server, now = await session.get_one(Server, action.owner_id), self._clock()
            messages = await self._messages(session, server.id)
            stored = next((each for each in messages.find(PLACE) if each.id == action.id), None)
            if stored is None:
                return  # it was posted meanwhile
            channel_id = _best_channel(server, spares, messages.find(CROWNING))
            sent_to = [each.channel_id for each in messages.find(CROWNING, subject=action.subject)]
            would_spoil = await ledger.has_reveal(session, server.id, action.subject)
            if channel_id and channel_id not in sent_to and not would_spoil:
                crowning = messages.add(CROWNING, subject=action.subject, channel_id=channel_id)
                crowning.give_up_at = action.give_up_at
            # A new one, since this one would hold up whatever joins its queue later.
            await messages.forget(stored)
            if action.give_up_at and now < action.give_up_at:
                again = messages.add(PLACE, subject=action.subject)
                again.give_up_at = action.give_up_at
                messages.send_at(again, now + (AFTER_A_REVEAL if would_spoil else LOOK_AGAIN))

    async def hear(self, messages: Messages, message: Message, event: Event) -> None:
        """The outbox's listener."""
        server = await messages.session.get_one(Server, message.owner_id)
        if message.kind == role.MOVE and event == Event.SHOWN:
            self._make_sure_of(messages, message.subject)
        elif message.kind == CROWNING and event == Event.SHOWN:
            if message.channel_id == server.crown_channel_id:
                server.crown_trouble = None
            for needless in messages.find(PLACE, CROWNING, subject=message.subject):
                messages.withdraw(needless)
        elif message.kind == CROWNING:
            self._try_elsewhere(messages, server, message, is_gone=event == Event.GONE)

    def _try_elsewhere(
        self, messages: Messages, server: Server, failed: Message, *, is_gone: bool
    ) -> None:
        """A channel that refuses is still tried too, until one of them has the crowning."""
        is_spare = failed.channel_id not in (server.crown_channel_id, server.last_channel_id)
        if failed.channel_id == server.crown_channel_id:
            server.crown_trouble = Trouble.GONE if is_gone else Trouble.REFUSED
        if failed.channel_id == server.last_channel_id and is_gone:
            server.last_channel_id = None
        self._make_sure_of(messages, failed.subject)
        for action in messages.find(PLACE):
            messages.update(action)
            if is_gone and is_spare:
                messages.send_at(action, self._clock() + AFTER_A_DELETED_SPARE)

    def _make_sure_of(self, messages: Messages, number: int | None) -> None:
        if number and not messages.find(PLACE, subject=number):
            messages.add(PLACE, subject=number).give_up_at = self._clock() + role.TRIED_FOR

    async def _messages(self, session: AsyncSession, server_id: int) -> Messages:
        return await Messages.load(session, Owner(role.OWNER, server_id, server_id), self._clock())


def _best_channel(server: Server, spares: Sequence[int], waiting: Sequence[Message]) -> int | None:
    chosen = None if server.crown_trouble == Trouble.GONE else server.crown_channel_id
    channels = [each for each in (chosen, server.last_channel_id, *spares) if each]
    refusing = {message.channel_id for message in waiting if message.trouble}
    return min(channels, key=lambda channel: channel in refusing, default=None)
