"""Asking for a line of text, in a form that a button opens.

Discord takes a form only as the first answer to a click, before anything can be looked up. So the
button's id carries the language, and the id of the control that gets the text.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import discord
from discord import ui

from bot.chat.core.controls import H, on_click
from bot.chat.core.request import Request
from bot.chat.ui.screen import Button, control
from bot.locales import Words, language_of, words
from bot.refusals import Refused, Why

OPEN = "form"


class Field(NamedTuple):
    longest: int
    required: bool = True


FIELDS: dict[str, Field] = {}  # by the name of the control that gets the text


def on_form(name: str, field: Field) -> Callable[[H], H]:
    """As `on_click`, with the text as the last argument.

    The catalogue has `form-NAME`, which is its title, and that with `-label` and `-hint`.
    """
    FIELDS[name] = field
    return on_click(name)


def form_button(label: str, say: Words, name: str, *arguments: object) -> Button:
    return Button(label, control(OPEN, say.language, name, *arguments))


def asked_for(interaction: discord.Interaction) -> ui.Modal | None:
    """The form that this click opens, if it does."""
    match cast(dict[str, Any], interaction.data)["custom_id"].split(":"):
        case [first, language, name, *arguments] if first == OPEN and name in FIELDS:
            say, field = words(language_of(language)), FIELDS[name]
            form = ui.Modal(title=say(f"form-{name}"), custom_id=control(name, *arguments))
            line: ui.TextInput[ui.Modal] = ui.TextInput(
                custom_id="text", max_length=field.longest, required=field.required
            )
            label, hint = say(f"form-{name}-label"), say(f"form-{name}-hint")
            form.add_item(ui.Label(text=label, description=hint, component=line))
            form.stop()  # it is routed by its id, so discord.py need remember nothing
            return form
    return None


@on_click(OPEN)
async def opened(request: Request, *_: str) -> None:
    if request.form is None:
        raise Refused(Why.UNKNOWN_CONTROL)
