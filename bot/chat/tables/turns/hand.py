"""The taps on a hand. Each is stored, and the outbox then shows the hand where it was tapped."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.request import refusal_text
from bot.chat.games import KITS
from bot.chat.games.kit import hint_text
from bot.chat.tables.membership import as_a_member
from bot.chat.tables.screens import hand as screens
from bot.chat.tables.screens import table as shared
from bot.chat.tables.turns.choosing import at_my_table
from bot.chat.ui.screen import control
from bot.games.game import IllegalMove
from bot.outbox.wanted import Click
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Place
from bot.teaching.coaching import hint_for
from db.queries.tables import Status
from db.schema import Table


@command("hand", in_dms=True)
async def hand_command(request: Request) -> None:
    await at_my_table(request, "hand", show_hand)


@on_click("hand", cost=Cost.TURN)
async def show_hand(request: Request, table_id: int) -> None:
    await bring_hand(request, table_id)


async def bring_hand(request: Request, table_id: int, remark: str | None = None) -> None:
    """To where this request was made."""
    async with on_hand(request, table_id) as click:
        play = request.services.tables.play
        await play.show_hand(table_id, request.actor.id, click, remark=remark)


@on_click("pick", "back", cost=Cost.TURN)
async def pick(request: Request, table_id: int, number: int, *path: str) -> None:
    async with on_hand(request, table_id) as click:
        play, check = request.services.tables.play, screens.must_lead_somewhere
        await play.pick(table_id, request.actor.id, number, click, path, check)


@on_click("look", cost=Cost.TURN)
async def change_look(request: Request, table_id: int, _number: int, look: str) -> None:
    """As text, and back to the picture."""
    if look not in screens.LOOKS:
        raise Refused(Why.UNKNOWN_CONTROL)
    is_usual = (look == screens.AS_TEXT) == request.wants_text
    async with on_hand(request, table_id) as click:
        play = request.services.tables.play
        await play.show_hand(table_id, request.actor.id, click, look=None if is_usual else look)


@on_click("hint", cost=Cost.SEARCH)
async def hint(request: Request, table_id: int, number: int) -> None:
    """It is written into the hand, and goes with the turn."""
    tables, me, say = request.services.tables, request.actor.id, request.say
    async with on_hand(request, table_id) as click:
        table = await tables.finder.table(table_id)
        view = facts.seat_view(table, facts.mover(table, me, number))
        if not facts.has_hints(table):
            raise Refused(TableRefusal.NO_HINTS)
        seed = table.seed + len(table.moves)
        advice = await hint_for(request.services.core.thinkers, table.game, view, seed)
        move = KITS[table.game].describe(advice.move, say, brief=True)
        text = say("hint", move=move, reason=hint_text(advice, say))
        await tables.play.hint(table_id, me, number, click, advice.move, text)


@on_click("moretime")
async def give_time(request: Request, table_id: int, number: int, given: int) -> None:
    await as_a_member(request, table_id)
    async with on_hand(request, table_id) as click:
        play = request.services.tables.play
        await play.give_time(table_id, request.actor.id, number, given, click)


@asynccontextmanager
async def on_hand(request: Request, table_id: int) -> AsyncIterator[Click]:
    """For a change that the player's hand answers. If it is refused, their hand says why."""
    click = await request.hand_over(in_place=is_on_hand(request, table_id))
    try:
        yield click
    except (Refused, IllegalMove) as refusal:
        table, me = await request.services.tables.finder.table(table_id), request.actor.id
        seat, why = facts.seat_of(table, me), refusal_text(refusal, request.say)
        if seat and seat.forfeit and table.status == Status.PLAYING:
            way_back = [shared.come_back(table, request.say)] * facts.may_come_back(seat)
            await request.whisper([why, way_back])
            return
        try:
            await request.services.tables.play.show_hand(table_id, me, click, remark=why)
        except Refused:
            raise refusal from None
    await request.make_way()


def is_on_hand(request: Request, table_id: int) -> bool:
    """Whether the clicked message is a hand of this table. Only those can change their look."""
    message, look = request.interaction.message, control("look", table_id, "")
    rows = (
        [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []
    )
    return any((item.custom_id or "").startswith(look) for row in rows for item in row.children)


async def show_outcome(request: Request, table: Table, text: str) -> None:
    """After they have left or ended a game. In a private place, no other message tells of that."""
    if table.place == Place.PRIVATE and facts.has_game(table):
        await bring_hand(request, table.id)
    else:
        await request.show([shared.about(text, table, request.actor.id, request.say)])
