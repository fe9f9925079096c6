"""From how a round of Top Banana ends to each monkey's chance of winning the game."""

from collections.abc import Sequence
from itertools import permutations
from operator import add
from statistics import fmean

from bot.computer.memo import Memo
from bot.games.game import rank
from bot.games.top_banana.mountain import FOOT
from bot.games.top_banana.rules import round_bananas
from bot.games.top_banana.views import Board

BEST_PRIZE = 2  # as many as first place has bananas, which is the scale that the search expects
BANANA = 0.01  # what a banana adds to a prize, to part endings with equal chances


def may_end(board: Board) -> bool:
    """Whether this round can be the last."""
    most = max(round_bananas(range(board.players)))
    return _is_over(board, board.round, [had + most for had in board.bananas])


def _is_over(board: Board, rounds: int, bananas: Sequence[int]) -> bool:
    return rounds == board.round_limit if board.round_limit else max(bananas) >= board.goal


class Odds:
    """For the round being played. In each later one, any monkey is as likely to win as another."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._later = Memo(self._before_round)
        paid = len([won for won in round_bananas(range(1, board.players + 1)) if won])
        self._endings = _endings(board.players, paid)
        # Now and then too few monkeys are off the foot for every banana to be won.
        rare = [ledges for some in range(paid) for ledges in _endings(board.players, some)]
        chances = [self.chances(ledges) for ledges in self._endings + rare]
        self._ranges: list[tuple[float, float]] = [
            (min(own), max(own) - min(own)) for own in zip(*chances, strict=True)
        ]

    def chances(self, ledges: Sequence[int]) -> tuple[float, ...]:
        """By seat, if this round ends on these ledges."""
        return self._after_round(self._board.round, self._board.bananas, ledges)

    def prizes(self, ledges: Sequence[int]) -> list[float]:
        """The same, stretched so that each monkey's worst ending is worth 0 and its best 2.

        A monkey whose chance this round cannot change plays for bananas.
        """
        return [
            BEST_PRIZE * (chance - worst) / spread + BANANA * won if spread else won
            for chance, won, (worst, spread) in zip(
                self.chances(ledges), round_bananas(ledges), self._ranges, strict=True
            )
        ]

    def chance_of(self, seat: int, prize: float) -> float:
        """The chance that a prize stands for."""
        worst, spread = self._ranges[seat]
        return worst + spread * min(1, prize / BEST_PRIZE)

    def _after_round(
        self, number: int, bananas: Sequence[int], ledges: Sequence[int]
    ) -> tuple[float, ...]:
        bananas = tuple(map(add, bananas, round_bananas(ledges)))
        if not _is_over(self._board, number, bananas):
            return self._later[number + 1, bananas]
        places = rank(list(zip(bananas, ledges, strict=True)))
        return tuple((place == 1) / places.count(1) for place in places)

    def _before_round(self, standing: tuple[int, tuple[int, ...]]) -> tuple[float, ...]:
        chances = [self._after_round(*standing, ledges) for ledges in self._endings]
        return tuple(map(fmean, zip(*chances, strict=True)))


def _endings(players: int, climbers: int) -> list[tuple[int, ...]]:
    """Every order in which so many monkeys can finish above the others."""
    return sorted(set(permutations([*range(1, climbers + 1), *[FOOT] * (players - climbers)])))
