"""`make bench`. Needs Linux, and a machine with nothing else to do. Exits with 1 on a miss."""

import argparse
import asyncio
import os
import sys
from contextlib import AsyncExitStack

import uvloop

from benchmarks.speed import report
from benchmarks.speed.bots import start_baseline, start_ours
from benchmarks.speed.venue import Size
from bot.games import GAMES

SMALL = Size(tables=1000, events=50, results=10_000)
LARGE = Size(*(10 * each for each in SMALL))
WARM_UP_LAPS = 5  # until each player has clicked their hand
LAPS = 8
STARTS = 2


async def run(game: str, rate: float, postgres_url: str | None) -> list[report.Row]:
    async with AsyncExitStack() as stack:
        small, large = [await start_ours(stack, game, size) for size in (SMALL, LARGE)]
        postgres = await start_ours(stack, game, SMALL, postgres_url) if postgres_url else None
        bare = await start_baseline(stack, game, small.venue.taps_per_move())
        # A lap each, so that a machine whose speed drifts treats them alike, and nobody is away.
        bots = [bot for bot in (bare, small, large, postgres) if bot]
        await asyncio.gather(*(bot.warm_up(rate, WARM_UP_LAPS) for bot in bots))
        for bot in bots * LAPS:
            await bot.play(rate)
        for bot in filter(None, [large, postgres]):
            await bot.play_under_abuse(rate, LAPS)
            await bot.process.stop()  # with whatever it still had to do for the abuser
        for bot in [small, large] * STARTS:
            await bot.restart()
    return list(report.rows(bare, small, large, postgres))


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--rate", type=float, default=8, help="moves a second")
    parser.add_argument("--long", action="store_true", help="the median of three runs, not one")
    options, met = parser.parse_args(), True
    for game in options.games:
        runs = []
        for number in range(3 if options.long else 1):
            runs.append(await run(game, options.rate, os.environ.get("TEST_POSTGRES_URL")))
            print(f"{game}: run {number + 1} is done", flush=True)
        met &= report.show(runs)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(uvloop.run(main()))
