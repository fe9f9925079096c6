"""`make bench`. Needs Linux, and a machine with nothing else to do. Exits with 1 on a miss."""

import argparse
import asyncio
import gc
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.speed import baseline, venue
from benchmarks.speed.load import Load, Players
from bot.games import GAMES
from tests.wire.players import answer
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn

BUSY_TABLES = 45
WARM_UP_LAPS = 5  # until every hand from the deal has been replaced
STARTS = 3


@dataclass
class Run:
    load: Load
    ready: float = 0

    @property
    def figures(self) -> dict[str, float]:
        load = self.load
        return {
            "p99 click to acknowledgement, ms": 1000 * quantiles(load.acknowledged, n=100)[-1],
            "p99 click to board, ms": 1000 * quantiles(load.shown, n=100)[-1],
            "mean click to board, ms": 1000 * mean(load.shown),
            "CPU per move, ms": 1000 * load.cpu / load.moves,
            "memory, MB": load.megabytes,
            "time until ready, ms": 1000 * self.ready,
        }


async def run(game: str, tables: int, rate: float, laps: int, picks: float | None = None) -> Run:
    """With `picks`, the baseline, which then asks for that many taps before each move."""
    with TemporaryDirectory() as folder:
        async with StandIn(limits=Limits.without_rates(), record=False) as discord:
            place = await venue.build(discord, Path(folder), game, busy=BUSY_TABLES, tables=tables)
            players = Players(discord, place)
            if picks is None:
                bot = BotProcess(discord, place.database_url)
            else:
                command = (sys.executable, baseline.__file__, folder, str(picks))
                bot = BotProcess(discord, place.database_url, command=command)
            async with bot:
                await players.seated()
                await asyncio.sleep(2)
                discord.limits = Limits()
                await players.play(bot.pid, rate=rate, laps=WARM_UP_LAPS)
                gc.collect()
                gc.disable()  # the stand-in's own pauses would count against the bot
                load = await players.play(bot.pid, rate=rate, laps=laps)
                gc.enable()
                starts = [
                    await restart(discord, bot, place) for _ in range(STARTS * (picks is None))
                ]
            assert not discord.violations, discord.violations
    return Run(load, median(starts or [0]))


async def restart(discord: StandIn, bot: BotProcess, place: venue.Venue) -> float:
    """Seconds from starting the process until it has answered a command from its database."""
    channel, people = next(iter(place.busy.values()))
    await bot.stop()
    began = time.monotonic()
    await bot.start()
    await answer(await people[0].slash(channel, "tables"))
    return time.monotonic() - began


def compare(title: str, one: Run, other: Run, limit: float, names: list[str]) -> bool:
    print(f"  {title}")
    ratios = [other.figures[name] / one.figures[name] for name in names]
    for name, ratio in zip(names, ratios, strict=True):
        verdict = "" if ratio <= limit else f"  MISSED: at most {limit}"
        before, after = one.figures[name], other.figures[name]
        print(f"    {name:34} {before:8.1f} {after:8.1f}   ×{ratio:.2f}{verdict}", flush=True)
    return max(ratios) <= limit


async def measure(game: str, rate: float, laps: int, scale: bool) -> bool:
    while True:
        ours = await run(game, 1000, rate, laps)
        picks = len(ours.load.acknowledged) / ours.load.moves - 1
        bare = await run(game, 1000, rate, laps, picks)
        if not bare.load.missed and bare.load.moves / bare.load.seconds > 0.9 * rate:
            break
        print(f"{game}: the baseline does not hold {rate:.1f} moves a second here", flush=True)
        rate *= 0.75
    load = ours.load
    print(
        f"{game}: {load.moves} moves at {load.moves / load.seconds:.1f} a second,"
        f" {load.counted_requests / load.moves:.2f} counted requests and {1 + picks:.2f} taps each,"
        f" {load.missed} acknowledgements missed"
    )
    names = list(ours.figures)
    met = compare("baseline, then the bot", bare, ours, 2, [*names[:2], names[3]])
    if scale:
        many = await run(game, 10_000, rate, laps)
        met &= compare("1,000, then 10,000 open tables", ours, many, 1.2, names[2:])
        met &= not many.load.missed
    return met and not load.missed


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--rate", type=float, default=15, help="moves a second")
    parser.add_argument("--laps", type=int, default=18, help="moves at each busy table, up to 18")
    parser.add_argument("--no-scale", action="store_true", help="leave out the 10,000 tables")
    options = parser.parse_args()
    met = [
        await measure(game, options.rate, options.laps, not options.no_scale)
        for game in options.games
    ]
    return 0 if all(met) else 1


sys.exit(asyncio.run(main()))
