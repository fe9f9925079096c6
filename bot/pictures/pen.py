"""Shapes. Pillow rounds each to whole pixels, so a pen draws large and shrinks the result."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.pictures.canvas import Box, Point
from bot.pictures.palette import INK, mix


class Pen:
    """Draws in the art's own units; `zoom` is pixels to the unit.

    With a `ground` the sheet is opaque, and colours with an alpha (`#rrggbbaa`) blend into it.
    Without one it is a sprite's clear sheet. `edge` is the width of an outline around a shape.

    Edges are hard unless it is `smooth`. Blended ones make a board's file half as large again,
    and a phone, which shrinks the picture, blends them anyway.
    """

    def __init__(
        self,
        width: float,
        height: float,
        zoom: float = 1,
        ground: str | None = None,
        fineness: int = 3,
        *,
        smooth: bool = False,
    ) -> None:
        self._pixels = round(width * zoom), round(height * zoom)
        self._shrinking = Image.Resampling.BOX if smooth else Image.Resampling.NEAREST
        self._scale = zoom * fineness
        size = self._pixels[0] * fineness, self._pixels[1] * fineness
        self._sheet = Image.new("RGB" if ground else "RGBA", size, ground or 0)
        self._draw = ImageDraw.Draw(self._sheet, "RGBA")

    def finish(self) -> Image.Image:
        return self._sheet.resize(self._pixels, self._shrinking)

    def fade(self, top: float, bottom: float, upper: str, lower: str) -> None:
        """A gradient across the whole width."""
        first, last = round(top * self._scale), round(bottom * self._scale)
        for y in range(first, last, 4):
            colour = mix(upper, lower, (y - first) / (last - first))
            self._draw.rectangle((0, y, self._sheet.width, y + 3), colour)

    def oval(
        self, x: float, y: float, rx: float, ry: float, fill: str, edge: float = 0, ink: str = INK
    ) -> None:
        if edge:
            self.oval(x, y, rx + edge, ry + edge, ink)
        self._draw.ellipse(self._box((x - rx, y - ry, x + rx, y + ry)), fill)

    def dot(self, x: float, y: float, r: float, fill: str, edge: float = 0, ink: str = INK) -> None:
        self.oval(x, y, r, r, fill, edge, ink)

    def box(self, box: Box, radius: float, fill: str, edge: float = 0, ink: str = INK) -> None:
        if edge:
            left, top, right, bottom = box
            self.box((left - edge, top - edge, right + edge, bottom + edge), radius + edge, ink)
        self._draw.rounded_rectangle(self._box(box), round(radius * self._scale), fill)

    def shape(self, points: Sequence[Point], fill: str, edge: float = 0, ink: str = INK) -> None:
        if edge:
            self.line([*points, points[0]], 2 * edge, ink)
        self._draw.polygon(self._points(points), fill)

    def line(
        self, points: Sequence[Point], width: float, fill: str, edge: float = 0, ink: str = INK
    ) -> None:
        if edge:
            self.line(points, width + 2 * edge, ink)
        for ends in pairwise(self._points(points)):
            self._draw.line(ends, fill, round(width * self._scale))
        for x, y in points:
            self.dot(x, y, width / 2, fill)

    def _points(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def _box(self, box: Box) -> Box:
        left, top, right, bottom = (round(side * self._scale) for side in box)
        return left, top, max(left, right - 1), max(top, bottom - 1)


def curve(*points: Point, closed: bool = False) -> list[Point]:
    """A Catmull-Rom spline through the points. A point given twice makes a corner."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]

    def along(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    return [
        (along(a[0], b[0], c[0], d[0], step / 8), along(a[1], b[1], c[1], d[1], step / 8))
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        for step in range(9)
    ]


def blob(*points: Point) -> list[Point]:
    return curve(*points, closed=True)


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    """Part of an ellipse, in degrees clockwise from three o'clock."""
    angles = ((start + (end - start) * step / 24) * pi / 180 for step in range(25))
    return [(x + rx * cos(angle), y + ry * sin(angle)) for angle in angles]


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> list[Point]:
    radii = enumerate([outer, inner] * tips)
    return [(x + r * sin(n * pi / tips), y - r * cos(n * pi / tips)) for n, r in radii]


def placed(points: Sequence[Point], at: Point, size: float = 1, turn: float = 0) -> list[Point]:
    """A shape drawn around the origin: scaled, turned clockwise by degrees, and moved."""
    c, s = size * cos(turn * pi / 180), size * sin(turn * pi / 180)
    return [(at[0] + x * c - y * s, at[1] + x * s + y * c) for x, y in points]
