"""Finding out who has been banned, or has left the server. Discord tells us only if we ask."""

import asyncio
from datetime import timedelta
from itertools import starmap

from bot.core import MemberCheck
from bot.events import facts
from bot.events.store import EventStore
from bot.events.terms import Out, Stage
from bot.jobs.pacing import paced

CHECKS_A_SECOND = 25


class Membership:
    """It asks Discord, so it is never used inside a transaction."""

    def __init__(self, store: EventStore, is_member: MemberCheck) -> None:
        self._store, self._is_member = store, is_member

    async def drop_outsiders(self, event_id: int, only: int | None = None) -> list[int]:
        """Of all who are on its list, or `only` this user. Returns those who are no members."""
        event, _ = await self._store.read(event_id)
        # A removal must outlast their absence. At the end it no longer matters.
        spared = Out.REMOVED if facts.has_games_left(event) else Out.NO_MEMBER
        listed = (e.member for e in event.entries if e.out != spared and e.member.name is not None)
        users = [each.user_id for each in listed if only in (None, each.user_id)]

        async def outsider(user_id: int, wait: timedelta) -> int | None:
            await asyncio.sleep(wait.total_seconds())
            return None if await self._is_member(event.server_id, user_id) else user_id

        found = await asyncio.gather(*starmap(outsider, paced(users, CHECKS_A_SECOND)))
        if outsiders := [user_id for user_id in found if user_id]:
            async with self._store.changing(event_id) as change:
                for entry in list(change.event.entries):
                    if entry.member.user_id in outsiders and change.event.stage != Stage.OVER:
                        change.take_out(entry, Out.NO_MEMBER)
        return outsiders
