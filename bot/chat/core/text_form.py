"""Going on in text where Discord takes no pictures."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.core.failures import COMPLAINTS, Code, may_be_about_files
from bot.chat.ui.screen import Download, Part, Picture, Screen
from bot.chat.ui.text import lines, small
from bot.locales import Words

T = TypeVar("T")


async def send_or_text(
    send: Callable[[Screen], Awaitable[T]],
    screen: Screen,
    *,
    name: str,
    may_attach: bool,
    words: Callable[[], Awaitable[Words]],
) -> T:
    """Send the screen, or if its files are refused, its text form. `name` is for the log."""
    files = [part for part in screen if isinstance(part, Picture | Download)]
    if not files:
        return await send(screen)
    # Too many refusals get a host banned. But a download has no text form, and is worth a try.
    if may_attach or any(isinstance(file, Download) for file in files):
        try:
            return await send(screen)
        except discord.HTTPException as error:
            if not may_be_about_files(error):
                raise
            COMPLAINTS.add(name, error, "It is tried again as text, without its files.")
            may_attach = error.code != Code.MISSING_PERMISSIONS
    return await send(text_form(screen, await words(), may_attach=may_attach))


def text_form(screen: Screen, say: Words, *, may_attach: bool) -> Screen:
    """It says why the files are missing, where the last one was."""

    def in_words(part: Part) -> Part:
        match part:
            case Picture():
                return part.instead and part.instead()
            case Download():
                return say("file-refused", name=f"`{part.filename}`")
        return part

    parts = [in_words(part) for part in screen]
    last = max(at for at, part in enumerate(screen) if isinstance(part, Picture | Download))
    why = lines(
        small(say("picture-refused")) if may_attach and isinstance(screen[last], Picture) else None,
        small(say("files-barred")) if not may_attach else None,
    )
    return [*parts[: last + 1], why, *parts[last + 1 :]]
