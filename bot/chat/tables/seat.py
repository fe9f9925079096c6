"""Leaving, coming back, pausing and ending."""

from discord import ButtonStyle

from bot.chat.commands import command
from bot.chat.controls import on_click
from bot.chat.request import Request
from bot.chat.screen import Button, control
from bot.chat.tables.choosing import at_my_table
from bot.chat.tables.screens import table as shared
from bot.chat.text import lines, small
from bot.tables import facts
from bot.tables.terms import Vote
from db.tables import Status


@command("leave", in_dms=True)
async def leave_command(request: Request) -> None:
    await at_my_table(request, "leave", leave)


@command("pause", in_dms=True)
async def pause_command(request: Request) -> None:
    await at_my_table(request, "pause", pause)


@command("end", in_dms=True)
async def end_command(request: Request) -> None:
    await at_my_table(request, "end", end)


@on_click("leave")
async def leave(request: Request, table_id: int) -> None:
    """A lobby is left at once. A running game asks first."""
    table, say = await request.services.finder.table(table_id), request.say
    if table.status == Status.LOBBY:
        await request.services.lobbies.leave(table_id, request.actor.id)
        await request.show([say("left-lobby")])
        return
    facts.player(table, request.actor.id)
    buttons = [
        Button(say("button-give-up"), control("giveup", table_id), ButtonStyle.danger),
        Button(say("button-stay"), control("hand", table_id)),
    ]
    await request.show(
        [lines(say("leave-confirm"), small(shared.whereabouts(table, say))), buttons]
    )


@on_click("giveup")
async def give_up(request: Request, table_id: int) -> None:
    await request.services.play.give_up(table_id, request.actor.id)
    await request.show([request.say("news-left")])


@on_click("comeback")
async def come_back(request: Request, table_id: int) -> None:
    table = await request.services.play.come_back(table_id, request.actor.id)
    await request.show([request.say("came-back"), [shared.my_hand(table, request.say)]])


@on_click("pause")
async def pause(request: Request, table_id: int) -> None:
    table = await request.services.finder.table(table_id)
    if facts.seat_of(table, request.actor.id) and not table.paused_until:
        table = await request.services.play.vote(table_id, request.actor.id, Vote.PAUSE)
    facts.player(table, request.actor.id)
    if table.paused_until:
        await request.show([request.say("paused"), [shared.resume(table, request.say)]])
    else:
        await request.show([request.say("wished-pause")])


@on_click("end")
async def end(request: Request, table_id: int) -> None:
    table = await request.services.play.vote(table_id, request.actor.id, Vote.END)
    await request.show(
        [request.say("ending-agreed" if table.status == Status.OVER else "wished-end")]
    )


@on_click("resume")
async def resume(request: Request, table_id: int) -> None:
    await request.services.play.resume(table_id, request.actor.id)
    await request.show([request.say("resumed")])
