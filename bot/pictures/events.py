"""An event's standings."""

from typing import NamedTuple

from PIL import Image

from bot.pictures.canvas import WIDTH, encode, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import figure, legible, text
from bot.pictures.palette import CREAM, WHITE, mix
from bot.pictures.pen import Pen
from bot.pictures.sprites import kept
from bot.pictures.tokens import METALS, medal, on_plate, paint_rays, plate
from bot.pictures.top_banana import jungle

MOST_ROWS = 10
_TOP, _STRIDE, _FOOT = 96, 66, 34
_LEFT, _RIGHT = 70, WIDTH - 70


class Row(NamedTuple):
    """One line of the standings."""

    rank: int
    name: str
    points: int


def draw_standings(title: str, rows: tuple[Row, ...], say: Captions) -> bytes:
    """The first ten rows, which come best first."""
    rows = rows[:MOST_ROWS]
    picture = _clearing(_TOP + _STRIDE * max(len(rows), 3) + _FOOT).copy()
    heading = text(legible(title, say("picture-standings")), 40, width=720)
    stamp(picture, on_plate(heading, 64, CREAM), (WIDTH / 2, 14), "mt")
    if not rows:
        hint = text(say("picture-no-results"), 36, width=720)
        stamp(picture, on_plate(hint, 60, WHITE), (WIDTH / 2, _TOP + _STRIDE * 1.5))
    for number, row in enumerate(rows):
        y = _TOP + _STRIDE * (number + 0.5)
        metal = METALS.get(row.rank)
        fill = mix(metal, WHITE, 0.45) if metal else CREAM
        stamp(picture, plate(_RIGHT - _LEFT, _STRIDE - 6, fill, 16), (WIDTH / 2, y))
        rank = medal(row.rank, 52) if metal else text(str(row.rank), 36, width=64)
        stamp(picture, rank, (_LEFT + 42, y))
        name = text(legible(row.name, say("picture-someone")), 38, width=450)
        stamp(picture, name, (_LEFT + 86, y), "lm")
        stamp(picture, text(figure(row.points), 40, width=96), (_RIGHT - 20, y), "rm")
    return encode(picture)


@kept
def _clearing(height: int) -> Image.Image:
    horizon = height - 80
    pen = Pen(WIDTH, height, ground=jungle.GRASS, fineness=2, smooth=True)
    jungle.paint_sky(pen, horizon)
    paint_rays(pen, (WIDTH / 2, 46), "#ffffff38")
    jungle.paint_hills(pen, horizon - 170, horizon + 20)
    jungle.paint_palm(pen, (14, horizon + 10), (44, 150), 1.3)
    jungle.paint_palm(pen, (790, horizon + 10), (756, 160), 1.3)
    jungle.paint_ground(pen, horizon, height)
    return pen.finish()
