"""Which table a command is about."""

from collections.abc import Awaitable, Callable, Sequence

from bot.chat.controls import on_click
from bot.chat.request import Request
from bot.chat.tables.screens.lists import which_table
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Table

Action = Callable[[Request, int], Awaitable[None]]


async def my_tables_nearby(request: Request) -> list[Table]:
    """Those in this channel; or else those on this server; or, in a DM, all.

    A lost seat counts in this channel, and elsewhere if it can be won back.
    """
    me, here = request.actor.id, request.interaction
    seated = await request.services.finder.seated_at(me, here.guild_id)
    in_channel = [table for table in seated if facts.is_in(table, here.channel_id)]
    playing = [table for table in in_channel if facts.plays_at(table, me)]
    return playing or in_channel or [table for table in seated if facts.is_open_to(table, me)]


async def boards_here(request: Request) -> Sequence[Table]:
    """Their own in this channel, or else everyone's."""
    here = await request.services.finder.open_on(request.server_id, request.interaction.channel_id)
    if not here:
        raise Refused(Why.NO_TABLE_HERE)
    return [table for table in here if facts.seat_of(table, request.actor.id)] or here


async def at_my_table(
    request: Request, control: str, action: Action, *, elsewhere: Action | None = None
) -> None:
    """`elsewhere` takes the action's place for a table in another channel, to ask first."""
    tables, here = await my_tables_nearby(request), request.interaction
    if not tables:
        raise Refused(Why.NO_TABLE_OF_MINE)
    if len(tables) == 1 and facts.is_in(tables[0], here.channel_id):
        await action(request, tables[0].id)
    elif not any(
        facts.is_in(each, here.channel_id) for each in tables
    ) and await request.services.finder.sat_lately_in(request.actor.id, here.channel_id or 0):
        # They may well mean the one that has just ended.
        await request.show(
            which_table(tables, control, request.actor.id, request.say, none_here=True)
        )
    else:
        await at_one_of(request, tables, control, elsewhere or action)


async def at_one_of(
    request: Request, tables: Sequence[Table], control: str, action: Action
) -> None:
    """Act at once, or offer a button for each table. `control` is the action's control."""
    if len(tables) == 1:
        await action(request, tables[0].id)
    else:
        await request.show(which_table(tables, control, request.actor.id, request.say))


@on_click("which")
async def turn_page(request: Request, control: str, page: int) -> None:
    tables = await (boards_here if control == "board" else my_tables_nearby)(request)
    if not tables:
        raise Refused(Why.NO_TABLE_OF_MINE)
    await request.show(which_table(tables, control, request.actor.id, request.say, page=page))
