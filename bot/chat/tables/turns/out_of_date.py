"""The one answer to every control that the bot doesn't know, such as an earlier release's."""

from collections.abc import Sequence

from discord.utils import utcnow

from bot.chat.core import Request, on_click
from bot.chat.core.controls import UNKNOWN
from bot.chat.tables.screens.board import channel_screen
from bot.chat.tables.turns.hand import bring_hand
from bot.tables import facts
from db.queries.tables import Status
from db.schema import Table


@on_click(UNKNOWN)
async def out_of_date(request: Request, *arguments: str) -> None:
    """With their hand, or else the board in this channel."""
    finder, me, here = request.services.tables.finder, request.actor.id, request.interaction
    mine = [
        table
        for table in await finder.seated_at(me)
        if table.status == Status.PLAYING and facts.plays_at(table, me) and not table.held
    ]
    boards = await finder.open_on(here.guild_id, here.channel_id) if here.guild_id else []
    nearby = [table for table in mine if here.guild_id in (None, table.server_id)]
    table = _named([*mine, *boards], arguments) or next(iter([*nearby, *boards]), None)
    say, why = request.say, request.say("refused-unknown-control")
    if table is None:
        await request.whisper([why, say("unknown-control-no-table")])
    elif table in mine:
        await bring_hand(request, table.id, remark=why)
    else:
        await request.whisper([why, *channel_screen(await finder.table(table.id), say, utcnow())])


def _named(tables: Sequence[Table], arguments: Sequence[str]) -> Table | None:
    """A table's controls begin with its number."""
    return next((table for table in tables if str(table.id) in arguments[:1]), None)
