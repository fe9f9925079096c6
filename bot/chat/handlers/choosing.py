"""Which table a command is about."""

from collections.abc import Awaitable, Callable, Sequence

from bot.chat.screens.lists import which_table
from bot.chat.visit import Visit
from bot.refusals import Refused, Why
from bot.tables.terms import Forfeit
from db.schema import Table

Action = Callable[[Visit, int], Awaitable[None]]


async def my_tables_nearby(visit: Visit) -> list[Table]:
    """The one in this channel; or else those on this server; or, in a DM, all."""
    mine = await visit.parts.finder.played_by(visit.who.id, visit.interaction.guild_id)
    return [table for table in mine if table.channel_id == visit.interaction.channel_id] or mine


async def at_my_table(visit: Visit, control: str, action: Action) -> None:
    # Failing those, one where the action's refusal will say that the seat was lost.
    tables = await my_tables_nearby(visit) or await visit.parts.finder.played_by(
        visit.who.id, visit.interaction.guild_id, forfeit=Forfeit.MISSES
    )
    if not tables:
        raise Refused(Why.NO_TABLE_OF_MINE)
    await at_one_of(visit, tables, control, action)


async def at_one_of(visit: Visit, tables: Sequence[Table], control: str, action: Action) -> None:
    """Act at once, or offer a button for each table. `control` is the action's control."""
    if len(tables) == 1:
        await action(visit, tables[0].id)
    else:
        await visit.show(which_table(tables, control, visit.say))
