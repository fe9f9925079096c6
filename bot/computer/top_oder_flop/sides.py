"""Every side that a film can have, numbered, with tables of what each move makes of it."""

from itertools import combinations_with_replacement
from typing import NamedTuple

from bot.games.top_oder_flop.films import SIDE_SIZE, Side
from bot.games.top_oder_flop.moves import Marker

VALUES = range(1, 6)
MARKERS = tuple(Marker)


class Shape(NamedTuple):
    """All that matters about a side."""

    values: tuple[int, ...]  # lowest first
    marker: Marker | None

    @property
    def stopped(self) -> bool:
        return self.marker is Marker.STOP

    @property
    def factor(self) -> int:
        return 2 if self.marker is Marker.DOUBLE else 1

    @property
    def room(self) -> int:
        return 0 if self.stopped else SIDE_SIZE - len(self.values)


SHAPES = [
    Shape(values, marker)
    for size in range(SIDE_SIZE + 1)
    for values in combinations_with_replacement(VALUES, size)
    for marker in (None, *MARKERS)
]
_NUMBERS = {shape: number for number, shape in enumerate(SHAPES)}


def number_of(side: Side) -> int:
    return _NUMBERS[Shape(tuple(sorted(card.value for card in side.cards)), side.marker)]


def _joined(shape: Shape) -> dict[int, int]:
    return {
        value: _NUMBERS[Shape(tuple(sorted((*shape.values, value))[-SIDE_SIZE:]), shape.marker)]
        for value in VALUES
        if shape.room or (not shape.stopped and value > shape.values[0])
    }


def _left(shape: Shape) -> dict[int, int]:
    return {
        value: _NUMBERS[Shape(shape.values[:at] + shape.values[at + 1 :], shape.marker)]
        for at, value in enumerate(shape.values)
        if not shape.stopped
    }


def _marked(shape: Shape) -> dict[int, int]:
    return {
        kind: _NUMBERS[Shape(shape.values, marker)]
        for kind, marker in enumerate(MARKERS)
        if not shape.marker
    }


# By a side's number.
TOTAL = [sum(shape.values) * shape.factor for shape in SHAPES]
ROOM = [shape.room for shape in SHAPES]
REPLACED = [shape.values[0] if len(shape.values) == SIDE_SIZE else 0 for shape in SHAPES]
# The side once a value has joined it, a value has left it, or a kind of marker is on it.
# What the side forbids has no key.
JOINED = [_joined(shape) for shape in SHAPES]
LEFT = [_left(shape) for shape in SHAPES]
MARKED = [_marked(shape) for shape in SHAPES]
