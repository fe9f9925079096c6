"""Seeing the game and making a move."""

from contextlib import suppress

import discord

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.failures import REQUEST_FAILED
from bot.chat.core.notes import Note
from bot.chat.tables.lobby.lobbies import confirm_shown
from bot.chat.tables.membership import check_now_and_then
from bot.chat.tables.screens import board, holidays, inbox
from bot.chat.tables.screens import hand as screens
from bot.chat.tables.screens.table import cast_of
from bot.chat.tables.turns.choosing import at_one_of, boards_here
from bot.chat.tables.turns.hand import explaining, in_dm
from bot.chat.ui.screen import Screen
from bot.tables import facts
from bot.tables.terms import Place
from db.engine import StorageError
from db.schema import Table


@command("board", cost=Cost.REQUEST)
async def board_command(request: Request) -> None:
    await at_one_of(request, await boards_here(request), "board", repost)


@on_click("board", cost=Cost.REQUEST)
async def repost(request: Request, table_id: int) -> None:
    request.check_permissions(text_will_do=True)
    table = await request.services.tables.delivery.repost(table_id)
    key = "board-reposted-in-thread" if table.place == Place.THREAD else "board-reposted"
    await confirm_shown(request, table, key)


@on_click("move", cost=Cost.TURN)
async def move(request: Request, table_id: int, number: int, notation: str) -> None:
    from_dm_hand = in_dm(request) and not request.clicked_privately
    request.if_not_stored = "move-not-stored"
    async with explaining(request, table_id):
        table = await request.services.tables.play.move(
            table_id,
            request.actor.id,
            number,
            notation,
            request.click,
            in_channel=not in_dm(request),
            clears_hand=from_dm_hand,
        )
        request.if_not_stored = "move-stored"
        if table.place == Place.PRIVATE:
            return  # the outbox changes the clicked message
        await _confirm(request, table, from_dm_hand)
        if in_dm(request):
            await check_now_and_then(request, table)


async def _confirm(request: Request, table: Table, from_dm_hand: bool) -> None:
    """Through interactions alone, which Discord does not count against the bot's limit."""
    seat, state, say = table.seats[table.moves[-1].seat], facts.state_of(table), request.say
    onward = await _onward(request, table)
    note = [*screens.move_made(table, seat, say, dm=in_dm(request)), *onward]
    ended_round = state.rounds and state.rounds[-1].last_move == len(table.moves)
    box: Note | None = None
    follow_up = request.interaction.followup
    if in_dm(request) and ended_round and state.turn is not None:
        result = board.round_result(table, len(state.rounds), say)
        await request.replace([note[0], *result, *onward])
    elif request.clicked_privately and (clicked := request.interaction.message):
        await request.replace(note)
        box = Note(clicked.id, request.interaction.delete_original_response, follow_up)
    else:
        if from_dm_hand:
            await request.remove()
        sent = await request.follow_up(note, ephemeral=True)
        box = Note(sent.id, sent.delete, follow_up)
    place = (request.actor.id, request.interaction.channel_id)
    if earlier := request.services.notes.swap(place, box):
        with suppress(*REQUEST_FAILED):
            await earlier.delete()


async def _onward(request: Request, table: Table) -> Screen:
    """Whether this game will now rest for a holiday, and the way to the next that waits."""
    say, server_id, more = request.say, request.interaction.guild_id, False
    with suppress(StorageError):  # the move is stored, and they must not hear otherwise
        more = await request.services.tables.finder.another_waits(
            request.actor.id, server_id, table.id
        )
    return [
        holidays.of_mover(table, cast_of(table, say), discord.utils.utcnow()),
        [inbox.next_game(say)] if more else None,
    ]
