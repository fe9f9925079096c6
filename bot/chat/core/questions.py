"""The question before something that can't be undone.

Its button's id carries what it warned of, which the change checks with `must_be_as_asked`.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from discord import ButtonStyle

from bot.chat.core.controls import on_click
from bot.chat.core.request import Request
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import small
from bot.locales import Words
from bot.refusals import Refused, Why


def question(
    text: str,
    label: str,
    confirm: str,
    say: Words,
    back: Button | None = None,
    also: Button | None = None,
) -> Screen:
    """The tap that led here was on a last row, and a second one may follow. So that row is safe."""
    return [
        text,
        [Button(label, confirm, ButtonStyle.danger), *filter(None, [also])],
        small(say("question-for-good")),
        [back or Button(say("button-never-mind"), control("nevermind"))],
    ]


@asynccontextmanager
async def asking_again(
    request: Request, ask: Callable[..., Awaitable[Screen]], *arguments: object
) -> AsyncIterator[None]:
    """Around what a confirmation does. If what it warned of has changed, `ask` is asked anew."""
    try:
        yield
    except Refused as refusal:
        if refusal.why != Why.CHANGED:
            raise
        await request.show([request.say("refused-changed"), *await ask(request, *arguments)])


@on_click("nevermind")
async def never_mind(request: Request) -> None:
    await request.show([request.say("nothing-changed")])
