"""Seeing the game and making a move."""

from contextlib import suppress

import discord

from bot.chat.commands import command
from bot.chat.controls import on_click
from bot.chat.failures import REQUEST_FAILED
from bot.chat.request import Request
from bot.chat.screen import Screen
from bot.chat.tables.choosing import at_one_of
from bot.chat.tables.hand import explaining, in_dm
from bot.chat.tables.lobby import confirm_shown
from bot.chat.tables.screens import hand as screens
from bot.chat.tables.screens import lists
from bot.refusals import Refused, Why
from bot.tables import facts


@command("board")
async def board_command(request: Request) -> None:
    here = await request.services.finder.open_on(request.server_id, request.interaction.channel_id)
    if not here:
        raise Refused(Why.NO_TABLE_HERE)
    mine = [table for table in here if facts.seat_of(table, request.actor.id)]
    await at_one_of(request, mine or here, "board", repost)


@command("tables")
async def tables_command(request: Request) -> None:
    mine = await request.services.finder.played_by(request.actor.id, request.server_id)
    if not mine:
        raise Refused(Why.NO_TABLE_OF_MINE)
    await request.show(lists.my_tables(mine, request.actor.id, request.say, discord.utils.utcnow()))


@on_click("board")
async def repost(request: Request, table_id: int) -> None:
    request.check_permissions()
    await confirm_shown(request, await request.services.post.repost(table_id), "board-reposted")


@on_click("move")
async def move(request: Request, table_id: int, number: int, notation: str) -> None:
    clicked = request.interaction.message
    spent = clicked.id if clicked and in_dm(request) and not request.clicked_privately else None
    request.if_not_stored = "move-not-stored"
    async with explaining(request, table_id):
        table = await request.services.play.move(
            table_id, request.actor.id, number, notation, spent_hand=spent
        )
        seat = table.seats[table.moves[-1].seat]
        note = screens.move_made(table, seat, request.say, dm=in_dm(request))
        if spent:
            await _clear_hand(request, note)
        else:
            await request.show(note)


async def _clear_hand(request: Request, note: Screen) -> None:
    """Through interactions alone, which Discord does not count against the bot's limit."""
    await request.remove()
    sent = await request.follow_up(note, ephemeral=True)
    if earlier := request.services.notes.swap(request.actor.id, sent):
        with suppress(*REQUEST_FAILED):
            await earlier.delete()
