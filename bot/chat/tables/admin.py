"""`/admin end-table`."""

from discord import app_commands

from bot.chat.admin import admin, moderators_only
from bot.chat.commands import TableNumber, command, suggestions
from bot.chat.controls import on_click
from bot.chat.questions import question
from bot.chat.request import Request
from bot.chat.screen import control
from bot.chat.tables.screens import lists
from bot.chat.tables.screens import table as shared
from bot.chat.text import lines
from bot.tables.facts import must_be_open_on
from bot.tables.terms import Ending


async def open_tables(request: Request) -> dict[int, str]:
    tables = await request.services.finder.open_on(request.server_id)
    return {table.id: lists.label(table, request.say) for table in tables}


@command("end-table", parent=admin)
@app_commands.autocomplete(table=suggestions(moderators_only(open_tables)))
@moderators_only
async def ask_to_end_table(request: Request, table: TableNumber) -> None:
    found, say = await request.services.finder.table(table), request.say
    must_be_open_on(found, request.server_id)
    text = lines(say("admin-end-table-confirm"), shared.named(found, 0, say, most=len(found.seats)))
    await request.show(question(text, say("button-end-table"), control("endtable", table), say))


@on_click("endtable")
@moderators_only
async def end_table(request: Request, table_id: int) -> None:
    await request.services.play.close(table_id, request.server_id, Ending.MODERATOR)
    await request.show([request.say("admin-table-ended", number=str(table_id))])
