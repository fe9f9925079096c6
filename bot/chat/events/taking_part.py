"""`/events`, the controls that are for everyone, and the winners in `/profile`."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.visibility import visible
from bot.chat.events import screens
from bot.chat.events.organising import event_here, poster_trouble
from bot.chat.tables.screens import table as shared
from bot.chat.ui.screen import Button, Screen, control, page_of
from bot.chat.ui.text import bold, dotted, lines, moment
from bot.events import facts
from bot.events.terms import CHECK_IN, EVENT, Delay, EventRefusal, Stage
from bot.refusals import Refused
from db.schema import Event, Table


@command("events", cost=Cost.PAGE)
async def events_command(request: Request) -> None:
    await turn_events(request, 1)


@on_click("events", cost=Cost.PAGE)
async def turn_events(request: Request, page: int) -> None:
    store = request.services.events.store
    listed = await visible(request.interaction, await store.open_on(request.server_id))
    on_page, page, pages = page_of(listed, page, screens.EVENTS_A_PAGE)
    shown = [(await store.read(each.id), await poster_trouble(request, each)) for each in on_page]
    await request.show(screens.listing(shown, page, pages, request.say))


@on_click("event", cost=Cost.PAGE)
async def show_event(request: Request, event_id: int) -> None:
    event, sittings = await event_here(request, event_id)
    await request.show(screens.poster(event, sittings, request.say))


@on_click("signup")
async def sign_up(request: Request, event_id: int) -> None:
    await event_here(request, event_id)
    await _confirm(request, await request.services.events.sign_ups.sign_up(event_id, request.actor))


@on_click("everytime")
async def sign_up_every_time(request: Request, event_id: int) -> None:
    await event_here(request, event_id)
    sign_ups = request.services.events.sign_ups
    event = await sign_ups.sign_up(event_id, request.actor, every_time=True)
    await _confirm(request, event, request.say("event-every-time"))


@on_click("here")
async def check_in(request: Request, event_id: int) -> None:
    """A click in a DM knows nothing of the server, so it can't be a first sign-up."""
    if request.interaction.guild_id:
        await sign_up(request, event_id)
    else:
        await _confirm(
            request, await request.services.events.sign_ups.check_in(event_id, request.actor.id)
        )


@on_click("eventranks", cost=Cost.PAGE)
async def turn_standings(request: Request, event_id: int, page: int) -> None:
    event, sittings = await event_here(request, event_id)
    await request.show(screens.all_standings(event, sittings, request.actor.id, page, request.say))


@on_click("eventtable")
async def my_table(request: Request, event_id: int) -> None:
    event, sittings = await event_here(request, event_id)
    mine, say = facts.sitting_of(event, sittings, request.actor.id), request.say
    if mine is None:
        raise Refused(EventRefusal.NO_EVENT_TABLE)
    table = await request.services.tables.finder.table(mine.table_id)
    buttons = [shared.my_hand(table, say), *shared.links(table, say)]
    await request.whisper([shared.named(table, request.actor.id, say), buttons])


async def _confirm(request: Request, event: Event, also: str | None = None) -> None:
    say, entry = request.say, facts.entry_of(event, request.actor.id)
    assert entry
    if event.delay == Delay.TOO_FEW:
        told = say("event-in-but-too-few", until=moment(event.starts_at, "t"))
    elif event.stage == Stage.PLAYING:
        told = say("event-in-next-game")
    elif event.stage == Stage.SIGN_UP and facts.is_live(event):
        told = say("event-signed-up", opens=moment(event.starts_at - CHECK_IN))
    else:
        told = say("event-checked-in", start=moment(event.starts_at))
    await request.show([lines(told, also), screens.warm_up(entry, say)])


async def leave_too(request: Request, table: Table, cost: str) -> Button | None:
    """For the question before someone leaves this table, if its event would seat them again."""
    if table.source != EVENT or table.source_id is None:
        return None
    event, _ = await request.services.events.store.read(table.source_id)
    if not facts.will_seat(event, request.actor.id):
        return None
    label = request.say("button-give-up-night" if facts.is_live(event) else "button-give-up-cup")
    return Button(label, control("giveupall", event.id, table.id, cost), ButtonStyle.danger)


async def ask_to_leave_event(request: Request) -> Screen:
    """For `/leave` between an event's games. Empty if none here would seat them again."""
    say, me = request.say, request.actor.id
    for event in await request.services.events.store.entered_by(me):
        if request.interaction.guild_id in (None, event.server_id) and facts.will_seat(event, me):
            leave = Button(say("button-sign-off"), control("eventleave", event.id))
            stay = Button(say("button-never-mind"), control("nevermind"))
            return [say("event-ask-leave", name=bold(screens.title(event, say))), [leave, stay]]
    return []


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
