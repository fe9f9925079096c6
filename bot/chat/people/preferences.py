"""`/preferences`."""

from typing import Any

from discord import app_commands
from discord.utils import utcnow

from bot.chat.core import Request, command, on_click
from bot.chat.core.commands import choices, how_to_choose, suggestions_for
from bot.chat.people.zones import read_zone, zone_choices
from bot.chat.tables.lobby.ping_role import my_pings
from bot.chat.tables.screens import holidays
from bot.chat.ui.screen import Button, Menu, control
from bot.chat.ui.text import escaped, lines
from bot.locales import LANGUAGES
from bot.people.zones import zone_name

AUTOMATIC = "auto"
LANGUAGE_CHOICES = (AUTOMATIC, *LANGUAGES)


@command("preferences", in_dms=True)
@app_commands.choices(language=choices("language", LANGUAGE_CHOICES))
@app_commands.autocomplete(time_zone=suggestions_for(zone_choices))
async def preferences_command(
    request: Request,
    dms: bool | None = None,
    language: str | None = None,
    text: bool | None = None,
    time_zone: str | None = None,
) -> None:
    if time_zone:
        await _choose_zone(request, await read_zone(time_zone))
    changes: dict[str, Any] = {} if dms is None else {"wants_dms": dms}
    if text is not None:
        changes["wants_text"] = text
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    await _preferences(request, **changes)


@on_click("dms")
async def set_dms(request: Request, wanted: int) -> None:
    await _preferences(request, wants_dms=bool(wanted))


@on_click("challenges")
async def set_challenges(request: Request, wanted: int) -> None:
    await _preferences(request, wants_challenges=bool(wanted))


@on_click("text")
async def set_text(request: Request, wanted: int) -> None:
    await _preferences(request, wants_text=bool(wanted))


@on_click("language")
async def set_language(request: Request, language: str) -> None:
    await _preferences(request, language=language if language in LANGUAGES else None)


@on_click("serverszone")
async def use_servers_zone(request: Request) -> None:
    await _choose_zone(request, None)
    await _preferences(request)


async def _choose_zone(request: Request, zone: str | None) -> None:
    services, actor = request.services, request.actor
    request.person = await services.people.preferences.set_preferences(actor)
    await services.puzzles.attempts.choose_zone(actor.id, request.interaction.guild_id, zone)


@on_click("holiday")
async def take_holiday(request: Request, days: int) -> None:
    request.person = await request.services.people.preferences.set_preferences(request.actor)
    await request.services.tables.holidays.take(request.actor.id, days)
    await _preferences(request)


@on_click("endholiday")
async def end_holiday(request: Request) -> None:
    if request.person:
        await request.services.tables.holidays.end(request.actor.id)
    await _preferences(request)


async def _preferences(request: Request, **changes: Any) -> None:
    if changes or request.person:  # merely looking stores no stranger
        request.person = await request.services.people.preferences.set_preferences(
            request.actor, **changes
        )
    say, person = request.say, request.person
    dms, language = (person.wants_dms, person.language) if person else (True, None)
    challenges = person is None or person.wants_challenges
    text = bool(person and person.wants_text)
    today = await request.services.puzzles.attempts.today(
        request.actor.id, request.interaction.guild_id
    )
    servers_zone = Button(say("button-servers-zone"), control("serverszone"))
    names = {each: say(f"language-{each}") for each in LANGUAGE_CHOICES}
    await request.show(
        [
            lines(
                f"### {say('preferences')}",
                say("preferences-dms-on" if dms else "preferences-dms-off"),
                say("preferences-challenges-on" if challenges else "preferences-challenges-off"),
                say("preferences-text-on" if text else "preferences-text-off"),
                say("preferences-language", language=names.get(language or AUTOMATIC, language)),
                say("preferences-zone", zone=escaped(zone_name(today.zone))),
                await how_to_choose(request, "preferences", "time-zone"),
            ),
            [
                Button(
                    say("button-dms-off" if dms else "button-dms-on"), control("dms", int(not dms))
                ),
                Button(
                    say("button-challenges-off" if challenges else "button-challenges-on"),
                    control("challenges", int(not challenges)),
                ),
                Button(
                    say("button-text-off" if text else "button-text-on"),
                    control("text", int(not text)),
                ),
            ],
            [servers_zone] if person and person.time_zone else None,
            await my_pings(request),
            Menu(control("language"), say("menu-language"), names),
            *holidays.preference(person, say, utcnow()),
        ]
    )
