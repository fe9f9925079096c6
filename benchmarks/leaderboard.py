"""The leaderboard's queries over 100,000 and 1,000,000 results, among the same 5,000 players.

Run it with `python -m benchmarks.leaderboard`. It exits with 1 if the ratio is above 1.5.
"""

import asyncio
import sys
import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.speed.results import FIRST_USER, PLAYERS, add_results
from bot.seasons.leaderboards import Leaderboards
from db.engine import Database
from db.schema import ALL_TIME
from db.upkeep.migrate import migrate

SEASONS, REPEATS, MOST = 4, 60, 1.5
SIZES = (100_000, 1_000_000)
BOARDS: dict[str, dict[str, Any]] = {
    "this season": {},
    "all time, page 200": {"season": ALL_TIME, "page": 200},
    "one game, a past season": {"season": 1, "game": "top-oder-flop"},
    "by rating": {"by_rating": True},
}


async def build(folder: str, results: int) -> Database:
    database = Database(f"sqlite:///{folder}/{results}.db")
    await migrate(database.url)
    await add_results(database, 1, results, seasons=SEASONS)
    await database.scrub()
    return database


async def main() -> int:
    with TemporaryDirectory() as folder:
        databases = [await build(folder, size) for size in SIZES]
        print(f"{'median ms':26}{SIZES[0]:>10,}{SIZES[1]:>11,}")
        ratios = []
        for name, options in BOARDS.items():
            times: list[list[float]] = [[], []]
            for viewer in Random(2).sample(range(FIRST_USER, FIRST_USER + PLAYERS), REPEATS):
                for database, taken in zip(databases, times, strict=True):  # in turns, for fairness
                    began = time.perf_counter()
                    board = await Leaderboards(database).leaderboard(1, viewer, **options)
                    taken.append(1000 * (time.perf_counter() - began))
                    assert len(board.lines) == 10
            small, large = map(median, times)
            ratios.append(large / small)
            print(f"{name:26}{small:10.1f}{large:11.1f}   ×{ratios[-1]:.2f}")
        for database in databases:
            await database.close()
    return 0 if max(ratios) <= MOST else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
