"""The organiser's controls."""

from discord import ButtonStyle
from discord.utils import utcnow

from bot.chat.core import Cost, Request, on_click
from bot.chat.core.questions import asking_again, question
from bot.chat.core.visibility import must_see
from bot.chat.events import screens
from bot.chat.outbox.errors import why_unposted
from bot.chat.ui.screen import Button, MemberMenu, Menu, Screen, control
from bot.chat.ui.text import bold, lines, moment
from bot.events import facts
from bot.events.store import Overview
from bot.events.terms import CHECK_IN, EVENT, FEWEST_PEOPLE, Delay, EventRefusal, Kind, Stage
from bot.locales import Words
from bot.refusals import Refused
from bot.tables import facts as table_facts
from bot.tables.terms import Ending
from bot.tables.turns.finishing import ending_if_time_is_called
from db.queries.events import EVENTS
from db.schema import Event, Queue

MENU_LIMIT, MOST_MENUS = 25, 4


def must_organise(request: Request) -> None:
    may = request.interaction.permissions
    if not (may.manage_events or may.manage_guild):
        raise Refused(EventRefusal.NOT_AN_ORGANISER)


async def event_here(request: Request, event_id: int) -> Overview:
    found = await request.services.events.store.read(event_id)
    if found.event.server_id != request.server_id:
        raise Refused(EventRefusal.NO_SUCH_EVENT)
    await must_see(request.interaction, found.event)
    return found


def poster_queue(event: Event) -> Queue:
    return Queue(EVENT, event.id, event.channel_id, None)


async def poster_trouble(request: Request, event: Event) -> str | None:
    return await why_unposted(request, poster_queue(event), Kind.POSTER)


async def organised(request: Request, event_id: int) -> Overview:
    must_organise(request)
    found = await event_here(request, event_id)
    facts.must_be_open(found.event)
    return found


@on_click("organise")
async def organise(request: Request, event_id: int) -> None:
    event, sittings = await organised(request, event_id)
    say, playing = request.say, facts.playing(sittings)[: MENU_LIMIT * MOST_MENUS]
    names = screens.names_of(event, say)
    slow = [(str(each.table_id), screens.seated_at(each, names, say)) for each in playing]
    await request.show(
        [
            lines(bold(screens.title(event, say)), screens.state(event, sittings, say)),
            *_buttons(event, say),
            MemberMenu(control("eventremove", event_id, 0), say("event-menu-remove"), 1),
            *(
                # No two controls of a message may have the same id.
                Menu(
                    control("eventslow", event_id, start),
                    say("event-menu-call-time"),
                    dict(slow[start : start + MENU_LIMIT]),
                )
                for start in range(0, len(slow), MENU_LIMIT)
            ),
        ]
    )


def _buttons(event: Event, say: Words) -> Screen:
    """What can be undone, and then what can't."""

    def button(key: str, name: str, *arguments: int) -> Button:
        return Button(say(f"button-{key}"), control(name, event.id, *arguments))

    changes, steps = [], []
    if not event.number and event.repeat:
        changes = [button("change-date", "eventchange", 0), button("change-all", "eventchange", 1)]
        steps = [button("skip-date", "eventskip", 0)]
    elif not event.number:
        changes = [button("change-event", "eventchange", 1)]
    else:
        steps = [button("end-tonight" if facts.is_live(event) else "end-cup", "eventend")]
    start = [_start(event, say)] if facts.is_gathering(event) else []
    return [[*start, *changes], [*steps, button("cancel-event", "eventcancel")]]


def _start(event: Event, say: Words) -> Button:
    return Button(say("button-start-now"), control("eventstart", event.id), ButtonStyle.success)


@on_click("eventstart", cost=Cost.REQUEST)
async def ask_to_start(request: Request, event_id: int) -> None:
    """It asks first if people can't be expecting it."""
    event, _ = await organised(request, event_id)
    count = len(facts.coming(event))
    is_early = event.stage == Stage.SIGN_UP and event.starts_at - utcnow() > CHECK_IN
    if not is_early or count < FEWEST_PEOPLE:
        await start_now(request, event_id)
        return
    confirm, date = control("eventstartnow", event_id), event.starts_at
    when = {"date": moment(date, "F"), "left": moment(date)}
    await request.show(_question(request, event_id, "start", confirm, count=count, **when))


