"""The four monkeys: a pirate, a tourist, a gentleman and a flower child."""

from PIL import Image

from bot.pictures.canvas import Point
from bot.pictures.palette import GOLD, INK, RED, WHITE, mix
from bot.pictures.pen import Pen, arc, blob, curve, placed, star
from bot.pictures.sprites import kept
from bot.pictures.tokens import paint_crown

FUR = {"red": "#e8453c", "yellow": "#ffc21f", "blue": "#3487ee", "green": "#3cb44b"}
_SKIN = "#ffe2b8"
_LINE = 2.6


@kept
def monkey(
    colour: str, zoom: float, *, cheering: bool = False, crowned: bool = False
) -> Image.Image:
    """A whole monkey, which sits on the middle of the sprite's bottom edge."""
    pen, fur = Pen(100, 112, zoom, smooth=zoom > 1), FUR[colour]
    tail = curve((60, 100), (78, 102), (89, 94), (88, 82), (80, 81), (80, 88))
    pen.line(tail, 5, fur, _LINE)
    for side in (-1, 1):
        if cheering:
            pen.line(_mirrored(curve((10, 83), (31, 77), (41, 64)), side), 7, fur, _LINE)
            pen.dot(50 + side * 42, 63, 5, _SKIN, _LINE)
        pen.oval(50 + side * 15, 100, 9, 8, fur, _LINE)
    pen.oval(50, 90, 16, 17, fur, _LINE)
    pen.oval(50, 94, 9, 11, _SKIN)
    for side in (-1, 1):
        pen.oval(50 + side * 17, 105, 8, 4, _SKIN, _LINE)
        if not cheering:
            pen.line(_mirrored(curve((14, 80), (18, 89), (11, 95)), side), 6, fur, 2)
            pen.dot(50 + side * 10, 95, 3.6, _SKIN, 1.8)
    _paint_head(pen, colour, cheering, crowned)
    return pen.finish()


@kept
def portrait(colour: str, zoom: float, *, crowned: bool = False) -> Image.Image:
    pen = Pen(100, 88, zoom)
    _paint_head(pen, colour, crowned, crowned)
    return pen.finish()


def _mirrored(points: list[Point], side: int) -> list[Point]:
    return [(50 + side * x, y) for x, y in points]


def _paint_head(pen: Pen, colour: str, cheering: bool, crowned: bool) -> None:
    fur = FUR[colour]
    for x in (19, 81):
        pen.dot(x, 52, 9.5, fur, _LINE)
        pen.dot(x, 52, 5.5, _SKIN)
    pen.oval(50, 51, 28, 26, mix(fur, INK, 0.14), _LINE)
    pen.oval(48.5, 49.5, 26, 24, fur)
    for x in (40, 60):
        pen.oval(x, 50, 12, 12.5, _SKIN)
    pen.oval(50, 62.5, 20.5, 12.5, _SKIN)
    for side in (-1, 1):
        pen.oval(50 + side * 9.5, 50, 3.6, 4.6, INK)
        pen.dot(49 + side * 9.5, 48.2, 1.4, WHITE)
        pen.dot(50 + side * 2.4, 58, 1.2, INK)
        pen.oval(50 + side * 15.5, 60, 3.4, 2.4, "#ffb59a")
    if cheering:
        pen.shape(arc(50, 62.5, 9, 9, 0, 180), INK, 0.8)
        pen.oval(50, 69, 4.2, 2.2, "#ff7a7a")
    else:
        pen.line(arc(50, 61, 10, 7.5, 25, 155), 2.3, INK)
    # A crown replaces the hat, so each outfit has something besides its hat.
    _OUTFITS[colour](pen, not crowned)
    if crowned:
        paint_crown(pen, (50, 21), 1.05, -6)


def _pirate(pen: Pen, hat: bool) -> None:
    pen.line([(42, 35), (76, 57)], 2.2, INK)
    pen.oval(60, 50, 7, 6.5, INK)
    if hat:
        brim = blob(
            (15, 34), (15, 34), (21, 22), (32, 19), (40, 10), (50, 7), (60, 10), (68, 19),
            (79, 22), (85, 34), (85, 34), (50, 33),
        )  # fmt: skip
        pen.shape(brim, "#b3202a", _LINE)
        pen.line(curve((19, 32), (50, 31), (81, 32)), 2.6, GOLD)
        pen.shape(star(50, 20, 8, 3.6), WHITE)


def _tourist(pen: Pen, hat: bool) -> None:
    pen.line([(24, 46), (76, 46)], 2.6, INK)
    for x in (38.5, 61.5):
        pen.box((x - 10, 43, x + 10, 56), 5.5, INK)
        pen.line([(x - 5, 51), (x - 1.5, 46.5)], 1.8, "#9fe0ff")
    if hat:
        pen.oval(50, 31, 36, 6, "#f3d58a", _LINE)
        pen.shape(arc(50, 29, 19, 18, 180, 360), "#fbe7ae", _LINE)
        pen.box((31.5, 23, 68.5, 29.5), 1, "#f07a1e")


def _gentleman(pen: Pen, hat: bool) -> None:
    pen.shape([(38, 74), (62, 85), (62, 74), (38, 85)], WHITE, 1.8)
    pen.dot(50, 79.5, 2.8, WHITE, 1.6)
    if hat:
        pen.shape(placed([(-17, -25), (17, -25), (15, 0), (-15, 0)], (50, 30)), "#27408f", _LINE)
        pen.box((34.5, 20, 65.5, 26), 0, WHITE)
        pen.line(curve((25, 28), (36, 31), (64, 31), (75, 28)), 4.5, "#27408f", _LINE)


def _flower_child(pen: Pen, hat: bool) -> None:
    if hat:
        leaf = blob((0, 0), (0, 0), (-6, -11), (0, -23), (0, -23), (6, -11))
        for turn in (-55, 12, -20):
            pen.shape(placed(leaf, (48, 29), turn=turn), "#a4e05a", 2.2)
    petals = star(74, 33, 9, 0)[::2]
    for x, y in petals:
        pen.dot(x, y, 8.2, INK)
    for x, y in petals:
        pen.dot(x, y, 6, "#ffa6d2")
    pen.dot(74, 33, 4.6, GOLD, 1.4, RED)


_OUTFITS = {"red": _pirate, "yellow": _tourist, "blue": _gentleman, "green": _flower_child}
