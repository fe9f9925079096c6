"""Withdrawing from an event, and leaving its game along with it."""

from contextlib import suppress

from bot.chat.core import Request, on_click
from bot.chat.tables.turns import leaving
from bot.chat.ui.text import lines
from bot.events import facts
from bot.refusals import Refused
from bot.tables.turns.ranking import Consequence


@on_click("signoff")
async def withdraw(request: Request, event_id: int) -> None:
    was_regular = await request.services.events.sign_ups.withdraw(event_id, request.actor.id)
    say = request.say
    told = lines(say("event-withdrawn"), say("event-no-more-dates") if was_regular else None)
    event, sittings = await request.services.events.store.read(event_id)
    if sitting := facts.sitting_of(event, sittings, request.actor.id):
        with suppress(Refused):  # they have left it, or it has just ended
            asked = await leaving.question_before_leaving(request, sitting.table_id)
            await request.show([lines(told, say("event-game-waits")), *asked])
            return
    await request.show([told])


@on_click("eventleave")
async def leave_this_date(request: Request, event_id: int) -> None:
    await request.services.events.sign_ups.withdraw(event_id, request.actor.id, for_good=False)
    await request.show([request.say("event-withdrawn")])


@on_click("giveupall")
async def leave_game_and_event(
    request: Request, event_id: int, table_id: int, cost: Consequence
) -> None:
    async def withdraw_too() -> str:
        with suppress(Refused):  # it is over, or they are out already
            sign_ups = request.services.events.sign_ups
            await sign_ups.withdraw(event_id, request.actor.id, for_good=False)
        return request.say("event-withdrawn")

    await leaving.leave_game(request, table_id, cost, withdraw_too)
