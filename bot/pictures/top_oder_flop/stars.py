"""The star of each film, on a sheet of 100 by 100: a cat, a wave, a ghost, a dinosaur, a train."""

from PIL import Image

from bot.pictures.palette import GOLD, INK, RED, WHITE
from bot.pictures.pen import Pen, arc, blob, curve
from bot.pictures.sprites import kept

_LINE = 3


@kept
def film_star(film: int, size: int) -> Image.Image:
    pen = Pen(100, 100, size / 100)
    (_cat, _wave, _ghost, _dinosaur, _train)[film](pen)
    return pen.finish()


def _cat(pen: Pen) -> None:
    fur = "#ff9f38"
    pen.box((27, 78, 73, 96), 8, WHITE, _LINE)
    pen.dot(50, 46, 41, WHITE, _LINE)
    pen.dot(50, 46, 36, "#aee6ff")
    for side in (-1, 1):
        pen.shape([(50 + side * x, y) for x, y in ((25, 46), (23, 21), (5, 34))], fur, 2.4)
    pen.oval(50, 54, 28, 22, fur, 2.4)
    pen.oval(50, 64, 13, 9, "#fff0d6")
    for side in (-1, 1):
        pen.shape([(50 + side * x, y) for x, y in ((21, 37), (20.5, 27), (13, 32))], "#ffc4c4")
        pen.oval(50 + side * 12, 51, 4.2, 5.4, INK)
        pen.dot(49 + side * 12, 49, 1.6, WHITE)
        pen.line(arc(50 + side * 4.5, 63, 4.5, 4, 0, 180), 1.8, INK)
        for y in (58, 66):
            pen.line([(50 + side * 18, 60 + (y - 60) / 2), (50 + side * 31, y)], 1.6, INK)
    pen.shape([(46, 57.5), (54, 57.5), (50, 62.5)], RED)
    for x in (44, 50, 56):
        pen.line([(x, 35), (x, 40)], 2.4, "#d96a14")
    pen.dot(50, 93, 2.6, RED)


def _wave(pen: Pen) -> None:
    water = blob(
        (5, 92), (5, 92), (8, 56), (24, 24), (52, 11), (78, 19), (88, 40), (76, 46), (64, 39),
        (54, 50), (62, 69), (80, 75), (95, 71), (95, 71), (95, 92), (95, 92),
    )  # fmt: skip
    pen.shape(water, "#1668d6", _LINE)
    pen.line(curve((19, 84), (21, 58), (33, 37)), 5, "#58b7ff")
    pen.line(curve((48, 84), (37, 66), (41, 47)), 5, "#58b7ff")
    pen.line(curve((62, 83), (74, 86), (87, 83)), 4, "#58b7ff")
    foam = ((29, 23, 7), (41, 17, 9), (56, 15, 10), (71, 19, 10), (83, 29, 9), (85, 42, 8),
            (74, 46, 6), (68, 32, 9), (54, 27, 7))  # fmt: skip
    for x, y, radius in foam:
        pen.dot(x, y, radius + _LINE, INK)
    for x, y, radius in foam:
        pen.dot(x, y, radius, WHITE)
    pen.dot(76, 36, 6, WHITE)
    pen.dot(86, 59, 3, WHITE, 2)


def _ghost(pen: Pen) -> None:
    sheet = blob(
        (50, 7), (72, 16), (79, 40), (93, 38), (92, 52), (80, 62), (84, 90), (72, 84), (62, 94),
        (51, 85), (39, 94), (29, 84), (16, 90), (20, 62), (8, 52), (7, 38), (21, 40), (28, 16),
    )  # fmt: skip
    pen.shape(sheet, WHITE, _LINE)
    pen.line(curve((70, 24), (74, 50), (76, 78)), 4, "#dcd6f2")
    for x in (39, 61):
        pen.oval(x, 37, 5.5, 8, INK)
        pen.dot(x - 1.5, 34, 2, WHITE)
    pen.oval(50, 59, 7.5, 10, INK)
    pen.oval(50, 64.5, 4.5, 3.2, "#ff7a7a")


def _dinosaur(pen: Pen) -> None:
    for x, y, dx, dy in ((36, 16, -9, -10), (24, 30, -13, -5), (22, 50, -14, -1), (20, 72, -13, 0)):
        pen.shape([(x + 7, y - 8), (x + dx, y + dy), (x, y + 10)], GOLD, 2.4)
    hide = blob(
        (18, 95), (18, 95), (21, 60), (25, 26), (44, 11), (64, 18), (88, 24), (94, 42), (88, 62),
        (64, 69), (63, 80), (68, 95), (68, 95),
    )  # fmt: skip
    pen.shape(hide, "#58cf4a", _LINE)
    pen.shape(blob((46, 94), (46, 94), (48, 76), (60, 72), (65, 94), (65, 94)), "#d8f59a")
    pen.shape(blob((46, 46), (46, 46), (68, 48), (92, 46), (92, 46), (84, 57), (60, 59)), INK)
    for x in (57, 68, 79):
        pen.shape([(x - 4, 48.5), (x + 5, 48.5), (x + 1, 55.5)], WHITE)
    pen.dot(48, 30, 8, WHITE, 2.2)
    pen.dot(50.5, 30.5, 4.2, INK)
    pen.dot(83, 33, 2.2, INK)
    pen.line([(42, 76), (56, 84), (75, 78)], 6, "#58cf4a", 2.4)
    for x, y in ((31, 56), (29, 70), (37, 63)):
        pen.dot(x, y, 2.8, "#2f9e3c")


def _train(pen: Pen) -> None:
    pen.shape([(66, 42), (61, 17), (83, 17), (78, 42)], "#4a4458", _LINE)
    pen.box((59, 14, 85, 20), 2, GOLD, 2.4)
    pen.dot(50, 40, 6, GOLD, 2.4)
    pen.dot(89, 52, 5, GOLD, 2.4)
    pen.box((30, 41, 88, 68), 9, RED, _LINE)
    for x in (54, 72):
        pen.box((x, 41, x + 4, 68), 0, GOLD)
    pen.box((9, 26, 38, 70), 2, RED, _LINE)
    pen.box((5, 20, 42, 25), 2, "#4a4458", _LINE)
    pen.box((16, 34, 31, 48), 3, "#aee6ff", 2)
    pen.shape([(78, 70), (85, 70), (95, 88), (78, 88)], GOLD, 2.4)
    for x, y, radius in ((26, 76, 15), (53, 82, 9), (73, 82, 9)):
        pen.dot(x, y, radius, WHITE, _LINE)
        pen.dot(x, y, radius - 3.5, "#4a4458")
    pen.line([(26, 78), (53, 82), (73, 82)], 3.6, GOLD, 1.4)
