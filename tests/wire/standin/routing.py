"""What a route is, and what its handler is given."""

import json
import re
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from aiohttp import web

from tests.wire.standin.messages import COMPONENTS_V2, EPHEMERAL, LOADING, Attachment, Message
from tests.wire.standin.sizes import check_message
from tests.wire.standin.world import World

BOUNDARY = re.compile(r"multipart/form-data; boundary=(\w+)")
FILENAME = re.compile(rb'; filename="(.*?)"')


def _parts(form: bytes, boundary: bytes) -> Iterator[tuple[str | None, bytes]]:
    """aiohttp's reader would double our CPU, which a benchmark shares with the bot."""
    for part in form.split(b"--" + boundary)[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        filename = FILENAME.search(head)
        yield filename and filename[1].decode(), data.removesuffix(b"\r\n")


@dataclass(frozen=True, slots=True)
class Call:
    world: World
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Any
    files: tuple[Attachment, ...]

    @classmethod
    async def read(cls, world: World, request: web.Request) -> Self:
        text, files = await request.read(), []
        if boundary := BOUNDARY.fullmatch(request.headers.get("Content-Type", "")):
            form, text = text, b""
            for filename, data in _parts(form, boundary[1].encode()):
                if filename is None:
                    text = data
                else:
                    files.append(Attachment(world.new_id(), filename, len(data), zlib.crc32(data)))
        body = json.loads(text or "{}")
        return cls(world, request.match_info, request.query, body, tuple(files))

    def id(self, name: str) -> int:
        return int(self.path[name])

    def applied_to(self, message: Message) -> Message:
        """The message's next version, checked but not yet shown."""
        body, kept = self.body, message.attachments
        if "attachments" in body:
            wanted = {int(each["id"]) for each in body["attachments"] or ()}
            kept = tuple(each for each in kept if each.id in wanted)
        flags = (body.get("flags", message.flags) or 0) & ~(EPHEMERAL | LOADING)
        after = replace(
            message,
            version=message.version + 1,
            shown_at=time.monotonic(),
            # These two are for life.
            flags=flags | (message.flags & (EPHEMERAL | COMPONENTS_V2)),
            content=body.get("content", message.content) or "",
            embeds=tuple(body.get("embeds", message.embeds) or ()),
            components=tuple(body.get("components", message.components) or ()),
            attachments=kept + self.files,
            allowed_mentions=body.get("allowed_mentions"),
        )
        check_message(after)
        return after


Handler = Callable[[Call], Any]  # returns the answer's JSON or None, or raises `Refusal`


class Route(NamedTuple):
    method: str
    path: str
    handler: Handler
    rate: str = "others"  # the field of `Limits` that applies

    @property
    def name(self) -> str:
        return self.handler.__name__

    @property
    def counted(self) -> bool:
        """Interaction endpoints need no bot token, and are exempt from the global limit."""
        return "{token}" not in self.path
