"""The people whom we know, and their preferences."""

from contextlib import suppress
from typing import Any, NamedTuple

from db.engine import Database, StorageError
from db.queries import people
from db.schema import Person


class Actor(NamedTuple):
    """Who sent a command or a click."""

    id: int
    name: str
    locale: str


class Preferences:
    """A person is stored once they take a seat or set a preference."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def recognise(self, actor: Actor, server_id: int | None) -> Person | None:
        """Keep a known person's name and locale fresh. A stranger is not stored."""
        person, name = await self._database.query(people.known_as, actor.id, server_id)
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
