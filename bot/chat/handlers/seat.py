"""Leaving, coming back, pausing and ending."""

from discord import ButtonStyle

from bot.chat.commands import command
from bot.chat.handlers.choosing import at_my_table
from bot.chat.screen import Button, control
from bot.chat.screens import table as shared
from bot.chat.text import lines, small
from bot.chat.visit import Visit
from bot.tables import facts
from bot.tables.terms import Wish
from db.tables import Status


@command("leave", in_dms=True)
async def leave_command(visit: Visit) -> None:
    await at_my_table(visit, "leave", leave)


@command("pause", in_dms=True)
async def pause_command(visit: Visit) -> None:
    await at_my_table(visit, "pause", pause)


@command("end", in_dms=True)
async def end_command(visit: Visit) -> None:
    await at_my_table(visit, "end", end)


async def leave(visit: Visit, table_id: int) -> None:
    """A lobby is left at once. A running game asks first."""
    table, say = await visit.parts.finder.table(table_id), visit.say
    if table.status == Status.LOBBY:
        await visit.parts.lobbies.leave(table_id, visit.who.id)
        await visit.show([say("left-lobby")])
        return
    facts.player(table, visit.who.id)
    buttons = [
        Button(say("button-give-up"), control("giveup", table_id), ButtonStyle.danger),
        Button(say("button-stay"), control("hand", table_id)),
    ]
    await visit.show([lines(say("leave-confirm"), small(shared.whereabouts(table, say))), buttons])


async def give_up(visit: Visit, table_id: int) -> None:
    await visit.parts.play.give_up(table_id, visit.who.id)
    await visit.show([visit.say("news-left")])


async def come_back(visit: Visit, table_id: int) -> None:
    table = await visit.parts.play.come_back(table_id, visit.who.id)
    await visit.show([visit.say("came-back"), [shared.my_hand(table, visit.say)]])


async def pause(visit: Visit, table_id: int) -> None:
    table = await visit.parts.finder.table(table_id)
    if facts.seat_of(table, visit.who.id) and not table.paused_until:
        table = await visit.parts.play.wish(table_id, visit.who.id, Wish.PAUSE)
    facts.player(table, visit.who.id)
    if table.paused_until:
        await visit.show([visit.say("paused"), [shared.resume(table, visit.say)]])
    else:
        await visit.show([visit.say("wished-pause")])


async def end(visit: Visit, table_id: int) -> None:
    table = await visit.parts.play.wish(table_id, visit.who.id, Wish.END)
    await visit.show([visit.say("ending-agreed" if table.status == Status.OVER else "wished-end")])


async def resume(visit: Visit, table_id: int) -> None:
    await visit.parts.play.resume(table_id, visit.who.id)
    await visit.show([visit.say("resumed")])


COMMANDS = [leave_command, pause_command, end_command]
CONTROLS = {
    "leave": leave,
    "giveup": give_up,
    "comeback": come_back,
    "pause": pause,
    "end": end,
    "resume": resume,
}
