"""Leaving a table, and coming back."""

from bot.chat.commands import command
from bot.chat.controls import on_click
from bot.chat.questions import question
from bot.chat.request import Request
from bot.chat.screen import Button, control
from bot.chat.tables import practising
from bot.chat.tables.choosing import at_my_table
from bot.chat.tables.membership import as_a_member
from bot.chat.tables.screens import table as shared
from bot.chat.text import lines
from bot.tables import facts
from bot.tables.leaving import Cost, cost_of_leaving
from db.tables import Status


@command("leave", in_dms=True)
async def leave_command(request: Request) -> None:
    await at_my_table(request, "leave", leave, elsewhere=ask_to_leave)


@on_click("leave")
async def leave(request: Request, table_id: int) -> None:
    """A lobby is left at once. A running game asks first."""
    table, say = await request.services.finder.table(table_id), request.say
    if table.status != Status.LOBBY:
        await ask_to_leave(request, table_id)
        return
    await request.services.lobbies.leave(table_id, request.actor.id)
    await request.show([shared.about(say("left-lobby"), table, request.actor.id, say)])


async def ask_to_leave(request: Request, table_id: int) -> None:
    table, say = await request.services.finder.table(table_id), request.say
    name = shared.named(table, request.actor.id, say)
    if table.status == Status.LOBBY:
        text = lines(say("leave-lobby-confirm"), name)
        await request.whisper(question(text, say("button-leave"), control("leave", table_id), say))
        return
    cost = cost_of_leaving(table, facts.player(table, request.actor.id))
    counts = cost in (Cost.LOSS, Cost.LAST_PLACE, Cost.LAST_PLACE_IF_IT_COUNTS)
    rating = say("leave-rating") if counts and facts.is_rated(table) else None
    text = lines(say("leave-confirm"), name, say(f"leave-{cost}"), rating)
    stay = Button(say("button-stay"), control("hand", table_id))
    await request.whisper(
        question(text, say("button-give-up"), control("giveup", table_id), say, stay)
    )


@on_click("giveup")
async def give_up(request: Request, table_id: int) -> None:
    table, say = await request.services.play.give_up(table_id, request.actor.id), request.say
    if facts.is_practice(table):
        await request.show(await practising.present(request, table_id))
    else:
        await request.show([shared.about(say("news-left"), table, request.actor.id, say)])


@on_click("comeback")
async def come_back(request: Request, table_id: int) -> None:
    await as_a_member(request, table_id)
    table, say = await request.services.play.come_back(table_id, request.actor.id), request.say
    welcome = shared.about(say("came-back"), table, request.actor.id, say)
    await request.show([welcome, [shared.my_hand(table, say)]])
