"""Which table a command is about."""

from collections.abc import Awaitable, Callable, Sequence

from bot.chat.core import Cost, Request, on_click
from bot.chat.tables.screens.lists import which_table
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Pace, Place
from db.schema import Table

Action = Callable[[Request, int], Awaitable[None]]


async def my_tables_nearby(request: Request) -> list[Table]:
    """Those in this channel, or else on this server, or in a DM all; and their practice games.

    A lost seat counts here until they take another, and elsewhere if it can be won back.
    """
    me, here = request.actor.id, request.interaction
    seated = await request.services.tables.finder.seated_at(me)
    practice = [table for table in seated if _is_everywhere(table)]
    real = [e for e in seated if e not in practice and here.guild_id in (None, e.server_id)]
    in_channel = [table for table in real if facts.is_in(table, here.channel_id)]
    playing = [table for table in in_channel if facts.plays_at(table, me)]
    in_channel = [
        table
        for table in in_channel
        if table in playing or not any(_one_at_a_time(table, other) for other in playing)
    ]
    nearby = in_channel or [table for table in real if facts.is_open_to(table, me)]
    if not (nearby or practice):
        raise Refused(TableRefusal.NO_TABLE_OF_MINE)
    return [*nearby, *practice]


async def my_hands_nearby(request: Request) -> list[Table]:
    """Showing a hand does no harm, so on a server it needs no question about practice."""
    me, tables = request.actor.id, await my_tables_nearby(request)
    if request.interaction.guild_id is None:
        return tables
    real = [table for table in tables if not _is_everywhere(table)]
    return (
        [e for e in real if facts.plays_at(e, me) and not (e.held or e.paused_for)]
        or real
        or tables
    )


async def boards_here(request: Request) -> Sequence[Table]:
    """Their own in this channel, or else everyone's."""
    here = await request.services.tables.finder.open_on(
        request.server_id, request.interaction.channel_id
    )
    if not here:
        raise Refused(TableRefusal.NO_TABLE_HERE)
    return [table for table in here if facts.seat_of(table, request.actor.id)] or here


async def at_my_table(
    request: Request, control: str, action: Action, *, ask: Action | None = None
) -> None:
    """It acts only on the one table that can be meant. `ask` is for one that is somewhere else."""
    tables, me = await _choices(request, control), request.actor.id
    if ended := await _just_ended(request, tables):
        await request.show(which_table(tables, control, me, request.say, just_ended=ended))
    else:
        is_here = facts.is_in(tables[0], request.interaction.channel_id)
        await at_one_of(request, tables, control, action if is_here else ask or action)


def _is_everywhere(table: Table) -> bool:
    return table.place == Place.PRIVATE


async def _choices(request: Request, control: str) -> Sequence[Table]:
    find = {"board": boards_here, "hand": my_hands_nearby}.get(control, my_tables_nearby)
    return await find(request)


async def _just_ended(request: Request, tables: Sequence[Table]) -> Table | None:
    """One that they may mean instead, since it would have been among these."""
    here = request.interaction
    are_here = any(facts.is_in(table, here.channel_id) for table in tables)
    for ended in await request.services.tables.finder.ended_lately(request.actor.id):
        on_server = here.guild_id in (None, ended.server_id) and not are_here
        is_near = on_server or _is_everywhere(ended) or facts.is_in(ended, here.channel_id)
        if is_near and not all(_follows(table, ended) for table in tables):
            return ended
    return None


def _follows(table: Table, ended: Table) -> bool:
    """Whoever has sat down to a table since, such as a rematch, knows that the last is over."""
    is_later = table.opened_at and ended.ended_at and table.opened_at > ended.ended_at
    return bool(is_later) or _one_at_a_time(table, ended)


def _one_at_a_time(one: Table, other: Table) -> bool:
    return one.channel_id == other.channel_id and Pace.DAILY not in (one.pace, other.pace)


async def at_one_of(
    request: Request, tables: Sequence[Table], control: str, action: Action
) -> None:
    """Act at once, or offer a button for each table. `control` is the action's control."""
    if len(tables) == 1:
        await action(request, tables[0].id)
    else:
        await request.show(which_table(tables, control, request.actor.id, request.say))


@on_click("which", cost=Cost.PAGE)
async def turn_page(request: Request, control: str, page: int) -> None:
    tables = await _choices(request, control)
    await request.show(which_table(tables, control, request.actor.id, request.say, page=page))
