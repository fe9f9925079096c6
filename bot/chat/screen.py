"""A screen is a list of parts. Here it becomes a Components V2 message."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import discord
from discord import ButtonStyle, ui

from bot.chat.drawing import Drawing
from bot.chat.text import shortened

ACCENT = discord.Colour(0xFFC928)
TEXT_LIMIT, LABEL_LIMIT, OPTION_LIMIT, ALT_LIMIT, ROW_LIMIT = 4000, 80, 100, 1024, 5
FILE_LIMIT = 10 * 2**20
GAP = "\n\n"
NO_PINGS = discord.AllowedMentions.none()


class Picture(NamedTuple):
    filename: str
    drawing: Drawing
    alt: str


class Download(NamedTuple):
    filename: str
    data: bytes

    def zipped_if_large(self) -> "Download":
        if len(self.data) <= FILE_LIMIT:
            return self
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.writestr(self.filename, self.data)
        return Download(f"{self.filename}.zip", packed.getvalue())


@dataclass(frozen=True)
class Button:
    label: str
    id: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    url: str | None = None
    disabled: bool = False
    emoji: str | None = None


class Menu(NamedTuple):
    id: str
    placeholder: str
    options: dict[str, str]  # labels by value


Part = str | Picture | Download | Menu | list[Button] | None
Screen = Sequence[Part]  # empty parts are left out


def control(name: str, *arguments: object) -> str:
    """A control's id. Old messages keep theirs, so its form never changes."""
    return ":".join([name, *map(str, arguments)])


def pager(name: str, *arguments: object, page: int, pages: int) -> list[Button]:
    if pages == 1:
        return []
    return [
        Button("◀", control(name, *arguments, page - 1), disabled=page == 1),
        Button(f"{page} / {pages}", control(name, *arguments, page)),
        Button("▶", control(name, *arguments, page + 1), disabled=page == pages),
    ]


@dataclass(frozen=True)
class Rendered:
    view: ui.LayoutView
    uploads: dict[str, bytes]

    def files(self) -> list[discord.File]:
        """New ones for each attempt, since sending a file uses it up.

        Every edit sends them again: Discord is reported not to find an `attachment://` among
        the files that a message already has.
        """
        return [discord.File(BytesIO(data), name) for name, data in self.uploads.items()]

    def is_shown_by(self, message: discord.Message) -> bool:
        return _texts(ui.LayoutView.from_message(message, timeout=None)) == _texts(self.view)


async def render(screen: Screen) -> Rendered:
    parts = _fitted([part for part in screen if part])
    box: ui.Container[ui.LayoutView] = ui.Container(accent_colour=ACCENT)
    uploads = {}
    for part in parts:
        if isinstance(part, Picture):
            uploads[part.filename] = await part.drawing.data()
        elif isinstance(part, Download):
            part = await asyncio.to_thread(part.zipped_if_large)
            uploads[part.filename] = part.data
        for item in _items(part):
            box.add_item(item)
    view = ui.LayoutView(timeout=None).add_item(box)
    view.stop()  # clicks are routed by their id, so discord.py need remember nothing
    return Rendered(view, uploads)


def fits(screen: Screen) -> bool:
    """Whether its texts are short enough for one message."""
    return sum(len(part) + len(GAP) for part in screen if isinstance(part, str)) <= TEXT_LIMIT


def _fitted(parts: list[Part]) -> list[Part]:
    """Join neighbouring texts. If all are too long, a cut text is better than a stuck table."""
    joined: list[Part] = []
    for part in parts:
        if joined and isinstance(part, str) and isinstance(last := joined[-1], str):
            joined[-1] = last + GAP + part
        else:
            joined.append(part)
    texts = [part for part in joined if isinstance(part, str)]
    if (excess := sum(map(len, texts)) - TEXT_LIMIT) > 0:
        longest = max(texts, key=len)
        joined[joined.index(longest)] = shortened(longest, len(longest) - excess)
    return joined


def _items(part: Part) -> Iterable[ui.Item[Any]]:
    match part:
        case str():
            yield ui.TextDisplay(part)
        case Picture(filename, _, alt):
            alt = shortened(alt, ALT_LIMIT)
            yield ui.MediaGallery(
                discord.MediaGalleryItem(f"attachment://{filename}", description=alt)
            )
        case Download(filename, _):
            yield ui.File(f"attachment://{filename}")
        case Menu(id, placeholder, options):
            choices = [
                discord.SelectOption(label=shortened(label, OPTION_LIMIT), value=value)
                for value, label in options.items()
            ]
            yield ui.ActionRow(ui.Select(custom_id=id, placeholder=placeholder, options=choices))
        case list():
            for start in range(0, len(part), ROW_LIMIT):
                yield ui.ActionRow(*map(_button, part[start : start + ROW_LIMIT]))


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=shortened(button.label, LABEL_LIMIT),
        custom_id=button.id,
        url=button.url,
        style=button.style,
        disabled=button.disabled,
        emoji=button.emoji,
    )


def _texts(view: ui.LayoutView) -> list[str]:
    return [item.content for item in view.walk_children() if isinstance(item, ui.TextDisplay)]
