"""A plain minimax on the rules themselves, to check two-player Top Banana's `hard` against."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from bot.computer import Level, choose
from bot.games.top_banana import TOP_BANANA
from bot.games.top_banana.mountain import Move
from bot.games.top_banana.rules import TopBanana, deal

SETUPS = [
    {"height": height, "foot": foot, "monkeys": monkeys}
    for height, foot, monkeys in product(range(8, 16), ("stop", "bounce"), ("reset", "stay"))
]


class Minimax:
    """For one mountain. A round is worth 1 if won, -1 if lost, and 0 if both end at the foot."""

    def __init__(self) -> None:
        self._known: dict[object, int] = {}

    def worth(self, state: TopBanana, move: Move) -> int:
        assert state.turn is not None
        after = state.play(move)
        if len(after.rounds) > len(state.rounds):
            bananas = after.rounds[-1].bananas
            return bananas[state.turn] - bananas[1 - state.turn]
        return -self.best(after)

    def best(self, state: TopBanana) -> int:
        key = identity(state)
        if key not in self._known:
            best, state = -1, replace(state, log=())
            for move in state.legal_moves():
                best = max(best, self.worth(state, move))
                if best == 1:
                    break
            self._known[key] = best
        return self._known[key]


def identity(state: TopBanana) -> object:
    return state.ledges, state.hands, state.turn, state.last_card


class Check(NamedTuple):
    gave_away: bool
    seconds: float


def check(options: Mapping[str, object], count: int, random: Random) -> Iterator[Check]:
    """`hard` in different positions from random games, each won, but not by every move."""
    minimax, seen = Minimax(), set()
    while True:
        state = deal(2, TOP_BANANA.settle(options))
        while state.turn is not None:
            moves = state.legal_moves()
            won = minimax.best(state) == 1 and identity(state) not in seen
            if won and any(minimax.worth(state, move) < 1 for move in moves):
                seen.add(identity(state))
                view, began = state.seat_view(state.turn), time.process_time()
                chosen = choose(TOP_BANANA.name, view, Level.HARD, random.getrandbits(32))
                seconds = time.process_time() - began
                yield Check(minimax.worth(state, Move.parse(chosen)) < 1, seconds)
                if len(seen) == count:
                    return
            state = state.play(random.choice(moves))
