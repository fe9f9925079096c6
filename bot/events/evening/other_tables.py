"""The other tables in a night's channel, at which its people sit. A cup shares its channel."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncSession

from bot.events import facts
from bot.events.store import EventChange
from bot.events.terms import EVENT
from bot.tables.lobby import changing
from bot.tables.lobby.kept_seats import is_free
from bot.tables.repair.damage import Damaged
from bot.tables.store import Store
from bot.tables.terms import Pace
from bot.tables.turns import votes
from db.queries import events
from db.queries.events import Seated
from db.schema import Entry, Event, Table


async def free(session: AsyncSession, event: Event) -> list[Entry]:
    """Those who are here, and neither play in another night there nor have too many tables."""
    taken = {each.member_id for each in await _seated(session, event) if each.event_goes_on}
    like_ours = Table(pace=event.pace, channel_id=event.channel_id, source=EVENT)
    return [
        each
        for each in facts.present(event)
        if each.member_id not in taken and await is_free(session, like_ours, each.member.user_id)
    ]


async def note_warm_ups(change: EventChange) -> list[Entry]:
    """Note who is here but in the middle of another game. Returns those for whom that is new."""
    seated = await _seated(change.session, change.event)
    running = {e.member_id: e.table_id for e in seated if e.is_running and not e.event_goes_on}
    present, new = facts.present(change.event), []
    for entry in change.event.entries:
        table_id = running.get(entry.member_id) if entry in present else None
        if table_id and not entry.warm_up_id:
            new.append(entry)
        entry.warm_up_id = table_id
    return new


async def make_way(change: EventChange, tables: Store, entries: Collection[Entry]) -> None:
    """These are about to be seated, so they leave their lobbies, and their games are paused."""
    event, users = change.event, {entry.member_id: entry.member.user_id for entry in entries}
    for seat in await _seated(change.session, event):
        if seat.member_id in users and not seat.paused_for:
            with suppress(Damaged):  # the next look at that table puts it on hold
                async with tables.changing_in(change.session, seat.table_id) as other:
                    if seat.is_lobby:
                        await changing.give_way(other, users[seat.member_id])
                    elif not other.table.paused_for:
                        votes.pause_for(other, event.id)
    for entry in event.entries:
        entry.warm_up_id = None


async def release(change: EventChange, tables: Store) -> bool:
    """Let the games that it has paused go on, if their players are free. Do any still wait?"""
    event, seated = change.event, await _seated(change.session, change.event)
    needed = {each.member_id for each in seated if each.event_id and not each.paused_for}
    if facts.has_games_left(event):
        needed |= {entry.member_id for entry in facts.present(event)}
    paused = [each for each in seated if each.paused_for == event.id]
    waiting = {each.table_id for each in paused if each.member_id in needed}
    for table_id in sorted({each.table_id for each in paused} - waiting):
        with suppress(Damaged):
            async with tables.changing_in(change.session, table_id) as other:
                votes.release(other)
    return bool(waiting)


async def _seated(session: AsyncSession, event: Event) -> list[Seated]:
    if not facts.is_live(event):
        return []
    return await events.seated_in(session, event.server_id, event.channel_id, but_not=Pace.DAILY)
