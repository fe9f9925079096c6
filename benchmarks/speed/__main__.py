"""`make bench`. Needs Linux, and a machine with nothing else to do. Exits with 1 on a miss."""

import argparse
import gc
import sys
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.speed import baseline, venue
from benchmarks.speed.load import Load, Players
from bot.games import GAMES
from tests.wire.players import answer
from tests.wire.process import INSTALLED, BotProcess
from tests.wire.standin import Limits, StandIn

BUSY_TABLES = 45
WARM_UP_LAPS = 5  # until every hand from the deal has been replaced
WARM_UP_RATE = 20
LAPS_A_TURN = 3
STARTS = 7


@dataclass
class Run:
    """One bot, with a stand-in and players of its own."""

    discord: StandIn
    place: venue.Venue
    players: Players
    bot: BotProcess
    load: Load = field(default_factory=Load)
    starts: list[float] = field(default_factory=list)

    @property
    def figures(self) -> dict[str, float]:
        load = self.load
        return {
            "p99 click to acknowledgement, ms": 1000 * quantiles(load.acknowledged, n=100)[-1],
            "p99 click to board, ms": 1000 * quantiles(load.shown, n=100)[-1],
            "mean click to board, ms": 1000 * mean(load.shown),
            "CPU per move, ms": 1000 * load.cpu / load.moves,
            "memory, MB": load.megabytes,
            "time until ready, ms": 1000 * median(self.starts or [0]),
        }

    async def restart(self) -> None:
        """Ready is when the new process has answered a command from its database."""
        channel, people = next(iter(self.place.busy.values()))
        await self.bot.stop()
        began = time.monotonic()
        await self.bot.start()
        await answer(await people[0].slash(channel, "tables"))
        self.starts.append(time.monotonic() - began)


async def start(stack: AsyncExitStack, game: str, tables: int, picks: float | None = None) -> Run:
    """Warmed up. With `picks`, the baseline, which asks for that many taps before each move."""
    folder = stack.enter_context(TemporaryDirectory())
    discord = await stack.enter_async_context(StandIn(limits=Limits.without_rates(), record=False))
    place = await venue.build(discord, Path(folder), game, busy=BUSY_TABLES, tables=tables)
    players = Players(discord, place)
    command = (
        INSTALLED if picks is None else (sys.executable, baseline.__file__, folder, str(picks))
    )
    bot = await stack.enter_async_context(BotProcess(discord, place.database_url, command=command))
    await players.seated()
    run = Run(discord, place, players, bot)
    await players.play(bot.pid, run.load, rate=WARM_UP_RATE, laps=WARM_UP_LAPS)
    discord.limits = Limits()
    return run


async def take_turns(runs: list[Run], rate: float, laps: int) -> None:
    """A few seconds each, so that a machine whose speed drifts treats them alike."""
    for run in runs:
        run.load = Load()
    for _ in range(laps // LAPS_A_TURN):
        for run in runs:
            gc.disable()  # the stand-in's own pauses would count against the bot
            await run.players.play(run.bot.pid, run.load, rate=rate, laps=LAPS_A_TURN)
            gc.enable()
            gc.collect(1)
            assert not run.discord.violations, run.discord.violations


def compare(title: str, one: Run, other: Run, limit: float, names: list[str]) -> bool:
    print(f"  {title}")
    ratios = [other.figures[name] / one.figures[name] for name in names]
    for name, ratio in zip(names, ratios, strict=True):
        verdict = "" if ratio <= limit else f"  MISSED: at most {limit}"
        before, after = one.figures[name], other.figures[name]
        print(f"    {name:34} {before:8.1f} {after:8.1f}   ×{ratio:.2f}{verdict}", flush=True)
    return max(ratios) <= limit


async def measure(game: str, rate: float, laps: int) -> bool:
    async with AsyncExitStack() as stack:
        ours, many = [await start(stack, game, tables) for tables in (1000, 10_000)]
        picks = len(ours.load.acknowledged) / ours.load.moves - 1
        bare = await start(stack, game, 1000, picks)
        await take_turns([bare, ours, many], rate, laps)
        for run in [ours, many] * STARTS:
            await run.restart()
    if bare.load.missed or bare.load.moves / bare.load.seconds < 0.9 * rate:
        print(f"{game}: the baseline does not hold {rate:.1f} moves a second here", flush=True)
        return await measure(game, 0.75 * rate, laps)
    load = ours.load
    print(
        f"{game}: {load.moves} moves at {load.moves / load.seconds:.1f} a second,"
        f" {load.counted_requests / load.moves:.2f} counted requests and"
        f" {len(load.acknowledged) / load.moves:.2f} taps each (the baseline: {1 + picks:.2f}),"
        f" {load.missed} acknowledgements missed"
    )
    names = list(ours.figures)
    met = compare("baseline, then the bot", bare, ours, 2, [*names[:2], names[3]])
    met &= compare("1,000, then 10,000 open tables", ours, many, 1.2, names[2:])
    return met and not load.missed and not many.load.missed


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--rate", type=float, default=15, help="moves a second")
    parser.add_argument("--laps", type=int, default=18, help="moves at each busy table, up to 18")
    options = parser.parse_args()
    met = [await measure(game, options.rate, options.laps) for game in options.games]
    return 0 if all(met) else 1


sys.exit(uvloop.run(main()))
