"""Events' winners, for `/profile` and the hall of fame."""

from collections.abc import Sequence

from bot.chat.core import Request
from bot.chat.core.visibility import visible
from bot.chat.events import screens
from bot.chat.ui.text import bold, dotted, lines, moment
from db.schema import Event

MOST_TITLES = 5


async def titles_of(request: Request, user_id: int) -> str | None:
    events, count = await _won(request, user_id)
    say = request.say
    won = [dotted(f"🏆 {bold(screens.title(e, say))}", moment(e.date, "d")) for e in events]
    return lines(say("event-titles", count=count), *won) if won else None


async def latest_winners(request: Request) -> str | None:
    events, _ = await _won(request, None)
    say = request.say
    won = [
        dotted(
            bold(screens.title(event, say)),
            moment(event.date, "d"),
            screens.winners(event, screens.names_of(event, say), say),
        )
        for event in events
    ]
    return lines(f"### {say('events')}", *won) if won else None


async def _won(request: Request, user_id: int | None) -> tuple[Sequence[Event], int]:
    """The newest of those in sight, and how many are."""
    store = request.services.events.store
    won = await store.won(request.server_id, request.actor.id, user_id)
    in_sight = await visible(request.interaction, won)
    return await store.listed([each.id for each in in_sight[:MOST_TITLES]]), len(in_sight)
