"""Leaving a table, and coming back."""

from collections.abc import Awaitable, Callable

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.questions import asking_again, question
from bot.chat.events.taking_part import ask_to_leave_event, leave_too
from bot.chat.tables.membership import as_a_member
from bot.chat.tables.screens import table as shared
from bot.chat.tables.turns.choosing import at_my_table
from bot.chat.tables.turns.hand import show_outcome
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import lines
from bot.events.terms import EVENT
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.refusals import TableRefusal
from bot.tables.turns.ranking import Consequence, cost_of_leaving
from db.queries.tables import Status


@command("leave", in_dms=True)
async def leave_command(request: Request) -> None:
    try:
        await at_my_table(request, "leave", leave, ask=ask_to_leave)
    except Refused as refusal:
        has_none = refusal.why in (TableRefusal.NO_TABLE_OF_MINE, TableRefusal.FORFEITED)
        asked = has_none and await ask_to_leave_event(request)
        if not asked:
            raise
        await request.show(asked)


@on_click("leave")
async def leave(request: Request, table_id: int) -> None:
    """A lobby is left at once. A running game asks first."""
    table, say = await request.services.tables.finder.table(table_id), request.say
    if table.status != Status.LOBBY:
        await ask_to_leave(request, table_id)
        return
    await request.services.tables.lobbies.leave(table_id, request.actor.id)
    await request.show([shared.about(say("left-lobby"), table, request.actor.id, say)])


async def ask_to_leave(request: Request, table_id: int) -> None:
    await request.whisper(await question_before_leaving(request, table_id))


async def question_before_leaving(request: Request, table_id: int) -> Screen:
    table, say = await request.services.tables.finder.table(table_id), request.say
    name = shared.named(table, request.actor.id, say)
    if table.status == Status.LOBBY:
        text = lines(say("leave-lobby-confirm"), name)
        return question(text, say("button-leave"), control("leave", table_id), say)
    cost = cost_of_leaving(table, facts.player(table, request.actor.id))
    counts = cost in (Consequence.LOSS, Consequence.LAST_PLACE, Consequence.LAST_PLACE_IF_IT_COUNTS)
    rating = say("leave-rating") if counts and facts.is_rated(table) else None
    event_only = table.source == EVENT and cost in (Consequence.UNRANKED, Consequence.TOO_SHORT)
    told = say("leave-event-only" if event_only else f"leave-{cost}")
    stay = Button(say("button-stay"), control("hand", table_id))
    also = await leave_too(request, table, cost)
    text = lines(
        say("leave-confirm"), name, told, rating, say("leave-seated-again") if also else None
    )
    confirm = control("giveup", table_id, cost)
    return question(text, say("button-give-up"), confirm, say, stay, also)


@on_click("giveup")
async def give_up(request: Request, table_id: int, cost: Consequence) -> None:
    await leave_game(request, table_id, cost)


async def leave_game(
    request: Request,
    table_id: int,
    cost: Consequence,
    and_then: Callable[[], Awaitable[str]] | None = None,
) -> None:
    """`and_then` does what else they have confirmed, and returns a sentence on it."""
    me, say = request.actor.id, request.say
    async with asking_again(request, question_before_leaving, table_id):
        table = await request.services.tables.play.give_up(table_id, me, cost=cost)
        await show_outcome(
            request, table, lines(say("news-left"), await and_then() if and_then else None)
        )


@on_click("comeback", cost=Cost.TURN)
async def come_back(request: Request, table_id: int) -> None:
    await as_a_member(request, table_id)
    table = await request.services.tables.play.come_back(table_id, request.actor.id)
    say = request.say
    welcome = shared.about(say("came-back"), table, request.actor.id, say)
    await request.show([welcome, [shared.my_hand(table, say)]])
