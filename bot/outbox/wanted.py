"""The words in which a table or an event says what should be shown for it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from db.schema import Message

Key = tuple[str, int | None, bool]  # a kind, a subject, and whether it is in no channel


class Post(Enum):
    """When a wanted message is posted. One that stands is kept current in any case."""

    NO = auto()
    IF_MISSING = auto()
    ANEW = auto()  # and any that stands is deleted
    AT_THE_BOTTOM = auto()  # the one that stands moves there
    ONCE = auto()  # and is then left as it is, for good


class Fallback(NamedTuple):
    """What to post instead, and where, if a message's destination doesn't take it."""

    kind: str
    channel_id: int


class Click(NamedTuple):
    """The token of someone's last click, and the private message that it reaches."""

    token: str
    target: str | None  # that message as the token knows it; none until one is posted
    ephemeral: bool
    may_attach: bool
    message_id: int | None = None  # Discord's own
    answered: bool = False

    @classmethod
    def of(cls, message: Message) -> "Click | None":
        return cls(**message.click) if message.click else None

    def __repr__(self) -> str:
        return "Click(…)"  # the token is a secret


@dataclass(frozen=True)
class Wanted:
    """A message that should stand: in a channel, or else privately for each of `people`.

    With neither it is a request that posts nothing. With a click it is private wherever it is.
    """

    kind: str
    subject: int | None = None
    channel_id: int | None = None
    people: Sequence[int] | None = None  # in a channel, whom it mentions
    post: Post = Post.NO
    shows: object = None  # the facts behind it, as JSON. It is edited when they change.
    in_place: bool = True  # if not, an old one is posted anew instead
    fallback: Fallback | None = None
    instead_of: Key | None = None  # the message that becomes this one
    caused_by: int | None = None  # a user, whose bound on notifications it counts against
    quiet: bool = False  # it notifies nobody
    click: Click | None = None  # its message becomes this one, and any other is deleted

    @property
    def key(self) -> Key:
        return self.kind, self.subject, self.channel_id is None

    @property
    def digest(self) -> int | None:
        if self.shows is None:
            return None
        return crc32(json.dumps(self.shows, default=str, sort_keys=True).encode())

    def or_in(self, channel_id: int | None, kind: str | None = None) -> list["Wanted"]:
        """A DM, and the mention in this channel that stands for it if it can't be sent."""
        if channel_id is None:
            return [self]
        fallback = Fallback(kind or self.kind, channel_id)
        mention = replace(self, kind=fallback.kind, channel_id=channel_id, post=Post.NO)
        # A mention that stood for an earlier DM goes with it.
        return [replace(self, fallback=fallback), *[mention] * (self.post != Post.ANEW)]


def anew_if(happened: object) -> Post:
    return Post.ANEW if happened else Post.NO


def key_of(message: Message) -> Key:
    return message.kind, message.subject, message.channel_id is None
