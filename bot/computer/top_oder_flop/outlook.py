"""The evaluation: what a film may come to, and how much of that falls to a seat.

A film's outlook is an upside and a downside. They are kept apart because players crowd into a hit
and slip out of a flop, so the same shares give a seat different stakes in the two.
"""

import math
from functools import cache, lru_cache, partial

from bot.computer.top_oder_flop.engine import CARDS
from bot.computer.top_oder_flop.sides import ROOM, SHAPES, TOTAL, Shape
from bot.computer.top_oder_flop.weights import Weights
from bot.games.top_oder_flop.cards import ANY, CHANGE_SHARE, DOWN, UP

HORIZON = 5  # with this many turns each to come, the end is out of sight
NOBODY = -99  # the share of a rival that doesn't exist
SIDES = len(SHAPES)

Pair = tuple[float, float]  # for the upside, and for the downside


class Outlook:
    """How things look with about `turns` turns each to come."""

    def __init__(self, weights: Weights, players: int, turns: int) -> None:
        self._weights, self._players = weights, players
        self._doubt = doubt = math.pow(turns / HORIZON, abs(weights.fading))
        # By `top * SIDES + flop`.
        self.films = lru_cache(maxsize=2048)(self._film)
        # By the two largest rival shares, then by my share.
        self.stakes = lru_cache(maxsize=128)(lambda rivals: cache(partial(self._stake, *rivals)))
        changes = {UP: weights.one_way, DOWN: weights.way_out, ANY: weights.either_way}
        self.quality = [doubt * changes.get(card, weights.pip * (card.value - 3)) for card in CARDS]
        self.card = doubt * weights.card
        self.marker = doubt * weights.marker
        self.hurry = weights.hurry

    def _film(self, sides: int) -> Pair:
        top, flop = divmod(sides, SIDES)
        value: float = TOTAL[top] - TOTAL[flop]
        swing = 0.0
        if ROOM[top] or ROOM[flop]:
            weights, doubt, shapes = self._weights, self._doubt, (SHAPES[top], SHAPES[flop])
            if not any(shape.stopped for shape in shapes):
                value *= 1 - doubt * (1 - weights.kept)
            value += doubt * (weights.hope + self._growth(shapes[0]) - self._growth(shapes[1]))
            swing = doubt * sum(map(self._swing, shapes))
        upside = (value + math.hypot(value, swing)) / 2
        return upside, value - upside

    def _growth(self, side: Shape) -> float:
        if side.room or side.stopped:
            return side.factor * side.room * self._weights.filling
        return side.factor * (5 - side.values[0]) * self._weights.topping

    def _swing(self, side: Shape) -> float:
        if side.stopped:
            return 0
        weights = self._weights
        unmarked = 0 if side.marker else weights.swing_unmarked
        return side.factor * (weights.swing + side.room * weights.swing_room) + unmarked

    def _stake(self, first: int, second: int, mine: int) -> Pair:
        """What a point of upside, and one of downside, gains me on the average rival."""
        rivalry = self._weights.rivalry / (self._players - 1)
        hit, flop = (
            self._part(mine, (first, second), hit)
            - rivalry * self._part(first, (mine, second), hit)
            - rivalry * self._part(second, (mine, first), hit)
            for hit in (True, False)
        )
        return hit, flop

    def _part(self, share: int, others: tuple[int, int], hit: bool) -> float:
        """The part of a film's value that a share takes: half is lost for each share ahead."""
        blur = 0.1 + self._doubt * abs(self._weights.blur_hit if hit else self._weights.blur_flop)
        ahead = sum(
            self._counts(other, hit) * (1 + math.tanh((other - share) / (2 * blur))) / 2
            for other in others
        )
        return self._counts(share, hit) * (1 - ahead / 2)

    def _counts(self, share: int, hit: bool) -> float:
        """The chance that a share is above zero in the end."""
        weights, doubt = self._weights, self._doubt
        if share <= 0:
            return doubt * weights.joining / (1 - share) if hit and share != NOBODY else 0
        if hit or share > 2 * CHANGE_SHARE:
            return 1
        return 1 - doubt * (weights.escaping if share <= CHANGE_SHARE else weights.escaping_twice)


def two_largest(shares: list[int], without: int) -> tuple[int, int]:
    rivals = shares[:]
    rivals[without] = NOBODY
    rivals.sort()
    return rivals[-1], rivals[-2]


@lru_cache(maxsize=2)  # each grows to about 5 MB
def outlooks(weights: Weights, players: int) -> list[Outlook]:
    """By the number of turns to come."""
    return [Outlook(weights, players, turns) for turns in range(HORIZON + 1)]
