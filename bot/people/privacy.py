"""Downloading and erasing what is stored about a person."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from sqlalchemy.ext.asyncio import AsyncSession

from db import export, people
from db.engine import Database

# Is given the id of a user or a server, inside the transaction that erases it.
ErasureStep = Callable[[AsyncSession, int], Awaitable[None]]


class Privacy:
    """Each of `before_erasure` is given a user's id, to take them out of what they are in."""

    def __init__(
        self,
        database: Database,
        before_erasure: Sequence[Callable[[int], Awaitable[None]]],
        during_erasure: Sequence[ErasureStep],
    ) -> None:
        self._database, self._before_erasure = database, before_erasure
        self._during_erasure = during_erasure

    async def data_about(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        async with self._database.reading() as session:
            return await export.about(session, user_id)

    async def erase(self, user_id: int) -> None:
        """On every server. Other people's games and scores stay whole."""
        # The name goes first, so that no message about their leaving has it.
        async with self._database.writing() as session:
            for member in await people.memberships(session, user_id):
                member.name = None
        for step in self._before_erasure:
            await step(user_id)
        async with self._database.writing() as session:
            await people.lock_memberships(session, user_id)
            for last_step in self._during_erasure:
                await last_step(session, user_id)
            for member in await people.memberships(session, user_id):
                # Discord's ids are positive, so a stand-in is never anyone's.
                member.user_id, member.name = -1 - secrets.randbits(62), None
            await people.delete_person(session, user_id)
        await self._database.scrub()
