"""Changing an event's name, time and other options, and following the server's time zone."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton
from discord import ButtonStyle
from discord.utils import utcnow

from bot.chat.core import Request, on_click
from bot.chat.core.forms import Field, form_button, on_form
from bot.chat.core.questions import asking_again
from bot.chat.core.visibility import visible
from bot.chat.events import screens
from bot.chat.events.creating import clean_name
from bot.chat.events.organising import must_organise, organised
from bot.chat.events.start import explain, in_zone
from bot.chat.ui.screen import OPTION_LIMIT, Button, Menu, Screen, control
from bot.chat.ui.text import bold, escaped, lines, moment, small
from bot.events import changes, facts
from bot.events.terms import LONGEST_NAME, REPEATS
from bot.events.when.times import FURTHEST, BadTime, read_choices
from bot.games.game import OptionValue
from bot.locales import Words
from bot.people.zones import zone_name
from bot.refusals import Refused, Why
from db.schema import Event

ONCE = "once"
MOST_LISTED = 5
MINUTE = timedelta(minutes=1)


async def _changeable(request: Request, event_id: int) -> Event:
    event, _ = await organised(request, event_id)
    changes.must_be_changeable(event)
    return event


@on_click("eventchange")
async def show_choices(request: Request, event_id: int, for_all: int) -> None:
    event, say = await _changeable(request, event_id), request.say
    scope = say("event-change-all" if for_all else "event-change-one") if event.repeat else None
    settings = facts.settings(event)
    menus = [
        Menu(
            control("eventset", event_id, for_all, name),
            _setting(name, _value(name, settings[name], say), say),
            {str(value): _value(name, value, say) for value in values},
        )
        for name, values in changes.choices(event).items()
    ]
    repeat = Menu(
        control("eventrepeat", event_id),
        _setting("repeat", screens.repeats(event, say) or say("repeat-once"), say),
        {each: say(f"repeat-{each}") for each in (ONCE, *REPEATS)},
    )
    await request.show(
        [
            lines(bold(screens.title(event, say)), moment(event.date, "F"), scope and small(scope)),
            [
                form_button(say("button-change-name"), say, "eventname", event_id, for_all),
                form_button(say("button-change-time"), say, "eventwhen", event_id, for_all),
            ],
            *menus,
            repeat if for_all else None,
            [Button(say("button-back"), control("organise", event_id))],
        ]
    )


def _setting(name: str, value: str, say: Words) -> str:
    return f"{say(f'option-{name}').capitalize()} · {value}"


def _value(name: str, value: OptionValue, say: Words) -> str:
    if value is None or isinstance(value, bool):
        return say(f"event-value-{value}".lower())
    return say(f"{name}-{value}") if isinstance(value, str) else str(value)


@on_click("eventset")
async def choose(request: Request, event_id: int, for_all: int, name: str, chosen: str) -> None:
    allowed = changes.choices(await _changeable(request, event_id)).get(name, ())
    values = {str(value): value for value in allowed}
    if chosen not in values:
        raise Refused(Why.UNKNOWN_CONTROL)
    await request.services.events.changes.set(event_id, name, values[chosen], for_all=bool(for_all))
    await show_choices(request, event_id, for_all)


@on_click("eventrepeat")
async def choose_repeat(request: Request, event_id: int, chosen: str) -> None:
    await _changeable(request, event_id)
    if chosen not in (ONCE, *REPEATS):
        raise Refused(Why.UNKNOWN_CONTROL)
    await request.services.events.changes.repeat(event_id, REPEATS.get(chosen))
    await show_choices(request, event_id, for_all=1)


@on_form("eventname", Field(LONGEST_NAME, required=False))
async def rename(request: Request, event_id: int, for_all: int, typed: str) -> None:
    await _changeable(request, event_id)
    name = clean_name(typed)
    await request.services.events.changes.set(event_id, "name", name, for_all=bool(for_all))
    await show_choices(request, event_id, for_all)


@on_form("eventwhen", Field(OPTION_LIMIT))
async def offer_times(request: Request, event_id: int, for_all: int, typed: str) -> None:
    """A form has no suggestions, so this shows how it was read before anyone is told."""
    event, say = await _changeable(request, event_id), request.say
    zone = event.server.time_zone
    again = form_button(say("button-other-time"), say, "eventwhen", event_id, for_all)
    back = [again, Button(say("button-back"), control("eventchange", event_id, for_all))]
    try:
        dates = _readings(typed, event)
    except BadTime as bad:
        why = lines(f"> {escaped(typed)}", explain(bad, zone, say))
        await request.show([why, back])
        return
    buttons = [
        Button(
            _local(date, zone, say),
            control("eventmove", event_id, for_all, int(date.timestamp())),
            ButtonStyle.primary,
        )
        for date in dates
    ]
    asked = say("event-ask-move", date=moment(event.date, "F"), count=len(facts.coming(event)))
    await request.show([lines(asked, in_zone(zone, say)), *([each] for each in buttons), back])


def _readings(typed: str, event: Event) -> Iterable[datetime]:
    """First on the event's own day, if the words allow that, as "21:00" or "fri 9pm" may.

    They do if they mean the same just before that day begins and just after.
    """
    zone = event.server.time_zone
    plain = read_choices(typed, zone, utcnow())
    midnight = event.date.astimezone(ZoneInfo(zone)).replace(hour=0, minute=0, second=0)
    that_day = []
    with suppress(BadTime):
        before, after = (read_choices(typed, zone, midnight + each) for each in (-MINUTE, MINUTE))
        that_day = [each for each in before if each in after and each > utcnow()]
    return dict.fromkeys([*that_day, *plain])


def _local(date: datetime, zone: str, say: Words) -> str:
    local = date.astimezone(ZoneInfo(zone))
    day = format_skeleton("yMMMEd", local, tzinfo=local.tzinfo, locale=say.language)
    return f"{day}, {local:%H:%M}"


@on_click("eventmove")
async def move(request: Request, event_id: int, for_all: int, stamp: int) -> None:
    await _changeable(request, event_id)
    if not 0 <= stamp <= (utcnow() + FURTHEST).timestamp():
        raise Refused(Why.UNKNOWN_CONTROL)
    date = datetime.fromtimestamp(stamp, UTC)
    await request.services.events.changes.move(event_id, date, for_all=bool(for_all))
    await show_choices(request, event_id, for_all)


async def offer_to_keep_hours(request: Request) -> Screen:
    """After the server's time zone was set. Empty if no planned event is affected."""
    off, say = await request.services.events.changes.off_their_hour(request.server_id), request.say
    if not off:
        return []
    zone = off[0].server.time_zone
    listed = [
        say(
            "event-hour-off",
            name=bold(screens.title(event, say)),
            planned=f"{event.date.astimezone(ZoneInfo(event.zone)):%H:%M}",
            now=f"{event.date.astimezone(ZoneInfo(zone)):%H:%M}",
        )
        for event in (await visible(request.interaction, off))[:MOST_LISTED]
    ]
    return [
        lines(say("event-ask-keep-hours", count=len(off), zone=escaped(zone_name(zone))), *listed),
        [
            Button(say("button-keep-hours"), control("eventzone", 1, zone), ButtonStyle.primary),
            Button(say("button-leave-hours"), control("eventzone", 0, zone)),
        ],
    ]


@on_click("eventzone")
async def adopt_zone(request: Request, keep_hours: int, zone: str) -> None:
    must_organise(request)
    changes = request.services.events.changes
    async with asking_again(request, offer_to_keep_hours):
        await changes.adopt_zone(request.server_id, zone, keep_hours=bool(keep_hours))
        await request.show([request.say("event-hours-kept" if keep_hours else "event-hours-left")])
