"""Other people's tables: which of them someone may see, to join or to watch."""

from collections.abc import Sequence

from discord.utils import utcnow

from bot.chat.controls import on_click
from bot.chat.costs import Cost
from bot.chat.request import Request
from bot.chat.tables.screens import inbox as screens
from bot.chat.visibility import must_see, visible
from bot.refusals import Refused, Why
from bot.tables.facts import free_seats
from bot.tables.refusals import TableRefusal
from db.schema import Table
from db.tables import Status


async def others_tables(request: Request, besides: Sequence[Table]) -> list[Table]:
    """Lobbies, then games, each newest first. They come without their moves."""
    known = {table.id for table in besides}
    on_server = await request.services.tables.finder.open_on(request.server_id)
    offered = [table for table in on_server if table.id not in known and _is_on_offer(table)]
    offered.sort(key=lambda table: (table.status != Status.LOBBY, -table.id))
    return await visible(request.interaction, offered)


def _is_on_offer(table: Table) -> bool:
    if table.status == Status.LOBBY:
        return not table.closed and free_seats(table) > 0
    return True


@on_click("watch", cost=Cost.PAGE)
async def watch(request: Request, table_id: int) -> None:
    """Also **Refresh**, so someone who is shut out of the channel sees no further move."""
    table = await request.services.tables.finder.table(table_id)
    if table.server_id != request.server_id:
        raise Refused(Why.NO_SUCH_TABLE)
    await must_see(request.interaction, table)
    if table.status == Status.LOBBY:
        raise Refused(TableRefusal.NOT_STARTED)
    await request.show(screens.watching(table, request.say, utcnow()))
