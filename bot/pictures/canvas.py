"""Putting sprites on a picture, and the picture into bytes.

A move's picture is flat: a byte for each pixel, in the fixed palette. Sprites are in full colour.
"""

from functools import cache
from io import BytesIO
from typing import cast

from PIL import Image, PngImagePlugin, WebPImagePlugin

from bot.pictures.palette import FLAT

WIDTH = 800

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

_ANCHORS = {"l": 0.0, "t": 0.0, "m": 0.5, "r": 1.0, "b": 1.0}
# Named through their plugins, or Pillow would import all its others in looking for them.
_PNG, _WEBP = PngImagePlugin.PngImageFile.format, WebPImagePlugin.WebPImageFile.format
_PALETTE = Image.new("P", (1, 1))  # it remembers the nearest colours that it has looked up
_PALETTE.putpalette(FLAT)


def stamp(picture: Image.Image, sprite: Image.Image, at: Point, anchor: str = "mm") -> None:
    """Lay a sprite on a picture. `anchor` is one of l, m, r and then one of t, m, b."""
    corner = (
        round(at[0] - sprite.width * _ANCHORS[anchor[0]]),
        round(at[1] - sprite.height * _ANCHORS[anchor[1]]),
    )
    if picture.mode == "P":
        pixels, stencil = _flat_form(sprite)
        picture.paste(pixels, corner, stencil)
    elif sprite.mode != "RGBA":
        picture.paste(sprite, corner)
    elif picture.mode == "RGB":
        picture.paste(sprite, corner, sprite)
    else:
        picture.alpha_composite(sprite, corner)


def _flat_form(sprite: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """Its pixels in the palette, and which of them show. The sprite keeps them for next time."""
    if sprite.mode == "P":
        return sprite, None
    if not hasattr(sprite, "flat_form"):
        stencil = sprite.convert("RGBA").getchannel("A").convert("1", dither=Image.Dither.NONE)
        vars(sprite)["flat_form"] = flatten(sprite), stencil if sprite.mode == "RGBA" else None
    return cast(tuple[Image.Image, Image.Image | None], vars(sprite)["flat_form"])


def flat_picture(height: int, ground: str) -> Image.Image:
    """An empty picture in the fixed palette."""
    picture = Image.new("P", (WIDTH, height), index_of(ground))
    picture.putpalette(FLAT)
    return picture


@cache
def index_of(colour: str) -> int:
    """What to paste on a flat picture, to fill a part of it with this colour."""
    return flatten(Image.new("RGB", (1, 1), colour)).tobytes()[0]


def row(*sprites: Image.Image, gap: int = 6) -> Image.Image:
    """Sprites side by side, as one."""
    width = sum(sprite.width + gap for sprite in sprites) - gap
    joined = Image.new("RGBA", (width, max(sprite.height for sprite in sprites)))
    left = 0
    for sprite in sprites:
        joined.paste(sprite, (left, (joined.height - sprite.height) // 2))
        left += sprite.width + gap
    return joined


def encode(image: Image.Image) -> bytes:
    """As WebP, for a picture that is sent once. Method 2 takes half the default's time."""
    file = BytesIO()
    image.save(file, _WEBP, quality=70, method=2)
    return file.getvalue()


def encode_flat(image: Image.Image) -> bytes:
    """As PNG, for the pictures of every move: smaller than WebP, in a third of its time."""
    file = BytesIO()
    flatten(image).save(file, _PNG, compress_level=5)  # the quickest that keeps under 40 KB
    return file.getvalue()


def flatten(image: Image.Image) -> Image.Image:
    """In the fixed palette."""
    if image.mode == "P":
        return image
    return image.convert("RGB").quantize(palette=_PALETTE, dither=Image.Dither.NONE)
