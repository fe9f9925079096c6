"""Seeing the game and making a move."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.commands import command
from bot.chat.controls import on_click
from bot.chat.failures import REQUEST_FAILED
from bot.chat.games import KITS
from bot.chat.request import Request, refusal_text
from bot.chat.screen import Screen
from bot.chat.tables.choosing import at_my_table, at_one_of
from bot.chat.tables.lobby import confirm_shown
from bot.chat.tables.screens import hand as screens
from bot.chat.tables.screens import lists
from bot.chat.tables.screens import table as shared
from bot.games.game import IllegalMove
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Table
from db.tables import Status


@command("hand", in_dms=True)
async def hand_command(request: Request) -> None:
    await at_my_table(request, "hand", show_hand)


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
    await confirm_shown(request, await request.services.boards.repost(table_id), "board-reposted")


@on_click("hand")
async def show_hand(request: Request, table_id: int) -> None:
    async with _explaining(request, table_id):
        await request.show(_hand(request, await request.services.finder.table(table_id)))


@on_click("pick", "back")
async def pick(request: Request, table_id: int, number: int, *path: str) -> None:
    """A half-made choice lives in the controls' ids alone, so it outlasts a restart."""
    async with _explaining(request, table_id):
        table = await request.services.finder.table(table_id)
        facts.mover(table, request.actor.id, number)
        screen = _hand(request, table, path)
        await (request.replace(screen) if _in_dm(request) else request.show(screen))


@on_click("move")
async def move(request: Request, table_id: int, number: int, notation: str) -> None:
    from_dm_hand = _in_dm(request) and not request.clicked_privately
    request.if_not_stored = "move-not-stored"
    async with _explaining(request, table_id):
        table = await request.services.play.move(
            table_id, request.actor.id, number, notation, clears_hand=from_dm_hand
        )
        seat = table.seats[table.moves[-1].seat]
        note = screens.move_made(table, seat, request.say, dm=_in_dm(request))
        if from_dm_hand:
            await _clear_hand(request, note)
        else:
            await request.show(note)


@on_click("hint")
async def hint(request: Request, table_id: int, number: int) -> None:
    async with _explaining(request, table_id):
        table = await request.services.finder.table(table_id)
        seat = facts.mover(table, request.actor.id, number)
        if not facts.computers_at(table):
            raise Refused(Why.NO_HINTS)
        view, kit, say = facts.seat_view(table, seat), KITS[table.game], request.say
        advice = await request.services.thinkers.hint(table.game, view, table.seed + number)
        reason = kit.reason(advice.reason, advice.values, say)
        await request.whisper([say("hint", move=kit.describe(advice.move, say), reason=reason)])


def _in_dm(request: Request) -> bool:
    return request.interaction.guild_id is None


def _hand(request: Request, table: Table, path: Sequence[str] = ()) -> Screen:
    seat = facts.player(table, request.actor.id)
    return screens.hand(table, seat, request.say, discord.utils.utcnow(), path, dm=_in_dm(request))


async def _clear_hand(request: Request, note: Screen) -> None:
    """Through interactions alone, which Discord does not count against the bot's limit."""
    await request.remove()
    sent = await request.follow_up(note, ephemeral=True)
    if earlier := request.services.notes.swap(request.actor.id, sent):
        with suppress(*REQUEST_FAILED):
            await earlier.delete()


@asynccontextmanager
async def _explaining(request: Request, table_id: int) -> AsyncIterator[None]:
    """A player who is refused also gets their present hand, or their way back."""
    try:
        yield
    except (Refused, IllegalMove) as refusal:
        table = await request.services.finder.table(table_id)
        seat = facts.seat_of(table, request.actor.id)
        if seat is None or table.status != Status.PLAYING:
            raise
        if seat.forfeit:
            more: Screen = [[shared.come_back(table, request.say)] * facts.may_come_back(seat)]
        else:
            more = _hand(request, table)
        await request.whisper([refusal_text(refusal, request.say), *more])
