"""From how a round of Top Banana ends to each monkey's chance of winning the game.

In every later round, one monkey is taken to be as good as another.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from operator import add
from statistics import fmean
from typing import NamedTuple

from bot.games.game import rank
from bot.games.top_banana.mountain import FOOT
from bot.games.top_banana.rules import round_bananas
from bot.games.top_banana.views import Board

BEST_PRIZE = 2  # the bananas for first place, which is the scale that the search expects
BANANA = 0.01  # what a banana adds to a prize, to part endings with equal chances


class Standing(NamedTuple):
    """A game between two rounds."""

    bananas: tuple[int, ...]
    goal: int
    rounds_left: int | None  # None if the goal ends the game

    @classmethod
    def before_round(cls, board: Board) -> "Standing":
        rounds_left = board.round_limit and board.round_limit - board.round + 1
        return cls(board.bananas, board.goal, rounds_left)

    @property
    def over(self) -> bool:
        return max(self.bananas) >= self.goal if self.rounds_left is None else not self.rounds_left

    def after(self, ledges: Sequence[int]) -> "Standing":
        bananas = tuple(map(add, self.bananas, round_bananas(ledges)))
        return Standing(bananas, self.goal, self.rounds_left and self.rounds_left - 1)

    def chances(self, ledges: Sequence[int]) -> tuple[float, ...]:
        """By seat, if the next round ends on these ledges."""
        after = self.after(ledges)
        if after.over:
            places = rank(list(zip(after.bananas, ledges, strict=True)))
            return tuple((place == 1) / places.count(1) for place in places)
        by_bananas = _chances_by_bananas(after._replace(bananas=tuple(sorted(after.bananas))))
        return tuple(by_bananas[bananas] for bananas in after.bananas)


def may_end(board: Board) -> bool:
    """Whether the round being played can be the last."""
    standing = Standing.before_round(board)
    return any(standing.after(ledges).over for ledges in _endings(board.players))


class Odds:
    """For the round being played."""

    def __init__(self, board: Board) -> None:
        self.chances = Standing.before_round(board).chances
        chances = [
            self.chances(ledges)
            for at_foot in range(board.players + 1)
            for ledges in _endings(board.players, at_foot)
        ]
        self._ranges: list[tuple[float, float]] = [
            (min(own), max(own) - min(own)) for own in zip(*chances, strict=True)
        ]
        self._prizes_by_order = cache(self._prizes)

    def prizes(self, ledges: Sequence[int]) -> list[float]:
        """The chances, stretched so that each monkey's worst ending is worth 0 and its best 2.

        A monkey whose chance this round cannot change plays for bananas.
        """
        heights = sorted({FOOT, *ledges})
        return self._prizes_by_order(tuple(map(heights.index, ledges)))

    def chance_of(self, seat: int, prize: float) -> float:
        """The chance that a prize stands for."""
        worst, spread = self._ranges[seat]
        return worst + spread * min(1, prize / BEST_PRIZE)

    def _prizes(self, ledges: Sequence[int]) -> list[float]:
        return [
            BEST_PRIZE * (chance - worst) / spread + BANANA * won if spread else won
            for chance, won, (worst, spread) in zip(
                self.chances(ledges), round_bananas(ledges), self._ranges, strict=True
            )
        ]


@cache
def _chances_by_bananas(standing: Standing) -> dict[int, float]:
    chances = [standing.chances(ledges) for ledges in _endings(len(standing.bananas))]
    return {bananas: fmean(own) for bananas, *own in zip(standing.bananas, *chances, strict=True)}


@cache
def _endings(players: int, at_foot: int = 0) -> set[tuple[int, ...]]:
    """Every order in which a round can end."""
    return set(permutations([FOOT] * at_foot + list(range(1, players - at_foot + 1))))
