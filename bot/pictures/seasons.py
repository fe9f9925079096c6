"""A season's pictures."""

from typing import NamedTuple

from bot.locales import Words
from bot.pictures._plain import plain
from bot.pictures.canvas import encode


class Step(NamedTuple):
    rank: int
    name: str
    score: int


def draw_podium(title: str, steps: tuple[Step, ...], say: Words, *, bananas: bool) -> bytes:
    return encode(plain(title, *steps))


def draw_rating_chart(lines: tuple[tuple[str, tuple[int, ...]], ...], say: Words) -> bytes:
    return encode(plain(*lines))
