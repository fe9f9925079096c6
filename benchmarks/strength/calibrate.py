"""Find the peer's best settings: `python -m benchmarks.strength.calibrate`.

Each setting moves in the same positions, and is charged what its move gives up against the best.
That tells settings apart far sooner than whole games do.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from benchmarks.strength import peer
from bot.computer import Level, choose
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import solve
from bot.computer.top_oder_flop.search import Search
from bot.games.game import Game
from bot.games.top_banana import TOP_BANANA
from bot.games.top_oder_flop import TOP_ODER_FLOP

POSITIONS = 120


def positions(game: Game, players: tuple[int, ...], moves: range) -> Iterator[Any]:
    for number in range(POSITIONS):
        random = Random(f"calibration {number}")
        seats = random.choice(players)
        views: list[Any] = []
        state = game.start(seats, deck=game.shuffle(seats, random))
        while state.turn is not None and len(views) < moves.stop:
            views.append(state.seat_view(state.turn))
            state = state.play(choose(game.name, views[-1], Level.NORMAL, random.getrandbits(32)))
        yield random.choice(views[moves.start :])


def solved_bananas(view: Any) -> dict[str, float]:
    return {str(move): worth for move, worth in solve(Race(view)).items()}


def searched_points(view: Any) -> dict[str, float]:
    results = Search(view, Random(0)).compare(view.legal_moves, 15_000, 4)
    return {
        str(move): fmean(playout.lead for playout in playouts)
        for move, *playouts in zip(view.legal_moves, *results, strict=True)
    }


def charge(
    settings: Mapping[str, Callable[[Any, int], str]],
    views: Iterator[Any],
    judge: Callable[[Any], dict[str, float]],
) -> None:
    losses: dict[str, list[float]] = {name: [] for name in settings}
    for seed, view in enumerate(views):
        worth = judge(view)
        for name, move in settings.items():
            losses[name].append(max(worth.values()) - worth[move(view, seed)])
    for name, lost in losses.items():
        print(f"  {name}: {fmean(lost):.3f} ± {stdev(lost) / sqrt(len(lost)):.3f}", flush=True)


def main() -> None:
    print("Top Banana, bananas given up a move, with the standard error")
    charge(
        {f"c={c}": partial(peer.climb, exploration=c) for c in (0.12, 0.25, 0.5, 1, 2, 4)},
        positions(TOP_BANANA, (4,), range(9, 12)),
        solved_bananas,
    )
    print("Top oder Flop, points given up a move, with the standard error")
    charge(
        {
            f"c={c} margin={margin}": partial(peer.invest, exploration=c, margin=margin)
            for c, margin in ((0.7, 0), (2, 0), (0.7, 0.5), (0.15, 1), (0.4, 1), (1, 1))
        },
        positions(TOP_ODER_FLOP, (2, 4), range(8, 70)),
        searched_points,
    )


if __name__ == "__main__":
    main()
