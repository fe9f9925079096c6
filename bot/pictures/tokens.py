"""Small things that more than one picture uses."""

from random import Random

from PIL import Image

from bot.pictures.canvas import Point, stamp
from bot.pictures.lettering import text
from bot.pictures.palette import AMBER, BRONZE, CREAM, GOLD, INK, RED, SILVER, WHITE, mix
from bot.pictures.pen import Pen, blob, curve, placed
from bot.pictures.sprites import kept

METALS = {1: GOLD, 2: SILVER, 3: BRONZE}

_BANANA = blob(
    (10, -15), (14, -14), (17, -4), (13, 8), (2, 15), (-10, 15), (-17, 10), (-17, 7),
    (-7, 5), (3, 1), (9, -7),
)  # fmt: skip


def paint_banana(pen: Pen, at: Point, size: float = 1, turn: float = 0) -> None:
    def put(points: list[Point]) -> list[Point]:
        return placed(points, at, size, turn)

    pen.line(put([(12, -13), (11, -18)]), 3.5 * size, "#7a5a22", 1.6 * size)
    pen.shape(put(_BANANA), GOLD, 2 * size)
    pen.line(put(curve((13.5, -6), (10, 5), (1, 11), (-11, 11))), 2.2 * size, AMBER)
    pen.line(put(curve((9, -2), (5, 3), (0, 5.5))), 1.8 * size, "#fff3b0")


def paint_crown(pen: Pen, at: Point, size: float = 1, turn: float = 0) -> None:
    def put(points: list[Point]) -> list[Point]:
        return placed(points, at, size, turn)

    tips: list[Point] = [(-21, -10), (0, -15), (21, -10)]
    outline = [(-16, 12), tips[0], (-9, -1), tips[1], (9, -1), tips[2], (16, 12)]
    pen.shape(put(outline), GOLD, 2.4 * size)
    pen.shape(put([(-17, 8), (17, 8), (16, 12), (-16, 12)]), AMBER)
    for x, y in put(tips):
        pen.dot(x, y, 2.8 * size, GOLD, 1.8 * size)
    pen.dot(*put([(0, 2)])[0], 3.2 * size, RED)


def paint_confetti(pen: Pen, width: int, height: int, pieces: int) -> None:
    random = Random(pieces)
    for number in range(pieces):
        at = random.random() * width, random.random() ** 1.5 * height
        piece = placed([(-6, -3), (6, -3), (6, 3), (-6, 3)], at, turn=random.random() * 180)
        pen.shape(piece, (GOLD, "#ff6b6b", WHITE, "#5fd38a", "#ff9ad5")[number % 5])


def paint_rays(pen: Pen, at: Point, colour: str) -> None:
    for turn in range(0, 360, 20):
        pen.shape(placed([(0, 0), (1000, -87), (1000, 87)], at, turn=turn), colour)


@kept
def banana(size: int) -> Image.Image:
    pen = Pen(44, 44, size / 44)
    paint_banana(pen, (22, 23))
    return pen.finish()


@kept
def missing_banana(size: int) -> Image.Image:
    pen = Pen(44, 44, size / 44)
    pen.shape(placed(_BANANA, (22, 23)), "#eee1c2", 1.6, "#c4b08a")
    return pen.finish()


@kept
def crown(size: int) -> Image.Image:
    pen = Pen(54, 40, size / 54)
    paint_crown(pen, (27, 22))
    return pen.finish()


@kept
def medal(place: int, size: int) -> Image.Image:
    metal = METALS.get(place, CREAM)
    pen = Pen(40, 40, size / 40)
    pen.dot(20, 20, 17.5, mix(metal, INK, 0.2), 2.2)
    pen.dot(20, 20, 14.5, metal)
    sprite = pen.finish()
    stamp(sprite, text(str(place), round(size * 0.62)), (size / 2, size / 2))
    return sprite


@kept
def plate(
    width: int, height: int, fill: str, radius: int = 12, edge: float = 3, ink: str = INK
) -> Image.Image:
    """A rounded rectangle; the outline lies within the size given."""
    pen = Pen(width, height)
    pen.box((edge, edge, width - edge, height - edge), radius - edge, fill, edge, ink)
    return pen.finish()


def on_plate(sprite: Image.Image, height: int, fill: str) -> Image.Image:
    # Few widths make few plates to draw and keep.
    backed = plate((sprite.width + 31) // 8 * 8, height, fill, 16).copy()
    stamp(backed, sprite, (backed.width / 2, height / 2))
    return backed


@kept
def triangle(size: int, turn: int, fill: str, edge: float = 0) -> Image.Image:
    """Points up, until it is turned clockwise by degrees."""
    pen = Pen(24, 24, size / 24)
    corners = placed([(0, -6.5), (8, 6), (-8, 6)], (12, 12), turn=turn)
    if edge:
        pen.shape(corners, INK, 1 + edge)
    pen.shape(corners, fill, 1, fill)
    return pen.finish()