@on_click("eventstartnow", cost=Cost.REQUEST)
async def start_now(request: Request, event_id: int) -> None:
    await organised(request, event_id)
    await request.services.events.organising.start_now(event_id)
    await request.services.core.timer.finished(EVENTS, event_id)
    event, sittings = await request.services.events.store.read(event_id)
    anyway = [_start(event, request.say)] if event.delay == Delay.WARM_UP else None
    await request.show([screens.state(event, sittings, request.say), anyway])


@on_click("eventend")
async def ask_to_end(request: Request, event_id: int) -> None:
    await request.show(await _end_question(request, event_id))


async def _end_question(request: Request, event_id: int) -> Screen:
    event, sittings = await organised(request, event_id)
    say, playing = request.say, facts.playing(sittings)
    text = lines(
        screens.state(event, sittings, say),
        say("event-ask-end"),
        say("event-ask-end-tables") if playing else None,
        say("event-ask-end-series") if event.repeat else None,
    )
    now, later = (control("eventendnow", event_id, event.number, at_once) for at_once in (1, 0))
    after = Button(say("button-event-end-later"), later)
    back = Button(say("button-back"), control("organise", event_id))
    also = after if playing and facts.has_games_left(event) else None
    return question(text, say("button-event-end-now"), now, say, back, also)


@on_click("eventendnow")
async def end_early(request: Request, event_id: int, games_begun: int, at_once: int) -> None:
    await organised(request, event_id)
    organising = request.services.events.organising
    async with asking_again(request, _end_question, event_id):
        await organising.end_early(event_id, games_begun, at_once=bool(at_once))
        await request.show([request.say("event-ends-now" if at_once else "event-ends-later")])


@on_click("eventskip")
async def skip(request: Request, event_id: int, is_sure: int) -> None:
    await organised(request, event_id)
    if not is_sure:
        await request.show(_question(request, event_id, "skip", control("eventskip", event_id, 1)))
        return
    await request.services.events.organising.skip(event_id)
    await request.show([request.say("event-outcome-skipped")])


@on_click("eventcancel")
async def ask_to_cancel(request: Request, event_id: int) -> None:
    await request.show(await _cancel_question(request, event_id))


async def _cancel_question(request: Request, event_id: int) -> Screen:
    event, sittings = await organised(request, event_id)
    confirm = control("eventcancelnow", event_id, event.number)
    state = screens.state(event, sittings, request.say)
    return [state, *_question(request, event_id, "cancel", confirm)]


@on_click("eventcancelnow")
async def cancel(request: Request, event_id: int, games_begun: int) -> None:
    await organised(request, event_id)
    async with asking_again(request, _cancel_question, event_id):
        await request.services.events.organising.cancel(event_id, games_begun)
        await request.show([request.say("event-outcome-cancelled")])


@on_click("eventremove")
async def remove(request: Request, event_id: int, is_sure: int, user_id: int) -> None:
    event, _ = await organised(request, event_id)
    if not facts.entry_of(event, user_id):
        raise Refused(EventRefusal.NOT_AN_ENTRANT, user=str(user_id))
    if not is_sure:
        confirm = control("eventremove", event_id, 1, user_id)
        await request.show(_question(request, event_id, "remove", confirm, user=str(user_id)))
        return
    await request.services.events.organising.remove(event_id, user_id)
    await request.show([request.say("event-has-removed", user=str(user_id))])


@on_click("eventslow")
async def ask_to_call_time(request: Request, event_id: int, _menu: int, table_id: int) -> None:
    await request.show(await _time_question(request, event_id, table_id))


async def _time_question(request: Request, event_id: int, table_id: int) -> Screen:
    await organised(request, event_id)
    table = await request.services.tables.finder.table(table_id)
    table_facts.must_be_open_on(table, request.server_id)
    ending = ending_if_time_is_called(table)
    confirm = control("eventtime", event_id, table_id, ending)
    return _question(request, event_id, "call-time", confirm, number=str(table_id), ending=ending)


@on_click("eventtime")
async def call_time(request: Request, event_id: int, table_id: int, ending: Ending) -> None:
    await organised(request, event_id)
    async with asking_again(request, _time_question, event_id, table_id):
        await request.services.events.organising.call_time(event_id, table_id, ending)
        await request.show([request.say(f"ending-{ending}")])


def _question(
    request: Request, event_id: int, what: str, confirm: str, **values: str | int
) -> Screen:
    say = request.say
    back = Button(say("button-back"), control("organise", event_id))
    text, label = say(f"event-ask-{what}", **values), say(f"button-event-{what}-now")
    return question(text, label, confirm, say, back)
