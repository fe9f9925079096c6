"""The mountain: where its ledges lie, and the background of every board."""

from functools import lru_cache
from random import Random

from PIL import Image

from bot.games.top_banana.mountain import FOOT
from bot.pictures.canvas import WIDTH, Point, flatten, stamp
from bot.pictures.lettering import text
from bot.pictures.palette import CREAM, GOLD, INK, mix
from bot.pictures.pen import Pen, blob, curve, placed
from bot.pictures.sprites import kept
from bot.pictures.top_banana import jungle

HEIGHT = 720
MIDDLE = 266
_SUMMIT, _FIRST_LEDGE, _GROUND = 128, 580, 706
_ROCK, _SHADE, _LIGHT, _LEDGE = "#c98f5e", "#a86f4c", "#e0ad78", "#6d4530"

# The trail zigzags: how many ledges lie on each of its legs, from the bottom.
_LEGS = {
    8: (3, 2, 2, 1),
    9: (3, 3, 2, 1),
    10: (4, 3, 2, 1),
    11: (3, 3, 2, 2, 1),
    12: (4, 3, 2, 2, 1),
    13: (4, 3, 3, 2, 1),
    14: (4, 4, 3, 2, 1),
    15: (5, 4, 3, 2, 1),
}


def spot(height: int, ledge: int, seat: int) -> Point:
    """Where a monkey sits."""
    return (162 + 92 * seat, _GROUND) if ledge == FOOT else _ledges(height)[ledge - 1]


@lru_cache(maxsize=len(_LEGS))
def _ledges(height: int) -> tuple[Point, ...]:
    legs = _LEGS[height]
    stride = {15: 102, 14: 114}.get(height, 124)
    bend = 94 if len(legs) == 5 else 112  # room for a monkey under the next leg
    rise = (_FIRST_LEDGE - _SUMMIT - bend * (len(legs) - 1)) / (height - len(legs))
    ledges, y = [], float(_FIRST_LEDGE)
    for leg, count in enumerate(legs):
        # Legs of one length are staggered, or a hat would hide the number above it.
        stagger = 0.25 if legs.count(count) > 1 else 0
        for step in range(count):
            along = (step - (count - 1) / 2 + stagger) * (-1) ** leg
            ledges.append((round(MIDDLE + stride * along), round(y - rise * step)))
        y -= rise * (count - 1) + bend
    return tuple(ledges)


@kept
def backdrop(height: int) -> Image.Image:
    pen = Pen(WIDTH, HEIGHT, ground=jungle.GRASS, fineness=2)
    jungle.paint_sky(pen, 640)
    for cloud in ((52, 205, 0.9), (470, 190, 0.75), (700, 70, 1.1), (610, 300, 0.8)):
        jungle.paint_cloud(pen, *cloud)
    jungle.paint_hills(pen, 400, 660)
    jungle.paint_palm(pen, (MIDDLE + 36, _SUMMIT + 14), (MIDDLE + 70, 46), 0.78)
    _paint_rock(pen)
    trail = curve((120, 660), *((x, y + 12) for x, y in _ledges(height)))
    pen.line(trail, 17, "#f3d9a4", 2.5, _SHADE)
    jungle.paint_palm(pen, (752, 660), (728, 470), 1.5)
    jungle.paint_palm(pen, (610, 660), (634, 560), 1.05)
    jungle.paint_ground(pen, 652, HEIGHT)
    for root, size in (((560, 716), 0.9), ((690, 726), 1.1), ((786, 722), 1.4)):
        jungle.paint_fern(pen, root, size)
    for ledge, at in enumerate(_ledges(height), 1):
        _paint_ledge(pen, at, GOLD if ledge == height else jungle.GRASS)
    pen.box((54, 690, 66, 716), 2, "#84552f", 2.5)
    pen.box((12, 660, 108, 698), 8, _LEDGE, 2.5)
    return flatten(pen.finish())


def paint_numbers(picture: Image.Image, height: int) -> None:
    """They are no part of the backdrop, so that a path can pass behind them."""
    for ledge, (x, y) in enumerate(_ledges(height), 1):
        stamp(picture, text(str(ledge), 28, CREAM, edge=2, ink=_LEDGE), (x, y + 23))


def _paint_rock(pen: Pen) -> None:
    left = [(-44, 130), (-66, 166), (-96, 180), (-128, 246), (-160, 268), (-186, 350),
            (-218, 378), (-238, 470), (-268, 505), (-300, 670)]  # fmt: skip
    right = [(44, 130), (62, 158), (100, 190), (122, 240), (164, 280), (182, 340),
             (222, 392), (240, 462), (282, 530), (330, 670)]  # fmt: skip
    ridge = [(70, 670), (110, 560), (60, 480), (92, 400), (40, 320), (52, 240), (8, 180), (14, 130)]
    glint = [(-230, 670), (-214, 520), (-176, 450), (-160, 370), (-108, 290), (-84, 220),
             (-36, 176), (-24, 130)]  # fmt: skip
    at = MIDDLE, 0
    pen.shape(placed([*left, *reversed(right)], at), _ROCK, 3, "#5c3a22")
    pen.shape(placed(right + ridge, at), _SHADE)
    pen.shape(placed(left + glint, at), _LIGHT)
    random = Random(1)
    for number in range(46):
        y = 190 + number * 9.5
        x = MIDDLE + (random.random() * 2 - 1) * (y - 110) * 0.52
        if number % 5 == 0:
            jungle.paint_fern(pen, (x, y), 0.36)
        else:
            crack = placed([(-10, 2), (-3, -3), (9, -1)], (x, y), 0.6 + random.random())
            pen.line(crack, 2.4, mix(_SHADE, INK, 0.12))


def _paint_ledge(pen: Pen, at: Point, turf: str) -> None:
    rock: list[Point] = [(-41, 2), (41, 2), (35, 22), (21, 38), (0, 42), (-22, 38), (-36, 20)]
    pen.shape(placed(rock, (at[0] + 5, at[1] + 8)), "#33201c30")
    pen.shape(placed(rock, at), _LEDGE, 2.5)
    pen.shape(placed([(-41, 2), (-26, 2), (-22, 38), (-36, 20)], at), "#86583b")
    pen.shape(placed([(41, 2), (28, 2), (21, 38), (35, 22)], at), "#573625")
    cap = blob(
        (-43, 0), (-34, -7), (0, -8), (34, -7), (43, 0), (38, 9), (28, 6), (14, 7), (0, 6),
        (-14, 7), (-27, 6), (-37, 10),
    )  # fmt: skip
    pen.shape(placed(cap, at), turf, 2.5)
    pen.line(placed([(-30, -3), (-8, -4)], at), 3, mix(turf, CREAM, 0.55))
