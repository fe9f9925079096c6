"""`/admin end-table`."""

from discord import app_commands

from bot.chat.admin import admin, moderators_only
from bot.chat.commands import TableNumber, command, suggestions
from bot.chat.request import Request
from bot.chat.tables.screens import lists
from bot.tables.terms import Ending


async def open_tables(request: Request) -> dict[int, str]:
    tables = await request.services.finder.open_on(request.server_id)
    return {table.id: lists.label(table, request.say) for table in tables}


@command("end-table", parent=admin)
@app_commands.autocomplete(table=suggestions(moderators_only(open_tables)))
@moderators_only
async def end_table(request: Request, table: TableNumber) -> None:
    await request.services.play.close(table, request.server_id, Ending.MODERATOR)
    await request.show([request.say("admin-table-ended", number=str(table))])
