"""A player's hand, and the taps on the way to a move."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import discord

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.request import refusal_text
from bot.chat.games import KITS
from bot.chat.games.kit import hint_text
from bot.chat.tables.screens import hand as screens
from bot.chat.tables.screens import practice
from bot.chat.tables.screens import table as shared
from bot.chat.tables.turns.choosing import at_my_table
from bot.chat.ui.screen import Screen
from bot.games.game import IllegalMove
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
    async with explaining(request, table_id):
        await request.show(
            present_hand(request, await request.services.tables.finder.table(table_id))
        )


def present_hand(request: Request, table: Table) -> Screen:
    """The player's hand, or the end of a game in a private place. Raises `Refused`."""
    if table.place == Place.PRIVATE and facts.seat_of(table, request.actor.id):
        request.is_optional = True
        me, now = request.actor.id, discord.utils.utcnow()
        return practice.present(table, me, request.say, now, pictures=request.may_attach)
    return _hand(request, table)


@on_click("pick", "back", cost=Cost.TURN)
async def pick(request: Request, table_id: int, number: int, *path: str) -> None:
    """A half-made choice lives in the controls' ids alone, so it outlasts a restart."""
    look, path = (path[0], path[1:]) if path and path[0] in screens.LOOKS else (None, path)
    async with explaining(request, table_id):
        table = await request.services.tables.finder.table(table_id)
        facts.mover(table, request.actor.id, number)
        await _change(request, _hand(request, table, path, look))


@on_click("look", cost=Cost.TURN)
async def change_look(request: Request, table_id: int, number: int, look: str, *path: str) -> None:
    """As text, and back to the picture. It works between turns too."""
    if look not in screens.LOOKS:
        raise Refused(Why.UNKNOWN_CONTROL)
    async with explaining(request, table_id):
        table = await request.services.tables.finder.table(table_id)
        same_turn = number == facts.turn_number(table)
        screen = _hand(request, table, path if same_turn else (), look)
        await _change(request, screen, same_picture=same_turn)


@on_click("hint", cost=Cost.SEARCH)
async def hint(request: Request, table_id: int, number: int, look: str = "") -> None:
    """It is written into the hand, and so goes away with it."""
    async with explaining(request, table_id):
        table = await request.services.tables.finder.table(table_id)
        seat = facts.mover(table, request.actor.id, number)
        if not facts.has_hints(table):
            raise Refused(TableRefusal.NO_HINTS)
        view, kit, say = facts.seat_view(table, seat), KITS[table.game], request.say
        seed = table.seed + len(table.moves)
        advice = await hint_for(request.services.core.thinkers, table.game, view, seed)
        reason = hint_text(table.game, advice, say)
        text = say("hint", move=kit.describe(advice.move, say), reason=reason)
        table = await request.services.tables.finder.table(table_id)
        facts.mover(table, request.actor.id, number)  # the turn may have passed during the search
        await _change(request, _hand(request, table, (), look, screens.Hint(advice.move, text)))


def in_dm(request: Request) -> bool:
    return request.interaction.guild_id is None


def _hand(
    request: Request,
    table: Table,
    path: Sequence[str] = (),
    look: str | None = None,
    hint: screens.Hint | None = None,
) -> Screen:
    request.is_optional |= not facts.has_clock(table)
    seat, now = facts.player(table, request.actor.id), discord.utils.utcnow()
    return screens.hand(
        table, seat, request.say, now, path, dm=in_dm(request), look=look, hint=hint
    )


async def _change(request: Request, hand: Screen, *, same_picture: bool = True) -> None:
    """In place, but never where a channel would see it."""
    if in_dm(request) or request.clicked_privately:
        await request.replace(hand, same_picture=same_picture)
    else:
        await request.whisper(hand)


@asynccontextmanager
async def explaining(request: Request, table_id: int) -> AsyncIterator[None]:
    """A player who is refused also gets their present hand, or their way back."""
    try:
        yield
    except (Refused, IllegalMove) as refusal:
        table = await request.services.tables.finder.table(table_id)
        seat = facts.seat_of(table, request.actor.id)
        if seat and seat.forfeit and table.status == Status.PLAYING:
            more: Screen = [[shared.come_back(table, request.say)] * facts.may_come_back(seat)]
        else:
            try:
                more = present_hand(request, table)
            except Refused:
                raise refusal from None
        await request.whisper([refusal_text(refusal, request.say), *more])


async def show_outcome(request: Request, table: Table, text: str) -> None:
    """After they have left or ended a game. In a private place, no other message tells of that."""
    if table.place == Place.PRIVATE and facts.has_game(table):
        await request.show(present_hand(request, table))
    else:
        await request.show([shared.about(text, table, request.actor.id, request.say)])
