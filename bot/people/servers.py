"""Servers: their welcome, their settings, and forgetting those that removed the bot."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.long import LongJobs
from bot.outbox.messages import Messages, Owner
from bot.people.erasure_cleanup import want_scrub
from bot.refusals import Refused, Why
from db.due import ERASURES, Shards
from db.engine import Database
from db.queries import people
from db.schema import Server

SERVER_KEPT_FOR = timedelta(days=30)
WELCOME = "welcome"  # a kind of message, and its owner, whose id is the server's
WELCOME_WITHIN = timedelta(days=1)


async def note_presence(session: AsyncSession, server_id: int, locale: str | None) -> None:
    """The bot is in it, as a command from there shows."""
    server = await people.ensure_server(session, server_id)
    if server.erasing:
        raise Refused(Why.BEING_ERASED)
    server.locale, server.erase_at = locale, None


class Servers:
    """Each of `on_removal`, the last first, is given the id of a server that removed the bot."""

    def __init__(self, database: Database, clock: Callable[[], datetime], jobs: LongJobs) -> None:
        self._database, self._clock, self._jobs = database, clock, jobs
        self.on_removal: list[Callable[[int], Awaitable[None]]] = []

    async def settings(self, server_id: int) -> Server | None:
        async with self._database.autocommit() as session:
            return await session.get(Server, server_id)

    async def configure(self, server_id: int, **settings: Any) -> Server:
        """Set those of a server's columns that don't touch its seasons' dates."""
        async with self._database.writing(server_id) as session:
            server = await people.ensure_server(session, server_id)
            for name, value in settings.items():
                setattr(server, name, value)
        return server

    async def presence(self, shards: Shards) -> dict[int, bool]:
        """For each stored server, whether we believe that the bot is in it."""
        return await self._database.query(people.server_presence, shards)

    async def removed_from(self, server_id: int) -> None:
        for step in reversed(self.on_removal):
            await step(server_id)
        async with self._database.writing(server_id) as session:
            if server := await session.get(Server, server_id):
                server.erase_at = server.erase_at or self._clock() + SERVER_KEPT_FOR
                ERASURES.note(session, server_id, server_id, server.erase_at)

    async def invited_to(self, server_id: int, welcome_in: int | None, locale: str) -> None:
        """`welcome_in` is a channel. An erasure that has begun stays due, for a fresh start."""
        async with self._database.writing(server_id) as session:
            known = await session.get(Server, server_id)
            if known and (known.erasing or not known.erase_at):
                return
            await note_presence(session, server_id, locale)
            if welcome_in:
                now = self._clock()
                messages = await Messages.load(session, Owner(WELCOME, server_id, server_id), now)
                messages.add(WELCOME, channel_id=welcome_in).give_up_at = now + WELCOME_WITHIN

    async def erase(self, server_id: int, *, may_begin: bool = True) -> None:
        """If its time has come."""
        while await self._erase_some(server_id, may_begin):
            pass
        await self._database.scrub()

    async def _erase_some(self, server_id: int, may_begin: bool) -> bool:
        """Whether there is more."""
        async with self._jobs.step(server_id) as session:
            server = await session.get(Server, server_id)
            if not (server and server.erase_at and server.erase_at <= self._clock()):
                return False
            if not (may_begin or server.erasing):
                return False
            server.erasing = True
            if await people.delete_some(session, server_id, self._jobs.rows_at_once):
                return True
            await want_scrub(session, server_id, self._clock())
            await session.delete(server)
            return False
