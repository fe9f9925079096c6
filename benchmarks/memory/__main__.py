"""The memory of the bot and its workers, as PSS. Needs Linux. Exits with 1 on a miss."""

import argparse
import asyncio
import re
import sys
from collections.abc import Awaitable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import uvloop

from benchmarks.memory.evening import Evening
from bot.settings import Settings
from db.engine import async_url
from db.upkeep.migrate import migrate
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn

MOST_MB, MOST_MB_WHEN_QUIET, MOST_PERCENT_GROWTH = 300, 160, 5
SHORT_EVENING, STRETCH, STRETCHES = 300, 1000, 10  # in moves, and how many
QUIET_SECONDS, SECONDS_BETWEEN_SAMPLES = 600, 0.5


class Figure(NamedTuple):
    name: str
    value: float
    limit: float


def megabytes(pid: int) -> list[float]:
    """Of the bot's own process, and then of each that it has started."""
    everyone = Path("/proc").glob("[0-9]*")
    family = [Path(f"/proc/{pid}"), *(p for p in everyone if _number(p / "status", "PPid") == pid)]
    return [_number(each / "smaps_rollup", "Pss") * 1024 / 1e6 for each in family]


def _number(file: Path, name: str) -> int:
    """0 if its process has just ended."""
    with suppress(OSError):
        if found := re.search(rf"^{name}:\s+(\d+)", file.read_text(), re.MULTILINE):
            return int(found[1])
    return 0


async def peak_during(pid: int, *work: Awaitable[None]) -> list[float]:
    working, peak = asyncio.gather(*work), megabytes(pid)
    while not working.done():
        await asyncio.wait([working], timeout=SECONDS_BETWEEN_SAMPLES)
        peak = max(peak, megabytes(pid), key=sum)
    working.result()
    return peak


def tell(when: str, processes: list[float]) -> float:
    parts = " + ".join(f"{each:.0f}" for each in processes)
    print(f"{when}: {sum(processes):.0f} MB = {parts}", flush=True)
    return sum(processes)


async def short_form(evening: Evening, pid: int) -> list[Figure]:
    """Workers exit when idle, so the bot's own process is most of what stays."""
    peak = await peak_during(pid, evening.play_until(SHORT_EVENING), evening.try_everything())
    return [
        Figure("MB at the peak", tell(f"{evening.moves} moves", peak), MOST_MB),
        Figure("MB in the bot's own process at the end", megabytes(pid)[0], MOST_MB_WHEN_QUIET),
    ]


async def long_form(evening: Evening, pid: int) -> list[Figure]:
    """The first and the last stretch hold the same kinds of work, so their peaks compare."""
    peaks = []
    for stretch in range(STRETCHES):
        extras = [] if stretch % 3 else [evening.try_everything()]
        peak = await peak_during(pid, evening.play_until(STRETCH * (stretch + 1)), *extras)
        peaks.append(tell(f"{evening.moves} moves", peak))
    await asyncio.sleep(QUIET_SECONDS)
    growth = 100 * (peaks[-1] / peaks[0] - 1)
    return [
        Figure("MB at the peak", max(peaks), MOST_MB),
        Figure("MB after ten quiet minutes", tell("quiet", megabytes(pid)), MOST_MB_WHEN_QUIET),
        Figure("% more after 10,000 moves than after 1,000", growth, MOST_PERCENT_GROWTH),
    ]


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--long", action="store_true", help="10,000 moves, then ten quiet minutes")
    form = long_form if parser.parse_args().long else short_form
    workers = Settings.model_fields["computer_workers"].default
    with TemporaryDirectory() as folder:
        async with StandIn(limits=Limits.for_tests(), record=False) as discord:
            evening, url = Evening(discord), f"sqlite:///{folder}/topbanana.db"
            await migrate(async_url(url))  # as on every start but a release's first
            async with BotProcess(discord, url, COMPUTER_WORKERS=workers) as bot:
                tell("at the start", megabytes(bot.pid))
                figures = await form(evening, bot.pid)
    for name, value, limit in figures:
        print(f"{value:6.1f} {name} (at most {limit}){'' if value <= limit else '  MISSED'}")
    return int(any(each.value > each.limit for each in figures))


if __name__ == "__main__":
    sys.exit(uvloop.run(main()))
