"""Having pictures drawn, away from the event loop."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, partial

from bot.jobs.cache import Results
from bot.jobs.pool import ANIMATIONS, OPTIONAL, TURNS
from bot.locales import Words
from bot.pictures.captions import PREFIXES, Captions

PICTURES = Results[bytes](2 * 2**20, size_of=len)


@dataclass(frozen=True)
class Drawing:
    """How to draw a picture. Equal ones, such as a board and the hands, are drawn once."""

    draw: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    is_animation: bool = False

    async def data(self, *, optional: bool = False) -> bytes:
        """A turn would rather draw it again than wait for it in another pool."""
        pool = ANIMATIONS if self.is_animation else OPTIONAL if optional else TURNS
        return await PICTURES.of(self, partial(pool.run, self.draw, *self.arguments), line=pool)


def drawing(draw: Callable[..., bytes], *arguments: Hashable) -> Drawing:
    return Drawing(draw, _captioned(arguments))


def animated(draw: Callable[..., bytes], *arguments: Hashable) -> Drawing:
    return Drawing(draw, _captioned(arguments), is_animation=True)


def _captioned(arguments: tuple[Hashable, ...]) -> tuple[Hashable, ...]:
    return tuple(captions(each) if isinstance(each, Words) else each for each in arguments)


@cache
def captions(say: Words) -> Captions:
    """What a worker gets in place of the catalogue."""
    return Captions(say.language, say.templates(*PREFIXES))
