"""The leaderboard's queries over 100,000 and 1,000,000 results, among the same 5,000 players.

Run it with `python -m benchmarks.leaderboard`. It exits with 1 if the ratio is above 1.5.
"""

import asyncio
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import create_engine, insert

from bot.games import GAMES
from bot.seasons.leaderboards import Leaderboards
from db import ledger
from db.engine import Database
from db.migrate import migrate
from db.schema import ALL_TIME, Member, Rating, Season, Server, Table

PLAYERS, SEASONS, REPEATS, MOST = 5000, 4, 60, 1.5
SIZES = (100_000, 1_000_000)
WHEN = "2026-01-01 00:00:00.000000"
BOARDS: dict[str, dict[str, Any]] = {
    "this season": {},
    "all time, page 200": {"season": ALL_TIME, "page": 200},
    "one game, a past season": {"season": 1, "game": "top-oder-flop"},
    "by rating": {"by_rating": True},
}


def fill(file: Path, results: int) -> None:
    """MoveRow-up two-player results, spread evenly over the seasons. Ratings are made up too."""
    random, games, now = Random(1), list(GAMES), datetime(2026, 1, 1, tzinfo=UTC)
    players = range(1, PLAYERS + 1)
    table = {"server_id": 1, "channel_id": 1, "options": "{}", "seed": 0, "pace": "normal"}
    table |= {"source": "play", "status": "over", "opened_at": now, "waiting_since": now}
    skill = {"server_id": 1, "mu": 25, "sigma": 2, "games": 10}
    with create_engine(f"sqlite:///{file}").begin() as connection:
        connection.execute(insert(Server), [{"id": 1}])
        connection.execute(
            insert(Member),
            [{"server_id": 1, "user_id": each, "name": f"P{each}"} for each in players],
        )
        connection.execute(
            insert(Season),
            [{"server_id": 1, "number": n + 1, "began_at": now} for n in range(SEASONS)],
        )
        connection.execute(
            insert(Rating),
            [
                skill | {"game": game, "member_id": each, "points": round(random.gauss(1000, 200))}
                for game in games
                for each in players
            ],
        )
        connection.execute(
            insert(Table), [table | {"game": games[n % 2]} for n in range(results // 2)]
        )
        connection.exec_driver_sql(
            "INSERT INTO results (server_id, table_id, member_id, season_id, game, place, bananas,"
            f" rated, ended_at) VALUES (1, ?, ?, ?, ?, ?, ?, 1, '{WHEN}')",
            [
                (
                    n + 1,
                    member,
                    1 + 2 * n * SEASONS // results,
                    games[n % 2],
                    place,
                    3 * (place == 1),
                )
                for n in range(results // 2)
                for place, member in enumerate(random.sample(players, 2), start=1)
            ],
        )


async def build(folder: str, results: int) -> Database:
    database = Database(f"sqlite:///{folder}/{results}.db")
    await migrate(database.url)
    fill(Path(folder) / f"{results}.db", results)
    async with database.writing() as session:
        await ledger.sum_up_again(session, 1)
    await database.scrub()
    return database


async def main() -> int:
    with TemporaryDirectory() as folder:
        databases = [await build(folder, size) for size in SIZES]
        print(f"{'median ms':26}{SIZES[0]:>10,}{SIZES[1]:>11,}")
        ratios = []
        for name, options in BOARDS.items():
            times: list[list[float]] = [[], []]
            for viewer in Random(2).sample(range(1, PLAYERS + 1), REPEATS):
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
