"""`/preferences` and `/privacy`."""

import json
from typing import Any

from discord import ButtonStyle, app_commands

from bot.chat.commands import choices, command
from bot.chat.screen import Button, Download, Menu, control
from bot.chat.text import lines
from bot.chat.visit import Visit
from bot.locales import LANGUAGES

AUTOMATIC = "auto"
LANGUAGE_CHOICES = (AUTOMATIC, *LANGUAGES)


@command("preferences", in_dms=True)
@app_commands.choices(language=choices("language", LANGUAGE_CHOICES))
async def preferences_command(
    visit: Visit, dms: bool | None = None, language: str | None = None
) -> None:
    changes: dict[str, Any] = {} if dms is None else {"wants_dms": dms}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    await _preferences(visit, **changes)


async def set_dms(visit: Visit, wanted: int) -> None:
    await _preferences(visit, wants_dms=bool(wanted))


async def set_language(visit: Visit, language: str) -> None:
    await _preferences(visit, language=language if language in LANGUAGES else None)


async def _preferences(visit: Visit, **changes: Any) -> None:
    if changes or visit.person:  # merely looking stores no stranger
        visit.person = await visit.parts.guests.set_preferences(visit.who, **changes)
    say, person = visit.say, visit.person
    dms, language = (person.wants_dms, person.language) if person else (True, None)
    names = {each: say(f"language-{each}") for each in LANGUAGE_CHOICES}
    await visit.show(
        [
            lines(
                f"### {say('preferences')}",
                say("preferences-dms-on" if dms else "preferences-dms-off"),
                say("preferences-language", language=names.get(language or AUTOMATIC, language)),
            ),
            [
                Button(
                    say("button-dms-off" if dms else "button-dms-on"), control("dms", int(not dms))
                )
            ],
            Menu(control("language"), say("menu-language"), names),
        ]
    )


@command("privacy", in_dms=True)
async def privacy_command(visit: Visit) -> None:
    await privacy(visit)


async def privacy(visit: Visit) -> None:
    say = visit.say
    buttons = [
        Button(say("button-download"), control("download")),
        Button(say("button-erase"), control("erase"), ButtonStyle.danger),
    ]
    await visit.show([say("privacy"), buttons])


async def download(visit: Visit) -> None:
    data = await visit.parts.guests.data_about(visit.who.id)
    text = json.dumps(data, default=str, ensure_ascii=False)
    await visit.whisper([visit.say("privacy-download"), Download("my-data.json", text.encode())])


async def ask_to_erase(visit: Visit) -> None:
    say = visit.say
    buttons = [
        Button(say("button-erase-confirm"), control("erased"), ButtonStyle.danger),
        Button(say("button-back"), control("privacy")),
    ]
    await visit.show([say("privacy-confirm"), buttons])


async def erase(visit: Visit) -> None:
    await visit.parts.herald.take_roles_from(visit.who.id)
    await visit.parts.guests.erase(visit.who.id)
    await visit.show([visit.say("privacy-erased")])


COMMANDS = [preferences_command, privacy_command]
CONTROLS = {
    "dms": set_dms,
    "language": set_language,
    "privacy": privacy,
    "download": download,
    "erase": ask_to_erase,
    "erased": erase,
}
