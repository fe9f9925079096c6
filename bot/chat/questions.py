"""The question before something that can't be undone."""

from discord import ButtonStyle

from bot.chat.controls import on_click
from bot.chat.request import Request
from bot.chat.screen import Button, Screen, control
from bot.chat.text import small
from bot.locales import Words


def question(text: str, label: str, confirm: str, say: Words, back: Button | None = None) -> Screen:
    """The tap that led here was on a last row, and a second one may follow. So that row is safe."""
    return [
        text,
        [Button(label, confirm, ButtonStyle.danger)],
        small(say("question-for-good")),
        [back or Button(say("button-never-mind"), control("nevermind"))],
    ]


@on_click("nevermind")
async def never_mind(request: Request) -> None:
    await request.show([request.say("nothing-changed")])
