"""A screen is a list of parts. Here it becomes a message.

That is a Components V2 message, unless the screen has a `Headline`.
"""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from itertools import accumulate
from math import ceil
from typing import Any, NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

import discord
from discord import ButtonStyle, ui

from bot.chat.ui.drawing import Drawing
from bot.chat.ui.text import shortened

T = TypeVar("T")

ACCENT = discord.Colour(0xFFC928)
TEXT_LIMIT, LABEL_LIMIT, OPTION_LIMIT, ALT_LIMIT, ROW_LIMIT = 4000, 80, 100, 1024, 5
CONTENT_LIMIT, CLASSIC_ROWS = 2000, 5
PHONE_LABEL_LIMIT = 38  # what a phone shows of a label
FILE_LIMIT = 10 * 2**20
GAP = "\n\n"
NO_PINGS = discord.AllowedMentions.none()


class Headline(str):
    """A screen's first line, if the screen must notify: it is what a lock screen shows.

    A Components V2 message has no `content`, so its notification is blank. A screen with a
    headline becomes a classic message: all its text, then its picture, then five rows of controls.
    """


class Picture(NamedTuple):
    """A picture, with the text that a screen reader says for it."""

    filename: str
    drawing: Drawing
    alt: str
    instead: Callable[[], str] | None = None

    def or_else(self, words: Callable[[], str]) -> "Picture":
        """For one that shows more than its screen's text: what to say if Discord refuses it."""
        return self._replace(instead=words)


class Download(NamedTuple):
    """A file to save."""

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
    """It has an `id` for its handler, or a `url`."""

    label: str
    id: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    url: str | None = None
    disabled: bool = False
    emoji: str | None = None


class Menu(NamedTuple):
    """A list from which one option is chosen."""

    id: str
    placeholder: str
    options: dict[str, str]  # labels by value


class MemberMenu(NamedTuple):
    """Discord's own list of the server's members. The values are user ids."""

    id: str
    placeholder: str
    most: int


Part = str | Picture | Download | Menu | MemberMenu | list[Button] | None
Screen = Sequence[Part]  # empty parts are left out


def control(name: str, *arguments: object) -> str:
    """A control's id. Old messages keep theirs, so a new meaning needs a new name or form."""
    return ":".join([name, *map(str, arguments)])


def page_of(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], int, int]:
    """Those on the nearest page that there is, its number, and how many pages there are."""
    pages = max(1, ceil(len(items) / size))
    page = min(max(page, 1), pages)
    return items[(page - 1) * size :][:size], page, pages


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
    """A message, ready to be sent or to take another's place."""

    view: ui.LayoutView | ui.View
    uploads: dict[str, bytes]
    # Only a classic message has these.
    content: str | None = None
    overflow: str = ""  # the text that `content` has no room for
    alts: dict[str, str] = field(default_factory=dict)  # by file name

    @cached_property
    def picture(self) -> int | None:
        """A digest of its files, if an edit could keep them."""
        if not (self.content and self.uploads):
            return None
        return crc32(b"".join([*self.uploads.values(), str(self.alts).encode()]))

    def files(self) -> list[discord.File]:
        """New ones for each attempt, since sending a file uses it up."""
        return [
            discord.File(BytesIO(data), name, description=self.alts.get(name))
            for name, data in self.uploads.items()
        ]

    def to_send(self) -> dict[str, Any]:
        """Arguments for discord.py's `send` methods."""
        return {**(self._text() if self.content else {}), "view": self.view, "files": self.files()}

    def to_edit(self, *, keep_files: bool = False) -> dict[str, Any]:
        """Arguments for its `edit` methods. What an edit leaves out stays as it was.

        Only a classic message can keep its files: Discord is reported not to find an
        `attachment://` among those that a message already has.
        """
        files = {} if keep_files else {"attachments": self.files()}
        return {**self._text(), "view": self.view, **files}

    def is_shown_by(self, message: discord.Message) -> bool:
        if isinstance(self.view, ui.LayoutView):
            return _texts(ui.LayoutView.from_message(message, timeout=None)) == _texts(self.view)
        overflow = "".join(embed.description or "" for embed in message.embeds)
        return (message.content, overflow) == (self.content, self.overflow)

    def _text(self) -> dict[str, Any]:
        embeds = [discord.Embed(description=self.overflow, colour=ACCENT)] if self.overflow else []
        return {"content": self.content, "embeds": embeds}


