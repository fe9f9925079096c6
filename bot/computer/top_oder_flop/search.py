"""Looking ahead: promising moves are played on by instinct, in many deals of the unseen cards."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil, log2
from random import Random
from typing import NamedTuple

from bot.computer.top_oder_flop.dealer import Dealer
from bot.computer.top_oder_flop.engine import OVER, Action, Table, action_of
from bot.computer.top_oder_flop.instinct import Instinct
from bot.games.top_oder_flop.moves import Move
from bot.games.top_oder_flop.sayings import Promise
from bot.games.top_oder_flop.views import Hand

DEAL_COST = 4  # a deal takes about as long as this many moves
CONSOLATION = 0.004  # what a point of lead adds to a game that is not won; a win is worth 1


class Effort(NamedTuple):
    """How much a search may do."""

    candidates: int
    moves: int  # how many to play in all
    depth: int  # how many to play after the candidate, before judging


class Playout(NamedTuple):
    """Where one move led in one deal, and what that means for the seat that made it."""

    table: Table
    moves: int  # how many were played, with the first
    chance: float  # of winning the game
    lead: float  # in points, over the best rival

    @property
    def worth(self) -> float:
        """The chance of winning. The lead parts moves that do equally, and never beats a win."""
        return self.chance + (1 - self.chance) * self.lead * CONSOLATION


class Search:
    """One seat's look at one position."""

    def __init__(self, hand: Hand, random: Random, among: Collection[Move] = ()) -> None:
        """It considers the moves `among`, or else all."""
        self._seat, self._random = hand.seat, random
        self._dealer = Dealer(hand)
        self._instinct = Instinct(hand.public.players)
        self._moves = {action_of(move): move for move in among or hand.legal_moves}
        # Instinct reads only what the mover knows, so any deal will do for it.
        self._table = self._dealer.deal(random)

    def instincts(self) -> dict[Move, float]:
        gains = self._instinct.gains(self._table)
        return {self._moves[each]: round(gain, 6) for gain, each in gains if each in self._moves}

    def candidates(self, count: int) -> list[Move]:
        """Instinct's favourites, and its best ways to end the game, whose worth it cannot see."""
        gains = self.instincts()
        moves = self._random.sample(list(gains), len(gains))
        moves.sort(key=gains.__getitem__, reverse=True)
        moves = moves[:count] + [move for move in moves[count:] if self.ends_game(move)][:2]
        # The first of equals is chosen, and a win now is safer than one that is foreseen.
        return sorted(moves, key=self.ends_game, reverse=True)

    def best(self, effort: Effort) -> Move:
        """Try the candidates, drop the worse half, and so on until one is left."""
        totals = dict.fromkeys(self.candidates(effort.candidates), 0.0)
        heats = ceil(log2(len(totals)))
        for _ in range(heats):
            for playouts in self.compare(list(totals), effort.moves // heats, effort.depth):
                for move, playout in zip(totals, playouts, strict=True):
                    totals[move] += playout.worth
            ranking = sorted(totals, key=totals.__getitem__, reverse=True)
            totals = {move: totals[move] for move in ranking[: ceil(len(ranking) / 2)]}
        return next(iter(totals))

    def compare(self, moves: Sequence[Move], work: int, depth: int) -> list[list[Playout]]:
        """For each deal, how each move fares. All meet the same deals, so luck mostly cancels."""
        actions = [action_of(move) for move in moves]
        results = []
        while work > 0:
            deal = self._dealer.deal(self._random)
            results.append([self._play_out(deal.copy(), action, depth) for action in actions])
            work -= DEAL_COST + sum(playout.moves for playout in results[-1])
        return results

    def gains_from(self, bound: Mapping[int, Promise], effort: Effort) -> list[float]:
        """For each deal, what I gain if these seats' next moves keep these promises."""
        gains, work = [], effort.moves
        while work > 0:
            deal = self._dealer.deal(self._random)
            table = deal.copy()
            kept = self._play_on(table, self._keep_word(table, bound), effort.depth)
            free = self._play_on(deal, 0, effort.depth)
            gains.append(kept.worth - free.worth)
            work -= DEAL_COST + kept.moves + free.moves
        return gains

    def ends_game(self, move: Move) -> bool:
        table = self._table.copy()
        table.play(action_of(move))
        return table.turn == OVER

    def _play_out(self, table: Table, action: Action, depth: int) -> Playout:
        table.play(action)
        return self._play_on(table, 1, depth)

    def _keep_word(self, table: Table, bound: Mapping[int, Promise]) -> int:
        """Play until each has moved, or one can't keep theirs. Returns how many moves that took."""
        owed, played = dict(bound), 0
        while owed and table.turn != OVER and played < len(table.hands):
            gains = self._instinct.gains(table)
            if promise := owed.pop(table.turn, None):
                if keeping := [each for each in gains if table.keeps(each[1], promise)]:
                    gains = keeping
                else:
                    owed.clear()
            table.play(max(gains)[1])
            played += 1
        return played

    def _play_on(self, table: Table, played: int, depth: int) -> Playout:
        while played <= depth and table.turn != OVER:
            table.play(max(self._instinct.gains(table))[1])
            played += 1
        over = table.turn == OVER
        points: Sequence[float] = table.scores() if over else self._instinct.forecast(table)
        mine = points[self._seat]
        lead = mine - max(each for seat, each in enumerate(points) if seat != self._seat)
        if over:
            return Playout(table, played, (lead >= 0) / points.count(mine), lead)
        return Playout(table, played, self._instinct.chance(table, points, self._seat), lead)
