"""The scenery around the mountain."""

from random import Random

from bot.pictures.canvas import WIDTH, Point
from bot.pictures.palette import WHITE, mix
from bot.pictures.pen import Pen, blob, curve, placed
from bot.pictures.tokens import paint_banana

GRASS = "#8fd14f"
_DEEP = "#17603f"
_FROND = blob((0, 0), (0, 0), (16, -15), (40, -15), (60, 6), (60, 6), (38, -1), (18, -1))


def paint_sky(pen: Pen, horizon: int) -> None:
    pen.fade(0, horizon, "#4fbdf0", "#dcf6f2")


def paint_cloud(pen: Pen, x: float, y: float, size: float) -> None:
    pen.box((x - 52 * size, y - 8 * size, x + 52 * size, y + 16 * size), 12 * size, WHITE)
    pen.dot(x - 16 * size, y - 8 * size, 22 * size, WHITE)
    pen.dot(x + 17 * size, y - 3 * size, 17 * size, WHITE)


def paint_hills(pen: Pen, top: int, bottom: int) -> None:
    for shift, colour in ((0, "#a5dfd0"), (55, "#7ccbaa")):
        ridge = [(n * 130 - 60 - shift, top + shift + n % 2 * 60 + n % 3 * 14) for n in range(9)]
        pen.shape([*curve(*ridge), (WIDTH, bottom), (0, bottom)], colour)


def paint_ground(pen: Pen, top: int, bottom: int) -> None:
    random = Random(top)
    for lift, colour in ((12, "#257a4b"), (-6, "#389a50")):
        for bush in range(lift, WIDTH + 40, 38):
            pen.dot(bush, top - lift + random.random() * 12, 22 + random.random() * 9, colour)
    verge = curve(*((x, top + 4 + x // 100 % 2 * 7) for x in range(0, WIDTH + 1, 100)))
    pen.shape([*verge, (WIDTH, bottom), (0, bottom)], GRASS)
    for _ in range(26):
        x, y = random.random() * WIDTH, top + 26 + random.random() * (bottom - top - 26)
        pen.line([(x - 5, y - 6), (x - 2, y), (x, y - 8), (x + 2, y), (x + 6, y - 6)], 2, "#6bb63e")


def paint_palm(pen: Pen, root: Point, top: Point, size: float) -> None:
    trunk = curve(root, (root[0] * 0.3 + top[0] * 0.7, (root[1] + top[1]) / 2), top)
    pen.line(trunk, 9 * size, "#b07a45", 2, "#5c3a22")
    for x, y in trunk[1::2]:
        pen.line([(x - 3 * size, y), (x + 3 * size, y + size)], 1.5 * size, "#84552f")
    for turn, colour in ((30, "#2a8f48"), (-42, "#38a84f"), (-4, "#55c255")):
        frond = placed(_FROND, (0, 0), size, turn)
        for side in (-1, 1):
            pen.shape([(top[0] + side * x, top[1] + y) for x, y in frond], colour, 2, _DEEP)
    for turn in (25, -15, -55):
        paint_banana(pen, (top[0] - turn * size / 5, top[1] + 15 * size), size * 0.62, turn)


def paint_fern(pen: Pen, at: Point, size: float) -> None:
    leaf = blob((0, 0), (0, 0), (-9, -24), (0, -52), (0, -52), (9, -24))
    for turn in (-68, 68, -35, 35, 0):
        pen.shape(placed(leaf, at, size, turn), mix("#55c255", _DEEP, abs(turn) / 140), 1.6, _DEEP)
        pen.line(placed([(0, -4), (0, -38)], at, size, turn), 1.3, _DEEP)
