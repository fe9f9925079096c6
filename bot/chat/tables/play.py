"""Seeing the game and making a move."""

from contextlib import suppress

import discord

from bot.chat.commands import command
from bot.chat.controls import on_click
from bot.chat.failures import REQUEST_FAILED
from bot.chat.notes import Note
from bot.chat.request import Request
from bot.chat.tables.choosing import at_one_of
from bot.chat.tables.hand import explaining, in_dm
from bot.chat.tables.lobby import confirm_shown
from bot.chat.tables.membership import check_now_and_then
from bot.chat.tables.screens import board, lists
from bot.chat.tables.screens import hand as screens
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Table


@command("board")
async def board_command(request: Request) -> None:
    here = await request.services.finder.open_on(request.server_id, request.interaction.channel_id)
    if not here:
        raise Refused(Why.NO_TABLE_HERE)
    mine = [table for table in here if facts.seat_of(table, request.actor.id)]
    await at_one_of(request, mine or here, "board", repost)


@command("tables")
async def tables_command(request: Request) -> None:
    await my_tables(request, 1)


@on_click("tables")
async def my_tables(request: Request, page: int) -> None:
    me, now = request.actor.id, discord.utils.utcnow()
    seated = await request.services.finder.seated_at(me, request.server_id)
    mine = [table for table in seated if facts.is_open_to(table, me)]
    if not mine:
        raise Refused(Why.NO_TABLE_OF_MINE)
    await request.show(lists.my_tables(mine, me, request.say, now, page))


@on_click("board")
async def repost(request: Request, table_id: int) -> None:
    request.check_permissions()
    await confirm_shown(request, await request.services.boards.repost(table_id), "board-reposted")


@on_click("move")
async def move(request: Request, table_id: int, number: int, notation: str) -> None:
    from_dm_hand = in_dm(request) and not request.clicked_privately
    request.if_not_stored = "move-not-stored"
    async with explaining(request, table_id):
        table = await request.services.play.move(
            table_id, request.actor.id, number, notation, clears_hand=from_dm_hand
        )
        await _confirm(request, table, from_dm_hand)
        if in_dm(request):
            await check_now_and_then(request, table)


async def _confirm(request: Request, table: Table, from_dm_hand: bool) -> None:
    """Through interactions alone, which Discord does not count against the bot's limit."""
    seat, state, say = table.seats[table.moves[-1].seat], facts.state_of(table), request.say
    note = screens.move_made(table, seat, say, dm=in_dm(request))
    ended_round = state.rounds and state.rounds[-1].last_move == len(table.moves)
    box: Note | None = None
    follow_up = request.interaction.followup
    if in_dm(request) and ended_round and state.turn is not None:
        await request.replace([note[0], *board.round_result(table, len(state.rounds), say)])
    elif request.clicked_privately and (clicked := request.interaction.message):
        await request.replace(note)
        box = Note(clicked.id, request.interaction.delete_original_response, follow_up)
    else:
        if from_dm_hand:
            await request.remove()
        sent = await request.follow_up(note, ephemeral=True)
        box = Note(sent.id, sent.delete, follow_up)
    place = (request.actor.id, request.interaction.channel_id)
    if earlier := request.services.notes.swap(place, box, discord.utils.utcnow()):
        with suppress(*REQUEST_FAILED):
            await earlier.delete()
