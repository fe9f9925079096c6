"""`/events`, the controls that are for everyone, and the winners in `/profile`."""

from collections.abc import Sequence

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.visibility import visible
from bot.chat.events import screens
from bot.chat.events.organising import event_here, poster_trouble
from bot.chat.tables.screens import table as shared
from bot.chat.ui.text import bold, dotted, lines, moment
from bot.events import facts
from bot.events.terms import CHECK_IN, EVENT, EventRefusal, Stage
from bot.refusals import Refused
from db.schema import Event


@command("events", cost=Cost.PAGE)
async def events_command(request: Request) -> None:
    await turn_events(request, 1)


@on_click("events", cost=Cost.PAGE)
async def turn_events(request: Request, page: int) -> None:
    events = await request.services.events.store.open_on(request.server_id)
    listed = await visible(request.interaction, events)
    troubles = {each.id: await poster_trouble(request, each) for each in listed}
    await request.show(screens.listing(listed, troubles, page, request.say))


@on_click("event", cost=Cost.PAGE)
async def show_event(request: Request, event_id: int) -> None:
    event, sittings = await event_here(request, event_id)
    await request.show(screens.poster(event, sittings, request.say))


@on_click("signup")
async def sign_up(request: Request, event_id: int) -> None:
    await event_here(request, event_id)
    await _confirm(request, await request.services.events.sign_ups.sign_up(event_id, request.actor))


@on_click("here")
async def check_in(request: Request, event_id: int) -> None:
    """A click in a DM knows nothing of the server, so it can't be a first sign-up."""
    if request.interaction.guild_id:
        await sign_up(request, event_id)
    else:
        await _confirm(
            request, await request.services.events.sign_ups.check_in(event_id, request.actor.id)
        )


@on_click("signoff")
async def withdraw(request: Request, event_id: int) -> None:
    await request.services.events.sign_ups.withdraw(event_id, request.actor.id)
    await request.show([request.say("event-withdrawn")])


@on_click("eventranks", cost=Cost.PAGE)
async def turn_standings(request: Request, event_id: int, page: int) -> None:
    event, sittings = await event_here(request, event_id)
    await request.show(screens.all_standings(event, sittings, request.actor.id, page, request.say))


@on_click("eventtable")
async def my_table(request: Request, event_id: int) -> None:
    event, sittings = await event_here(request, event_id)
    entry, say = facts.entry_of(event, request.actor.id), request.say
    mine = [each for each in facts.playing(sittings) if entry and entry.member_id in each.places]
    if not mine:
        raise Refused(EventRefusal.NO_EVENT_TABLE)
    table = await request.services.tables.finder.table(mine[0].table_id)
    buttons = [shared.my_hand(table, say), *shared.links(table, say)]
    await request.whisper([shared.named(table, request.actor.id, say), buttons])


async def _confirm(request: Request, event: Event) -> None:
    say, start = request.say, moment(event.starts_at)
    if event.stage == Stage.PLAYING:
        told = say("event-in-next-game")
    elif event.stage == Stage.SIGN_UP and facts.is_live(event):
        told = say("event-signed-up", opens=moment(event.starts_at - CHECK_IN))
    else:
        told = say("event-checked-in", start=start)
    await request.show([told])


async def must_not_be_awaited(request: Request, table_id: int) -> None:
    table = await request.services.tables.finder.table(table_id)
    if table.source == EVENT and table.source_id:
        event, _ = await request.services.events.store.read(table.source_id)
        if facts.is_live(event) and facts.has_games_left(event):
            raise Refused(EventRefusal.EVENT_GOES_ON)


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
