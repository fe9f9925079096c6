"""Tune Top oder Flop's weights by self-play: `python -m benchmarks.strength.tune PLAYERS`.

An evolution strategy. Each generation nudges the weights at random, plays every nudge and its
opposite against the present weights on the same deals, and moves toward the nudges that won.
"""

import argparse
from math import tanh
from random import Random
from statistics import fmean, pstdev

from bot.computer.top_oder_flop.dealer import Dealer
from bot.computer.top_oder_flop.engine import OVER, Table
from bot.computer.top_oder_flop.instinct import Instinct
from bot.computer.top_oder_flop.weights import CROWD, DUEL, Weights
from bot.games.top_oder_flop.rules import deal, shuffle

NUDGES, DEALS = 12, 60
NUDGE, STEP = 0.3, 0.4


def new_table(players: int, random: Random) -> Table:
    game = deal(players, {"unplayed": 0}, shuffle(players, random))
    return Dealer(game.seat_view(0)).deal(random)


def trial(challenger: Weights, holder: Weights, tables: list[Table]) -> float:
    """From -1 to 1: how a challenger does among holders, taking each seat in turn."""
    players = len(tables[0].hands)
    mine, theirs = Instinct(players, challenger), Instinct(players, holder)
    results = []
    for number, dealt in enumerate(tables):
        seat, table = number % players, dealt.copy()
        while table.turn != OVER:
            table.play(max((mine if table.turn == seat else theirs).gains(table))[1])
        scores = table.scores()
        results.append(tanh((scores.pop(seat) - max(scores)) / 12))
    return fmean(results)


def moved(weights: Weights, by: list[float], times: float) -> Weights:
    # A large weight moves further, and one near zero can still change its sign.
    return Weights(
        *(old + times * step * (0.3 + abs(old)) for old, step in zip(weights, by, strict=True))
    )


def improve(weights: Weights, players: int, random: Random) -> Weights:
    nudges = [[random.gauss(0, NUDGE) for _ in weights] for _ in range(NUDGES)]
    edges = []
    for nudge in nudges:
        tables = [new_table(players, random) for _ in range(DEALS)]
        forth, back = (trial(moved(weights, nudge, way), weights, tables) for way in (1, -1))
        edges.append(forth - back)
    toward = [
        fmean(step * edge for step, edge in zip(steps, edges, strict=True))
        for steps in zip(*nudges, strict=True)
    ]
    return moved(weights, toward, STEP / 2 / pstdev(edges, 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=range(2, 6))
    parser.add_argument("--generations", type=int, default=60)
    arguments = parser.parse_args()
    players, random = arguments.players, Random("tuning")
    history = [DUEL if players == 2 else CROWD]
    tables = [new_table(players, random) for _ in range(1000)]
    for generation in range(1, arguments.generations + 1):
        history.append(improve(history[-1], players, random))
        if generation % 10 == 0:
            # The mean of the latest generations is steadier than the last one.
            mean = Weights(*(round(fmean(each), 2) for each in zip(*history[-10:], strict=True)))
            print(f"{generation}: {trial(mean, history[0], tables):+.3f} {mean}", flush=True)


if __name__ == "__main__":
    main()
