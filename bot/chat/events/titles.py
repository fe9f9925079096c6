"""Events' winners, for `/profile` and the hall of fame."""

from bot.chat.events import screens
from bot.chat.request import Request
from bot.chat.text import bold, dotted, lines, moment

MOST_TITLES = 5


async def titles_of(request: Request, user_id: int) -> str | None:
    events, count = await request.services.events.won(request.server_id, user_id, MOST_TITLES)
    say = request.say
    won = [dotted(f"🏆 {bold(screens.title(e, say))}", moment(e.date, "d")) for e in events]
    return lines(say("event-titles", count=count), *won) if won else None


async def latest_winners(request: Request) -> str | None:
    events, _ = await request.services.events.won(request.server_id, None, MOST_TITLES)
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
