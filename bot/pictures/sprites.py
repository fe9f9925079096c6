"""One cache for all sprites and backgrounds, so that a drawing process stays small."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image

P = ParamSpec("P")

MOST_BYTES = 12 * 2**20
_BESIDE_THE_PIXELS = 1000


def _bytes_of(sprite: Image.Image) -> int:
    """A pixel takes four in full colour, and two more in its flat form."""
    depth = 1 if len(sprite.getbands()) == 1 else 6
    return sprite.width * sprite.height * depth + _BESIDE_THE_PIXELS


SPRITES, _LOCK = LRUCache[Hashable, Image.Image](MOST_BYTES, _bytes_of), Lock()


def kept(paint: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Keeps what a function paints. A large, opaque result is best flattened first."""
    return cached(SPRITES, partial(hashkey, paint), _LOCK)(paint)
