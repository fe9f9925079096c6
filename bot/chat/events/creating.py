"""`/event`."""

import asyncio
from datetime import datetime
from typing import cast
from zoneinfo import ZoneInfo

import discord
from babel.dates import format_date
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.utils import utcnow

from bot.chat.core import Request, command
from bot.chat.core.commands import Host, choices, group, with_options_of
from bot.chat.core.controls import Handler
from bot.chat.events.organising import must_organise, poster_queue, poster_trouble
from bot.chat.ui.screen import OPTION_LIMIT
from bot.chat.ui.text import lines, moment, plain, shortened, small
from bot.events.dates import Plan
from bot.events.terms import LONGEST_NAME, MOST_GAMES, REPEATS
from bot.events.times import BadTime, read_start
from bot.games import GAMES
from bot.games.game import Game, OptionValue
from bot.refusals import Refused
from bot.tables.terms import Pace
from db.due import MESSAGES
from db.engine import StorageError

USUAL_GAMES, USUAL_SIZE = 3, 4


def _event_command(game: Game) -> Handler:
    async def create(
        request: Request,
        start: Range[str, 1, OPTION_LIMIT],
        games: Range[int, 1, MOST_GAMES] = USUAL_GAMES,
        size: Range[int, game.seats[0], game.seats[-1]] = USUAL_SIZE,
        pace: str = Pace.NORMAL,
        repeat: str | None = None,
        name: Range[str, 1, LONGEST_NAME] | None = None,
        **options: OptionValue,
    ) -> None:
        must_organise(request)
        await request.check_place()
        here, say, zone = request.interaction, request.say, await _zone(request)
        try:
            date = await _read(start, zone)
        except BadTime as bad:
            await request.show([lines(say(f"bad-time-{bad.cause}"), in_zone(request, zone))])
            return
        assert here.channel_id
        plan = Plan(
            server_id=request.server_id,
            channel_id=here.channel_id,
            name=clean_name(name or ""),
            game=game.name,
            options=game.settle({key: each for key, each in options.items() if each is not None}),
            pace=pace,
            games=games,
            size=size,
            repeat=REPEATS[repeat] if repeat else None,
            first_date=date,
        )
        locale = here.guild_locale and here.guild_locale.value
        event = await request.services.events.organising.create(plan, locale)
        await request.services.core.timer.finished(MESSAGES, poster_queue(event))
        trouble = await poster_trouble(request, event)
        key = "event-unposted" if trouble else "event-created"
        created = say(key, date=moment(event.date, "F"), left=moment(event.date))
        await request.show([lines(trouble, created, in_zone(request, zone))])

    app_commands.autocomplete(start=_how_it_reads)(create)
    app_commands.choices(pace=choices("pace", Pace), repeat=choices("repeat", REPEATS))(create)
    return with_options_of(game, create)


def clean_name(typed: str) -> str | None:
    return " ".join(plain(typed).split())[:LONGEST_NAME] or None


async def _how_it_reads(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    """The one suggestion is the time as it was read, or why it could not be."""
    request = Request(interaction, cast(Host, interaction.client).services)
    try:
        await request.recognise()
        say, zone = request.say, await _zone(request)
    except (Refused, StorageError):
        return []
    typed = typed.strip()[:OPTION_LIMIT] or say("event-start-example")
    try:
        date = (await _read(typed, zone)).astimezone(ZoneInfo(zone))
    except BadTime as bad:
        return [Choice(name=shortened(say(f"bad-time-{bad.cause}"), OPTION_LIMIT), value=typed)]
    day = format_date(date.date(), "full", locale=say.language)
    return [Choice(name=f"{day}, {date:%H:%M} ({zone})", value=moment(date, "F"))]


async def _read(typed: str, zone: str) -> datetime:
    return await asyncio.to_thread(read_start, typed, zone, utcnow())


async def _zone(request: Request) -> str:
    server = await request.services.people.servers.settings(request.server_id)
    return server.time_zone if server else "UTC"


def in_zone(request: Request, zone: str) -> str:
    return small(request.say("event-time-zone", zone=f"`{zone}`"))


# Discord can hide a command only from those who lack all of some permissions, and either will do.
event_group = group("event")
for _game in GAMES.values():
    command(_game.name, parent=event_group)(_event_command(_game))
