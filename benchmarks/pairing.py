"""Repeat meetings beside seating by lot, and the time to seat a game.

Run it with `python -m benchmarks.pairing`. It exits with 1 if any seating takes a second.
"""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice
from random import Random
from statistics import mean, median

from bot.events.evening.pairing import Entrant, Played, pair, table_sizes
from bot.events.scoring import standings

Seating = Callable[[Sequence[Entrant], Sequence[Played], int, int, int], Played]

# People, the size of a table, games, and how many such events are played.
EVENTS = (
    (8, 2, 7, 10),
    (14, 4, 3, 10),
    (14, 5, 3, 10),
    (16, 4, 5, 10),
    (20, 4, 3, 10),
    (20, 4, 5, 10),
    (50, 4, 9, 3),
    (200, 4, 3, 3),
    (200, 5, 9, 2),
)


def by_lot(
    entrants: Sequence[Entrant], history: Sequence[Played], size: int, seed: int, games: int
) -> Played:
    ids = iter(Random(f"{seed}:{len(history)}").sample([e.id for e in entrants], len(entrants)))
    return Played(
        tuple(tuple(islice(ids, seats)) for seats in table_sizes(len(entrants), size)), ()
    )


def event(
    seat: Seating, people: int, size: int, games: int, seed: int
) -> Iterator[tuple[Played, float]]:
    """Each game's seating and the processor time it took. Places are drawn by lot."""
    random = Random(seed)
    points = dict.fromkeys(range(people), Fraction())
    history: list[Played] = []
    results = []
    for _ in range(games):
        began = time.process_time()
        game = seat([Entrant(*item) for item in points.items()], history, size, seed, games)
        yield game, time.process_time() - began
        history.append(game)
        orders = [random.sample(table, len(table)) for table in game.tables]
        results.append([{id: place for place, id in enumerate(order, 1)} for order in orders])
        lines = standings(results, [game.sat_out for game in history], points)
        points = {line.id: line.points for line in lines}


def repeats(history: Sequence[Played]) -> int:
    """Each meeting of two people after their first."""
    pairs = [frozenset(two) for game in history for t in game.tables for two in combinations(t, 2)]
    return len(pairs) - len(set(pairs))


def measure(
    seat: Seating, people: int, size: int, games: int, runs: int
) -> tuple[float, list[float]]:
    """The mean of the events' repeats, and the times of all games but the easy first ones."""
    events = [list(event(seat, people, size, games, seed)) for seed in range(runs)]
    return (
        mean(repeats([game for game, _ in played]) for played in events),
        [seconds for played in events for _, seconds in played[1:]],
    )


def main() -> int:
    print("| people | size | games | events | repeats | by lot | median ms | slowest ms |")
    print("|---:" * 8 + "|")
    slowest = 0.0
    for shape in EVENTS:
        ours, times = measure(pair, *shape)
        theirs, _ = measure(by_lot, *shape)
        figures = [
            f"{ours:.1f}",
            f"{theirs:.1f}",
            *(f"{f(times) * 1000:.0f}" for f in (median, max)),
        ]
        print(f"| {' | '.join(map(str, [*shape, *figures]))} |")
        slowest = max(slowest, *times)
    return int(slowest >= 1)


if __name__ == "__main__":
    sys.exit(main())
