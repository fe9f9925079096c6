"""Which table a command is about."""

from collections.abc import Awaitable, Callable, Sequence

from bot.chat.request import Request
from bot.chat.tables.screens.lists import which_table
from bot.refusals import Refused, Why
from bot.tables.terms import Forfeit
from db.schema import Table

Action = Callable[[Request, int], Awaitable[None]]


async def my_tables_nearby(request: Request) -> list[Table]:
    """The one in this channel; or else those on this server; or, in a DM, all."""
    mine = await request.services.finder.played_by(request.actor.id, request.interaction.guild_id)
    return [table for table in mine if table.channel_id == request.interaction.channel_id] or mine


async def at_my_table(request: Request, control: str, action: Action) -> None:
    # Failing those, one where the action's refusal will say that the seat was lost.
    tables = await my_tables_nearby(request) or await request.services.finder.played_by(
        request.actor.id, request.interaction.guild_id, forfeit=Forfeit.MISSES
    )
    if not tables:
        raise Refused(Why.NO_TABLE_OF_MINE)
    await at_one_of(request, tables, control, action)


async def at_one_of(
    request: Request, tables: Sequence[Table], control: str, action: Action
) -> None:
    """Act at once, or offer a button for each table. `control` is the action's control."""
    if len(tables) == 1:
        await action(request, tables[0].id)
    else:
        await request.show(which_table(tables, control, request.say))
