"""Seeing the game and making a move."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.commands import command
from bot.chat.drawing import PAINTERS
from bot.chat.failures import REQUEST_FAILED
from bot.chat.games import KITS
from bot.chat.handlers.choosing import at_my_table, at_one_of
from bot.chat.handlers.lobby import confirm_shown
from bot.chat.screen import Screen
from bot.chat.screens import board, lists
from bot.chat.screens import hand as screens
from bot.chat.screens import table as shared
from bot.chat.visit import Visit, refusal_text
from bot.games.game import IllegalMove
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Table
from db.tables import Status


@command("hand", in_dms=True)
async def hand_command(visit: Visit) -> None:
    await at_my_table(visit, "hand", show_hand)


@command("board")
async def board_command(visit: Visit) -> None:
    here = await visit.parts.finder.open_on(visit.server_id, visit.interaction.channel_id)
    if not here:
        raise Refused(Why.NO_TABLE_HERE)
    mine = [table for table in here if facts.seat_of(table, visit.who.id)]
    await at_one_of(visit, mine or here, "board", repost)


@command("tables")
async def tables_command(visit: Visit) -> None:
    mine = await visit.parts.finder.played_by(visit.who.id, visit.server_id)
    if not mine:
        raise Refused(Why.NO_TABLE_OF_MINE)
    await visit.show(lists.my_tables(mine, visit.who.id, visit.say, discord.utils.utcnow()))


async def repost(visit: Visit, table_id: int) -> None:
    visit.check_permissions()
    await confirm_shown(visit, await visit.parts.post.repost(table_id), "board-reposted")


async def show_hand(visit: Visit, table_id: int) -> None:
    async with _explaining(visit, table_id):
        await visit.show(_hand(visit, await visit.parts.finder.table(table_id)))


async def pick(visit: Visit, table_id: int, number: int, *path: str) -> None:
    """A half-made choice lives in the controls' ids alone, so it outlasts a restart."""
    async with _explaining(visit, table_id):
        table = visit.parts.finder.recall(table_id) or await visit.parts.finder.table(table_id)
        await visit.recognise(table)
        facts.mover(table, visit.who.id, number)
        screen = _hand(visit, table, path)
        await (visit.replace(screen) if _in_dm(visit) else visit.show(screen))


async def move(visit: Visit, table_id: int, number: int, notation: str) -> None:
    clicked = visit.interaction.message
    spent = clicked.id if clicked and _in_dm(visit) and not visit.clicked_privately else None
    if before := visit.parts.finder.recall(table_id):
        with suppress(Refused, IllegalMove):  # it is the move path that decides
            facts.mover(before, visit.who.id, number)
            board.draw_ahead(before, notation)
    async with _explaining(visit, table_id):
        table = await visit.parts.play.move(
            table_id, visit.who.id, number, notation, spent_hand=spent
        )
        await visit.recognise(table)
        seat = table.seats[table.moves[-1].seat]
        note = screens.move_made(table, seat, visit.say, dm=_in_dm(visit))
        if spent:
            await _clear_hand(visit, note)
        else:
            await visit.show(note)


async def hint(visit: Visit, table_id: int, number: int) -> None:
    async with _explaining(visit, table_id):
        table = await visit.parts.finder.table(table_id)
        seat = facts.mover(table, visit.who.id, number)
        if not facts.computers_at(table):
            raise Refused(Why.NO_HINTS)
        view, kit, say = facts.seat_view(table, seat), KITS[table.game], visit.say
        advice = await visit.parts.thinkers.hint(table.game, view, table.seed + number)
        reason = kit.reason(advice.reason, advice.values, say)
        await visit.whisper([say("hint", move=kit.describe(advice.move, say), reason=reason)])


def _in_dm(visit: Visit) -> bool:
    return visit.interaction.guild_id is None


def _hand(visit: Visit, table: Table, path: Sequence[str] = ()) -> Screen:
    seat = facts.player(table, visit.who.id)
    return screens.hand(table, seat, visit.say, discord.utils.utcnow(), path, dm=_in_dm(visit))


async def _clear_hand(visit: Visit, note: Screen) -> None:
    """Through interactions alone, which Discord does not count against the bot's limit."""
    await visit.remove()
    sent = await visit.follow_up(note, ephemeral=True)
    if earlier := visit.parts.notes.swap(visit.who.id, sent):
        await PAINTERS.lull()
        with suppress(*REQUEST_FAILED):
            await earlier.delete()


@asynccontextmanager
async def _explaining(visit: Visit, table_id: int) -> AsyncIterator[None]:
    """A player who is refused also gets their present hand, or their way back."""
    try:
        yield
    except (Refused, IllegalMove) as refusal:
        table = await visit.parts.finder.table(table_id)
        seat = facts.seat_of(table, visit.who.id)
        if seat is None or table.status != Status.PLAYING:
            raise
        await visit.recognise(table)
        if seat.forfeit:
            more: Screen = [[shared.come_back(table, visit.say)] * facts.may_come_back(seat)]
        else:
            more = _hand(visit, table)
        await visit.whisper([refusal_text(refusal, visit.say), *more])


COMMANDS = [hand_command, board_command, tables_command]
CONTROLS = {
    "hand": show_hand,
    "board": repost,
    "pick": pick,
    "back": pick,
    "move": move,
    "hint": hint,
}
