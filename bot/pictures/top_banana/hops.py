"""The arcs on which a monkey hops from ledge to ledge."""

from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, dist

from PIL import Image

from bot.games.top_banana.views import Climb
from bot.pictures.canvas import Point, stamp
from bot.pictures.palette import WHITE
from bot.pictures.pen import Pen, placed
from bot.pictures.top_banana.mountain import spot

_MARGIN = 20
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
        sprite, corner = _arc((end[0] - start[0], end[1] - start[1]), colour, number == len(path))
        stamp(picture, sprite, (start[0] + corner[0], start[1] + corner[1]), "lt")


@lru_cache(maxsize=768)
def _arc(end: Point, colour: str, last: bool) -> tuple[Image.Image, Point]:
    """An arrow from the origin, and where the sprite's corner lies."""
    points = [in_flight((0, -6), (end[0], end[1] - 6), step / 24) for step in range(25)]
    body = end[0], end[1] - 30
    while len(points) > 6 and (
        dist(points[-1], body) < _CLEARANCE if last else dist(points[-1], end) < 20
    ):
        points.pop()
    across, down = zip(*points, strict=True)
    left, top = round(min(across)) - _MARGIN, round(min(down)) - _MARGIN
    pen = Pen(round(max(across)) + _MARGIN - left, round(max(down)) + _MARGIN - top, fineness=2)
    points = placed(points, (-left, -top))
    (x0, y0), (x1, y1) = points[-2:]
    head = placed([(7, 0), (-8, -8), (-8, 8)], (x1, y1), turn=degrees(atan2(y1 - y0, x1 - x0)))
    for ink, width in ((WHITE, 6), (colour, 0)):
        pen.line(points[:-1], 6 + width, ink)
        pen.shape(head, ink, 1 + width / 2, ink)
        pen.dot(*points[0], 6 + width / 2, ink)
    return pen.finish(), (left, top)
