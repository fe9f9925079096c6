"""A season's podium, and a player's rating over time."""

from itertools import count
from typing import NamedTuple

from PIL import Image

from bot.pictures.canvas import WIDTH, Point, encode, row, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import figure, legible, text
from bot.pictures.palette import CREAM, GOLD, INK, WHITE, mix
from bot.pictures.pen import Pen, star
from bot.pictures.sprites import kept
from bot.pictures.tokens import METALS, banana, on_plate, paint_confetti, paint_rays
from bot.pictures.top_banana import jungle
from bot.pictures.top_banana.monkeys import monkey

_HEIGHT, _FLOOR = 520, 502
_BLOCK = 236
_BLOCK_HEIGHTS = {1: 208, 2: 176, 3: 144}
_PLACES = {1: (400,), 2: (280, 520), 3: (400, 160, 640)}  # the best in the middle, by steps
_MASCOTS = ("yellow", "blue", "red")

_CHART = (640, 260)
_LINE_COLOURS = ("#e07000", "#2a6fdb")


class Step(NamedTuple):
    """One place on a podium."""

    rank: int
    name: str
    score: int


def draw_podium(title: str, steps: tuple[Step, ...], say: Captions, bananas: bool = False) -> bytes:
    """Up to three steps, the best first. Without `bananas` the scores are skill ratings."""
    picture = _arena(festive=bool(steps)).copy()
    heading = text(legible(title, say("picture-season")), 40, width=720)
    stamp(picture, on_plate(heading, 64, CREAM), (WIDTH / 2, 14), "mt")
    if not steps:
        for rank, x in enumerate(_PLACES[3], 1):
            stamp(picture, _block(rank), (x, _FLOOR), "mb")
        hint = text(say("picture-nobody-yet"), 30, width=720)
        stamp(picture, on_plate(hint, 54, WHITE), (WIDTH / 2, 200))
    for step, x, mascot in zip(steps, _PLACES.get(len(steps), ()), _MASCOTS, strict=False):
        block, first = _block(step.rank), step.rank == 1
        top = _FLOOR - block.height
        stamp(picture, block, (x, _FLOOR), "mb")
        stamp(picture, monkey(mascot, 1.85, cheering=first, crowned=first), (x, top + 12), "mb")
        name = text(legible(step.name, say("picture-someone")), 34, width=_BLOCK - 24)
        stamp(picture, name, (x, (top + _FLOOR) / 2 - 20))
        score = text(figure(step.score), 32, width=104)
        stamp(picture, row(score, banana(38) if bananas else _star(), gap=3), (x + 34, _FLOOR - 40))
    return encode(picture)


@kept
def _arena(*, festive: bool) -> Image.Image:
    pen = Pen(WIDTH, _HEIGHT, ground=jungle.GRASS, fineness=2, smooth=True)
    jungle.paint_sky(pen, 440)
    paint_rays(pen, (WIDTH / 2, 230), "#ffffff38")
    jungle.paint_hills(pen, 270, 460)
    jungle.paint_palm(pen, (14, 450), (44, 150), 1.3)
    jungle.paint_palm(pen, (790, 450), (756, 160), 1.3)
    jungle.paint_ground(pen, 440, _HEIGHT)
    if festive:
        paint_confetti(pen, WIDTH, 330, 70)
    return pen.finish()


@kept
def _block(rank: int) -> Image.Image:
    metal, height = METALS.get(rank, CREAM), _BLOCK_HEIGHTS.get(rank, _BLOCK_HEIGHTS[3])
    pen = Pen(_BLOCK, height, smooth=True)
    pen.box((6, 12, _BLOCK - 6, height - 3), 8, metal, 3)
    pen.box((6, 12, _BLOCK - 6, 28), 0, mix(metal, INK, 0.14))
    pen.box((3, 3, _BLOCK - 3, 18), 6, mix(metal, WHITE, 0.5), 3)
    pen.box((76, height - 63, _BLOCK - 14, height - 17), 14, mix(metal, WHITE, 0.7))
    block = pen.finish()
    stamp(block, text(str(rank), 58, WHITE, width=62, edge=4), (42, height - 40))
    return block


@kept
def _star() -> Image.Image:
    pen = Pen(34, 34, smooth=True)
    pen.shape(star(17, 18, 14, 6.6), GOLD, 2)
    return pen.finish()


def draw_rating_chart(lines: tuple[tuple[str, tuple[int, ...]], ...], say: Captions) -> bytes:
    """One or two labelled series of ratings, oldest first. Each spans the whole width."""
    width, height = _CHART
    left, top, right, bottom = 80, 66, width - 26, height - 22
    ratings = [rating for _, series in lines for rating in series] or [0]
    ticks = _ticks(min(ratings), max(ratings))

    def level(rating: int) -> float:
        return bottom - (bottom - top) * (rating - ticks[0]) / (ticks[-1] - ticks[0])

    pen = Pen(width, height, ground=CREAM, fineness=2, smooth=True)
    for tick in ticks:
        pen.line([(left, level(tick)), (right, level(tick))], 2, "#e4d5b0")
    for number, (_, series) in enumerate(lines):
        stride = (right - left - 12) / max(1, len(series) - 1)
        points = [(right - stride * ago, level(rating)) for ago, rating in enumerate(series[::-1])]
        pen.line(points, 5, _LINE_COLOURS[number], 1.5, CREAM)
        for point in points[1:] if len(series) <= 20 else ():
            _paint_point(pen, point, 5.5, number)
        for point in points[:1]:
            _paint_point(pen, point, 9, number)
    picture = pen.finish()
    for tick in ticks:
        label = text(figure(tick), 21, "#7d6a4c", width=left - 12)
        stamp(picture, label, (left - 8, level(tick)), "rm")
    keys = [_key(number, label, series, say) for number, (label, series) in enumerate(lines)]
    if keys:
        stamp(picture, row(*keys, gap=22), (width / 2, 28))
    return encode(picture)


def _ticks(low: int, high: int) -> range:
    """Two to five round numbers that span the ratings.

    >>> list(_ticks(1480, 1615)), list(_ticks(20, 20))
    ([1450, 1500, 1550, 1600, 1650], [19, 20, 21])
    """
    if low == high:
        low, high = low - 1, high + 1
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    spans = (range(low // gap * gap, high + gap, gap) for gap in gaps)
    return next(span for span in spans if len(span) <= 5)


def _paint_point(pen: Pen, at: Point, size: float, number: int) -> None:
    """Dots for one series and diamonds for the other, for eyes that confuse the colours."""
    if number:
        pen.shape(star(*at, size * 1.3, size * 0.92, 4), _LINE_COLOURS[number], 1.5, CREAM)
    else:
        pen.dot(*at, size, _LINE_COLOURS[number], 1.5, CREAM)


def _key(number: int, label: str, series: tuple[int, ...], say: Captions) -> Image.Image:
    pen = Pen(28, 28, smooth=True)
    _paint_point(pen, (14, 14), 9, number)
    name = text(legible(label, say("picture-rating")), 24, width=180)
    latest = [text(figure(rating), 26, _LINE_COLOURS[number], width=76) for rating in series[-1:]]
    return row(pen.finish(), name, *latest)
