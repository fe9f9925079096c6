"""Finding out who has been banned, or has left the server. Discord tells us only if we ask."""

import asyncio
from collections.abc import Sequence

from bot.core import MemberCheck
from bot.events.store import EventChange, EventStore
from bot.events.terms import Out, Stage
from db.queries import traces
from db.schema import Entry

CHECKS_A_SECOND = 25


class Membership:
    """It asks Discord, so it is never used inside a transaction."""

    def __init__(self, store: EventStore, is_member: MemberCheck) -> None:
        self._store, self._is_member = store, is_member

    async def drop_outsiders(self, event_id: int, only: int | None = None) -> list[int]:
        """Of all who are on its list, or `only` this user. Returns those who are no members."""
        event, _ = await self._store.read(event_id)
        listed = (each.member for each in event.entries if each.member.name is not None)
        users = [each.user_id for each in listed if only in (None, each.user_id)]

        if outsiders := await self._outsiders(event.server_id, users):
            async with self._store.changing(event_id) as change:
                for entry in list(change.event.entries):
                    if entry.member.user_id in outsiders and change.event.stage != Stage.OVER:
                        await _drop(change, entry)
        return outsiders

    async def _outsiders(self, server_id: int, users: Sequence[int]) -> list[int]:
        """Each second counts from the last answer, so that a busy host sends no burst."""
        found = []
        for start in range(0, len(users), CHECKS_A_SECOND):
            await asyncio.sleep(1 if start else 0)
            some = users[start : start + CHECKS_A_SECOND]
            verdicts = await asyncio.gather(*(self._is_member(server_id, each) for each in some))
            found += [each for each, is_member in zip(some, verdicts, strict=True) if not is_member]
        return found


async def _drop(change: EventChange, entry: Entry) -> None:
    """If an organiser has removed them, leaving and coming back does not undo that."""
    event, removed = change.event, traces.Kind.REMOVED_FROM_EVENT
    if entry.out == Out.REMOVED:
        await traces.keep(change.session, removed, entry.member.user_id, event.server_id, event.id)
    if entry.out != Out.NO_MEMBER:
        change.take_out(entry, Out.NO_MEMBER)
