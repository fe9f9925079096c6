"""The `start` option of `/event`: how a time was read, or why it could not be."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date
from discord.utils import utcnow

from bot.chat.core import Request
from bot.chat.ui.text import escaped, lines, moment, shortened, small
from bot.events.when.times import BadTime, Cause, read_start
from bot.locales import Words
from bot.people.zones import offset_name, zone_name

LONGEST_WORD = 20
MORNING = range(5, 11)


async def server_zone(request: Request) -> str:
    server = await request.services.people.servers.settings(request.server_id)
    return server.time_zone if server else "UTC"


async def start_choices(request: Request, typed: str) -> dict[str, str]:
    say, zone = request.say, await server_zone(request)
    typed = typed or say("event-start-example")
    try:
        readings, why = [read_start(typed, zone, utcnow())], {}
    except BadTime as bad:
        readings = list(bad.readings)
        why = {} if bad.cause == Cause.AMBIGUOUS else {typed: _cause(bad, say)}
    return why | {moment(each, "F"): _label(each, zone, say) for each in readings}


def explain(bad: BadTime, zone: str, say: Words) -> str:
    readings = (f"- {escaped(_label(each, zone, say))}" for each in bad.readings)
    return lines(_cause(bad, say, markup=True), *readings, in_zone(zone, say))


def in_zone(zone: str, say: Words) -> str:
    return small(say("event-time-zone", zone=f"`{zone_name(zone)}`"))


def _cause(bad: BadTime, say: Words, *, markup: bool = False) -> str:
    if bad.word is None:
        return say(f"bad-time-{bad.cause}")
    word = shortened(bad.word, LONGEST_WORD)
    return say(f"bad-word-{bad.cause}", word=escaped(word) if markup else word)


def _label(when: datetime, zone: str, say: Words) -> str:
    """It reads as that moment again, since some clients send a suggestion's label."""
    local = when.astimezone(ZoneInfo(zone))
    offset, other = local.utcoffset(), local.replace(fold=1 - local.fold).utcoffset()
    where = zone_name(zone) if offset is None or offset == other else offset_name(offset)
    clock = f"{local:%H:%M}"
    if local.hour in MORNING:
        clock = say("time-in-the-morning", time=clock)
    return f"{format_date(local.date(), 'full', locale=say.language)}, {clock} ({where})"
