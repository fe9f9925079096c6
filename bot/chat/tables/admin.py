"""`/admin end-table`."""

from collections.abc import Sequence

from discord import app_commands

from bot.chat.core import Request, on_click
from bot.chat.core.commands import TableNumber, admin_command, moderators_only, suggestions
from bot.chat.core.questions import asking_again, question
from bot.chat.core.visibility import may_see, visible
from bot.chat.tables.screens import lists
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Screen, control
from bot.chat.ui.text import lines
from bot.tables import facts
from bot.tables.terms import Ending
from db.queries.tables import Status
from db.schema import Table


async def labels(request: Request, tables: Sequence[Table]) -> dict[int, str]:
    """A moderator can act on any table, but learns only the number of one that is out of sight."""
    in_sight = await visible(request.interaction, tables)
    return {
        table.id: (lists.label if table in in_sight else shared.table_name)(table, request.say)
        for table in tables
    }


async def open_tables(request: Request) -> dict[int, str]:
    finder, server_id = request.services.tables.finder, request.server_id
    return await labels(
        request, [*await finder.held_on(server_id), *await finder.open_on(server_id)]
    )


@admin_command("end-table")
@app_commands.autocomplete(table=suggestions(moderators_only(open_tables)))
async def ask_to_end_table(request: Request, table: TableNumber) -> None:
    await request.show(await _question(request, table))


async def _question(request: Request, table_id: int) -> Screen:
    table, say = await request.services.tables.finder.table_or_outline(table_id), request.say
    facts.must_be_open_on(table, request.server_id)
    name = shared.table_name(table, say)
    if await may_see(request.interaction, table):
        name = shared.named(table, 0, say, most=len(table.seats))
    stage = say("turn-lobby" if table.status == Status.LOBBY else "game-under-way")
    confirm = control("endtable", table_id, facts.line_up(table))
    text = lines(say("admin-end-table-confirm"), name, stage)
    return question(text, say("button-end-table"), confirm, say)


@on_click("endtable")
@moderators_only
async def end_table(request: Request, table_id: int, line_up: str) -> None:
    async with asking_again(request, _question, table_id):
        await request.services.tables.play.close(
            table_id, request.server_id, Ending.MODERATOR, line_up
        )
        await request.show([request.say("admin-table-ended", number=str(table_id))])
