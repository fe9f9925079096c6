"""Putting sprites on a picture, and the picture into bytes."""

from io import BytesIO

from PIL import Image

from bot.pictures.palette import FLAT

WIDTH = 800

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

_ANCHORS = {"l": 0.0, "t": 0.0, "m": 0.5, "r": 1.0, "b": 1.0}
_PALETTE = Image.new("P", (1, 1))  # it remembers the nearest colours that it has looked up
_PALETTE.putpalette(FLAT)


def stamp(picture: Image.Image, sprite: Image.Image, at: Point, anchor: str = "mm") -> None:
    """Lay a sprite on a picture. `anchor` is one of l, m, r and then one of t, m, b."""
    corner = (
        round(at[0] - sprite.width * _ANCHORS[anchor[0]]),
        round(at[1] - sprite.height * _ANCHORS[anchor[1]]),
    )
    if sprite.mode != "RGBA":
        picture.paste(sprite, corner)
    elif picture.mode == "RGB":
        picture.paste(sprite, corner, sprite)
    else:
        picture.alpha_composite(sprite, corner)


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
    image.save(file, "WEBP", quality=70, method=2)
    return file.getvalue()


def encode_flat(image: Image.Image) -> bytes:
    """As PNG, for the pictures of every move: smaller than WebP, in a third of its time."""
    file = BytesIO()
    flatten(image).save(file, "PNG", compress_level=5)  # 6 saves a tenth, in half as long again
    return file.getvalue()


def flatten(image: Image.Image) -> Image.Image:
    """In the fixed palette."""
    return image.quantize(palette=_PALETTE, dither=Image.Dither.NONE)
