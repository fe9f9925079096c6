"""Words as sprites, and names cut down to what the font can draw."""

import re
import unicodedata
from bisect import bisect
from functools import lru_cache
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.canvas import Point, index_of
from bot.pictures.palette import INK
from bot.pictures.sprites import kept

FONT = Path(__file__).parent / "font" / "Nunito-Black.ttf"
_SHRUNK = 0.75
_CAPITALS = 0.705  # their height, as a part of the font's size
_HARD_EDGE = [0] * 128 + [255] * 128  # as a pen's
_LONGEST = 100
_NO_CHARACTER = "\uffff"
_NUMBER = re.compile(r" #\d{1,10}$")  # it tells two people of one name apart


@lru_cache(maxsize=24)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size)


def _lettered(
    words: str,
    size: int,
    fill: str = INK,
    *,
    width: int = 0,
    edge: int = 0,
    ink: str = INK,
) -> Image.Image:
    """One line, with its capitals centred in the sprite's height.

    Words too long for `width` are shrunk by up to a quarter, and then cut short.
    """
    if width:
        words, size = _fitted(words, size, width - 2 * edge - 2)
    font = _font(size)
    across, down = ceil(font.getlength(words)) + 2 * edge + 2, ceil(size * 1.45) + 2 * edge
    sprite = Image.new("RGBA", (across, down))
    start = edge + 1, round((down + size * _CAPITALS) / 2)
    ImageDraw.Draw(sprite).text(start, words, fill, font, "ls", stroke_width=edge, stroke_fill=ink)
    sprite.putalpha(sprite.getchannel("A").point(_HARD_EDGE))
    return sprite


text = kept(_lettered)


def write_name(
    picture: Image.Image, words: str, size: int, fill: str, *, at: Point, width: int
) -> None:
    """On a flat picture, with `at` left of its middle. As sprites, names would fill the cache."""
    stencil = Image.frombytes("1", *_bits(words, size, width))
    picture.paste(index_of(fill), (round(at[0]), round(at[1] - stencil.height / 2)), stencil)


@lru_cache(maxsize=1024)  # of at most 2 KB each
def _bits(words: str, size: int, width: int) -> tuple[tuple[int, int], bytes]:
    stencil = _lettered(words, size, width=width).getchannel("A").convert("1")
    return stencil.size, stencil.tobytes()


def _fitted(words: str, size: int, width: int) -> tuple[str, int]:
    length = _font(size).getlength(words)
    if length <= width:
        return words, size
    smallest = ceil(size * _SHRUNK)
    for smaller in range(int(size * width / length), smallest - 1, -1):
        if _font(smaller).getlength(words) <= width:
            return words, smaller
    end = "…" + "".join(_NUMBER.findall(words))
    cuts = [words[:kept].rstrip() + end for kept in range(len(words) - len(end) + 1)] or [end]
    fitting = bisect(cuts, float(width), lo=1, key=_font(smallest).getlength)
    return cuts[fitting - 1], smallest


def signed(number: int) -> str:
    """
    >>> signed(3), signed(0), signed(-3)
    ('+3', '0', '−3')
    """
    return f"+{number}" if number > 0 else figure(number)


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def legible(name: str, fallback: str) -> str:
    """What the font can draw of a name, or the fallback if too little would be left.

    >>> legible("🍌 Zoë 🍌", "Red"), legible("𝓐𝓷𝓷𝓪", "Red"), legible("山田太郎 7", "Red")
    ('Zoë', 'Anna', 'Red')

    Text beside the picture has the fallback after such a name, which changes nothing here.

    >>> legible("山田太郎 (Red)", "Red")
    'Red'
    """
    return _drawable(name.removesuffix(f" ({fallback})")[:_LONGEST]) or fallback


@lru_cache(maxsize=1024)
def _drawable(name: str) -> str:
    name = unicodedata.normalize("NFC", name)
    parts = [_spelling(character) for character in name]
    kept = " ".join("".join(parts).split())
    lost = sum(was.isalpha() and not part for was, part in zip(name, parts, strict=True))
    if not lost and kept == name:
        return kept
    # The font's few Greek letters are there for mathematics, and can't stand for a Greek name.
    letters = sum(each.isalpha() and "GREEK" not in unicodedata.name(each) for each in kept)
    enough = any(map(str.isalnum, kept)) and letters >= min(lost, 3)
    return kept if enough else ""


@lru_cache(maxsize=4096)
def _spelling(character: str) -> str:
    """The character itself, or its plain form (𝓐 is A), or nothing."""
    if character.isspace():
        return " "
    if _in_font(character):
        return character
    plain = unicodedata.normalize("NFKD", character)
    return "".join(filter(_in_font, plain)) if character.isalnum() else ""


def _in_font(character: str) -> bool:
    # Pillow can't list a font's characters, but a missing one looks like any other missing one.
    if unicodedata.category(character)[0] not in "LNPS":
        return False
    look = _look(character)
    return any(look) and look != _look(_NO_CHARACTER)


@lru_cache(maxsize=1)
def _probe() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, 16, layout_engine=ImageFont.Layout.BASIC)


def _look(character: str) -> bytes:
    sheet = Image.new("L", (24, 24))
    ImageDraw.Draw(sheet).text((2, 0), character, 255, _probe())
    return sheet.tobytes()
