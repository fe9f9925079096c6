"""Messages, as snapshots: an edit makes a new one with the same id."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from tests.wire.standin.places import Channel
    from tests.wire.standin.users import User

Json = dict[str, Any]

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15


class Part(IntEnum):
    """The types of component."""

    ROW = 1
    BUTTON = 2
    SELECT = 3
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13


class Attachment(NamedTuple):
    id: int
    name: str
    size: int
    checksum: int  # tells two pictures apart without keeping them


class Button(NamedTuple):
    custom_id: str | None  # None for a link
    label: str
    disabled: bool
    url: str | None


class Select(NamedTuple):
    custom_id: str
    placeholder: str
    options: dict[str, str]  # labels, by value
    disabled: bool


def walk(components: Iterable[Json]) -> Iterator[Json]:
    """Every component, nested or not, in reading order."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    channel: "Channel"
    viewer: "User | None" = None  # the only one who sees it, if it is ephemeral
    version: int = 0  # 1 as sent, and one more for each edit
    shown_at: float = field(default=0, repr=False)  # by `time.monotonic()`
    flags: int = 0
    content: str = ""
    embeds: tuple[Json, ...] = ()
    components: tuple[Json, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    allowed_mentions: Json | None = None  # as given with this version
    nonce: str | None = None

    @property
    def latest(self) -> "Message | None":
        """This message as it is now, or None if it was deleted."""
        return self.channel.stored.get(self.id)

    @property
    def loading(self) -> bool:
        """Whether it is the "thinking…" of a deferred answer."""
        return bool(self.flags & LOADING)

    @property
    def text(self) -> str:
        texts = [self.content, *(embed.get("description") for embed in self.embeds)]
        texts += [part["content"] for part in self.parts(Part.TEXT)]
        return "\n".join(filter(None, texts))

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(
                part.get("custom_id"),
                part.get("label") or "",
                part.get("disabled", False),
                part.get("url"),
            )
            for part in self.parts(Part.BUTTON)
        ]

    @property
    def selects(self) -> list[Select]:
        return [
            Select(
                part["custom_id"],
                part.get("placeholder") or "",
                {option["value"]: option["label"] for option in part["options"]},
                part.get("disabled", False),
            )
            for part in self.parts(Part.SELECT)
        ]

    @property
    def pictures(self) -> list[Json]:
        """Gallery items and thumbnails: each has `media`, and its alt text as `description`."""
        items = [item for part in self.parts(Part.GALLERY) for item in part["items"]]
        return items + self.parts(Part.THUMBNAIL)

    @property
    def mentioned(self) -> set[int]:
        """The ids of the people in its text whom `allowed_mentions` lets through."""
        named = {int(found) for found in re.findall(r"<@!?(\d+)>", self.text)}
        allowed = self.allowed_mentions
        if allowed is None or "users" in allowed.get("parse", ()):
            return named
        return named & {int(user) for user in allowed.get("users", ())}

    def parts(self, kind: Part) -> list[Json]:
        return [part for part in walk(self.components) if part["type"] == kind]

    def delete(self) -> None:
        """The bot is not told: it has no intent for messages."""
        self.channel.stored.pop(self.id, None)
        self.channel.world.changed()
