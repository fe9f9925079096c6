"""Looking ahead: promising moves are played on by instinct, in many deals of the unseen cards."""

from collections.abc import Callable, Sequence
from math import ceil, log2, tanh
from random import Random
from typing import NamedTuple

from bot.computer.top_oder_flop.dealer import Dealer
from bot.computer.top_oder_flop.engine import OVER, Action, Table, action_of
from bot.computer.top_oder_flop.instinct import Instinct
from bot.games.top_oder_flop.moves import Move
from bot.games.top_oder_flop.views import Hand

# From the seat's lead in points, and whether that is final, to what the seat makes of it.
Aim = Callable[[float, bool], float]
DEAL_COST = 4  # a deal takes about as long as this many moves


class Effort(NamedTuple):
    candidates: int
    moves: int  # how many to play in all
    depth: int  # how many to play after the candidate, before judging


def winning(lead: float, over: bool) -> float:
    """Mostly the chance of first place, so a leader plays safe and a straggler takes risks."""
    return tanh(lead / (3 if over else 10)) + lead / 100


def points(lead: float, over: bool) -> float:
    return lead


class Search:
    def __init__(self, hand: Hand, random: Random) -> None:
        self._seat, self._random = hand.seat, random
        self._dealer = Dealer(hand)
        self._instinct = Instinct(hand.public.players)
        self._moves = {action_of(move): move for move in hand.legal_moves}
        # Instinct reads only what the mover knows, so any deal will do for it.
        self._table = self._dealer.deal(random)

    def instincts(self) -> dict[Move, float]:
        gains = self._instinct.gains(self._table)
        return {self._moves[action]: round(gain, 6) for gain, action in gains}

    def candidates(self, count: int) -> list[Move]:
        """Instinct's favourites, and its best way to end the game, whose worth it cannot see."""
        gains = self.instincts()
        moves = self._random.sample(list(gains), len(gains))
        moves.sort(key=gains.__getitem__, reverse=True)
        return moves[:count] + [move for move in moves[count:] if self._ends_game(move)][:2]

    def best(self, effort: Effort, aim: Aim = winning) -> Move:
        """Try the candidates, drop the worse half, and so on until one is left."""
        totals = dict.fromkeys(self.candidates(effort.candidates), 0.0)
        heats = ceil(log2(len(totals)))
        for _ in range(heats):
            tried = self.compare(list(totals), effort.moves // heats, effort.depth, aim)
            for results in tried:
                for move, result in zip(totals, results, strict=True):
                    totals[move] += result
            ranking = sorted(totals, key=totals.__getitem__, reverse=True)
            totals = {move: totals[move] for move in ranking[: ceil(len(ranking) / 2)]}
        return next(iter(totals))

    def compare(self, moves: Sequence[Move], work: int, depth: int, aim: Aim) -> list[list[float]]:
        """For each deal, how each move fares. All meet the same deals, so luck mostly cancels."""
        actions = [action_of(move) for move in moves]
        results = []
        while work > 0:
            deal = self._dealer.deal(self._random)
            playouts = [self._play_out(deal.copy(), action, depth, aim) for action in actions]
            results.append([result for result, _ in playouts])
            work -= DEAL_COST + sum(played for _, played in playouts)
        return results

    def _play_out(self, table: Table, action: Action, depth: int, aim: Aim) -> tuple[float, int]:
        table.play(action)
        played = 1
        while played <= depth and table.turn != OVER:
            table.play(max(self._instinct.gains(table))[1])
            played += 1
        over = table.turn == OVER
        scores = list(table.scores() if over else self._instinct.forecast(table))
        mine = scores.pop(self._seat)
        return aim(mine - max(scores), over), played

    def _ends_game(self, move: Move) -> bool:
        table = self._table.copy()
        table.play(action_of(move))
        return table.turn == OVER
