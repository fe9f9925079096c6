"""The arcs on which a monkey hops from ledge to ledge."""

from itertools import pairwise
from math import atan2, degrees, dist

from PIL import Image

from bot.games.top_banana.views import Climb
from bot.pictures.canvas import Point, index_of
from bot.pictures.palette import WHITE
from bot.pictures.pen import Pen, placed
from bot.pictures.sprites import kept
from bot.pictures.top_banana.mountain import spot

_MARGIN, _STEPS = 20, 24
_CLEARANCE = 46  # the last arc stops this far from the middle of the monkey


def hops(height: int, climb: Climb) -> list[tuple[Point, Point]]:
    return list(pairwise(spot(height, ledge, climb.seat) for ledge in (climb.start, *climb.path)))


def in_flight(start: Point, end: Point, part: float) -> Point:
    """A hop down is flatter than a hop up, so a path that turns back doesn't hide itself."""
    lift = (26 if end[1] < start[1] else 8) + dist(start, end) * 0.16
    return (
        start[0] + (end[0] - start[0]) * part,
        start[1] + (end[1] - start[1]) * part - lift * 4 * part * (1 - part),
    )


def paint_path(picture: Image.Image, height: int, climb: Climb, colour: str) -> None:
    path = hops(height, climb)
    for number, (start, end) in enumerate(path, 1):
        way = end[0] - start[0], end[1] - start[1]
        left, top = _corner(way)
        for ink, outline in ((WHITE, 6), (colour, 0)):
            stencil = _arrow(way, number == len(path), outline)
            picture.paste(index_of(ink), (round(start[0]) + left, round(start[1]) + top), stencil)


def _flight(end: Point, step: int) -> Point:
    return in_flight((0, -6), (end[0], end[1] - 6), step / _STEPS)


def _corner(end: Point) -> tuple[int, int]:
    """Of the stencil for an arrow from the origin."""
    top = min(_flight(end, step)[1] for step in range(0, _STEPS + 1, 4))
    return round(min(0, end[0])) - _MARGIN, round(top) - _MARGIN


@kept
def _arrow(end: Point, last: bool, outline: int) -> Image.Image:
    """A stencil, which serves every colour."""
    points = [_flight(end, step) for step in range(_STEPS + 1)]
    body = end[0], end[1] - 30
    while len(points) > 6 and (
        dist(points[-1], body) < _CLEARANCE if last else dist(points[-1], end) < 20
    ):
        points.pop()
    left, top = _corner(end)
    points = placed(points, (-left, -top))
    across, down = zip(*points, strict=True)
    pen = Pen(max(across) + _MARGIN, max(down) + _MARGIN, fineness=2)
    (x0, y0), (x1, y1) = points[-2:]
    head = placed([(7, 0), (-8, -8), (-8, 8)], (x1, y1), turn=degrees(atan2(y1 - y0, x1 - x0)))
    pen.line(points[:-1], 6 + outline, WHITE)
    pen.shape(head, WHITE, 1 + outline / 2, WHITE)
    pen.dot(*points[0], 6 + outline / 2, WHITE)
    return pen.finish().getchannel("A").convert("1")