def is_classic(screen: Screen) -> bool:
    return any(isinstance(part, Headline) for part in screen)


async def render(screen: Screen, *, optional: bool = False) -> Rendered:
    parts: list[Part] = []
    uploads = {}
    for part in filter(None, screen):
        if isinstance(part, Picture):
            uploads[part.filename] = await part.drawing.data(optional=optional)
        elif isinstance(part, Download):
            part = await asyncio.to_thread(part.zipped_if_large)
            uploads[part.filename] = part.data
        parts.append(part)
    message = _classic(parts, uploads) if is_classic(parts) else _layout(parts, uploads)
    message.view.stop()  # clicks are routed by their id, so discord.py need remember nothing
    return message


def _layout(parts: list[Part], uploads: dict[str, bytes]) -> Rendered:
    items = (item for part in _fitted(parts) for item in _items(part))
    box: ui.Container[ui.LayoutView] = ui.Container(*items, accent_colour=ACCENT)
    return Rendered(ui.LayoutView(timeout=None).add_item(box), uploads)


def _classic(parts: list[Part], uploads: dict[str, bytes]) -> Rendered:
    texts = [
        part + ("\n" if isinstance(part, Headline) else GAP)
        for part in parts
        if isinstance(part, str)
    ]
    room = sum(length <= CONTENT_LIMIT for length in accumulate(map(len, texts))) or 1
    content = shortened("".join(texts[:room]).strip(), CONTENT_LIMIT)
    overflow = shortened("".join(texts[room:]).strip(), TEXT_LIMIT)
    view = ui.View(timeout=None)
    for number, row in enumerate(_classic_rows(parts)):
        for item in row:
            item.row = number
            view.add_item(item)
    pictures = (part for part in parts if isinstance(part, Picture))
    alts = {picture.filename: shortened(picture.alt, ALT_LIMIT) for picture in pictures}
    return Rendered(view, uploads, content, overflow, alts)


def _classic_rows(parts: list[Part]) -> list[list[ui.Item[Any]]]:
    """If there are too many, neighbours share a row, from the top down."""
    rows = [row for part in parts for row in _rows(part)]
    spare = len(rows) - CLASSIC_ROWS
    packed: list[list[ui.Item[Any]]] = []
    for row in rows:
        if spare > 0 and packed and sum(item.width for item in packed[-1] + row) <= ROW_LIMIT:
            packed[-1] += row
            spare -= 1
        else:
            packed.append(row)
    return packed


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
        case Picture(filename, _, alt, _):
            alt = shortened(alt, ALT_LIMIT)
            yield ui.MediaGallery(
                discord.MediaGalleryItem(f"attachment://{filename}", description=alt)
            )
        case Download(filename, _):
            yield ui.File(f"attachment://{filename}")
        case _:
            yield from (ui.ActionRow(*row) for row in _rows(part))


def _rows(part: Part) -> Iterable[list[ui.Item[Any]]]:
    match part:
        case Menu(id, placeholder, options):
            choices = [
                discord.SelectOption(label=shortened(label, OPTION_LIMIT), value=value)
                for value, label in options.items()
            ]
            yield [ui.Select(custom_id=id, placeholder=placeholder, options=choices)]
        case MemberMenu(id, placeholder, most):
            yield [ui.UserSelect(custom_id=id, placeholder=placeholder, max_values=most)]
        case list():
            for start in range(0, len(part), ROW_LIMIT):
                yield [_button(button) for button in part[start : start + ROW_LIMIT]]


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
