"""The people and servers that we know: their preferences, their data, and forgetting them."""

import secrets
from contextlib import suppress
from datetime import timedelta
from typing import Any

from bot.refusals import Refused
from bot.tables.lobbies import Lobbies
from bot.tables.play import Play
from bot.tables.store import Store
from bot.tables.terms import Actor, Ending
from db import export, people, tables
from db.due import Shards
from db.engine import StorageError
from db.schema import Person, Server

SERVER_KEPT_FOR = timedelta(days=30)


class Guests:
    def __init__(self, store: Store, lobbies: Lobbies, play: Play) -> None:
        self._store, self._database = store, store.database
        self._lobbies, self._play = lobbies, play

    async def recognise(self, actor: Actor, server_id: int | None) -> Person | None:
        """Keep a known person's name and locale fresh. A stranger is not stored."""
        async with self._database.autocommit() as session:
            person, name = await people.known_as(session, actor.id, server_id)
        if person and (person.locale != actor.locale or name not in (None, actor.name)):
            with suppress(StorageError):  # it can wait for their next request
                async with self._database.writing() as session:
                    await people.refresh(session, actor.id, server_id, actor.name, actor.locale)
        return person

    async def set_preferences(self, actor: Actor, **preferences: Any) -> Person:
        async with self._database.writing() as session:
            person = await people.ensure_person(session, actor.id)
            person.locale, person.dms_closed_at = actor.locale, None
            for name, value in preferences.items():
                setattr(person, name, value)
        return person

    async def data_about(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        async with self._database.reading() as session:
            return await export.about(session, user_id)

    async def erase(self, user_id: int) -> None:
        """On every server. Other people's games and scores stay whole."""
        async with self._database.reading() as session:
            seated = await tables.played_by(session, user_id)
        for table_id, _, _ in seated:
            with suppress(Refused):
                await self._lobbies.leave(table_id, user_id)
            with suppress(Refused):
                await self._play.give_up(table_id, user_id)
        async with self._database.writing() as session:
            for member in await people.memberships(session, user_id):
                # Discord's ids are positive, so a stand-in is never anyone's.
                member.user_id, member.name = -1 - secrets.randbits(62), None
                member.role_id = None
                await tables.forget_messages(session, member.id)
            await people.delete_person(session, user_id)
        await self._database.scrub()
        for table_id, _, _ in seated:
            with suppress(Refused):
                async with self._store.changing(table_id) as change:
                    change.show()  # without the name

    async def presence(self, shards: Shards) -> dict[int, bool]:
        """For each stored server, whether we believe that the bot is in it."""
        async with self._database.reading() as session:
            return await people.server_presence(session, shards)

    async def removed_from(self, server_id: int) -> None:
        async with self._database.reading() as session:
            still_open = await tables.open_on(session, server_id)
        for table_id in still_open:
            with suppress(Refused):
                await self._play.close(table_id, server_id, Ending.SERVER_GONE)
        async with self._database.writing(server_id) as session:
            if server := await session.get(Server, server_id):
                server.erase_at = server.erase_at or self._store.clock() + SERVER_KEPT_FOR

    async def invited_to(self, server_id: int) -> None:
        async with self._database.writing(server_id) as session:
            if server := await session.get(Server, server_id):
                server.erase_at = None

    async def erase_server(self, server_id: int) -> None:
        async with self._database.writing(server_id) as session:
            server = await session.get(Server, server_id)
            if server and server.erase_at and server.erase_at <= self._store.clock():
                await people.delete_server(session, server_id)
        await self._database.scrub()
