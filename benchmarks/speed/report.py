"""Figures, targets, and the median of several runs."""

from collections.abc import Iterator, Sequence
from statistics import mean, median, quantiles
from typing import NamedTuple

from benchmarks.speed.bots import Bot

MOST_TIMES_THE_BASELINE, MOST_KILOBYTES = 3, 40
LONGEST_BLOCK = 100  # ms


class Row(NamedTuple):
    """A figure. If it has a `reference`, the target is for its ratio to that."""

    section: str
    name: str
    value: float
    reference: float | None = None
    most: float | None = None

    @property
    def score(self) -> float:
        return self.value / self.reference if self.reference else self.value


def rows(bare: Bot, small: Bot, large: Bot, postgres: Bot | None) -> Iterator[Row]:
    yield from _beside_the_baseline("the baseline, then SQLite", small, bare)
    if postgres:
        for row in _beside_the_baseline("the baseline, then PostgreSQL", postgres, bare):
            yield row._replace(most=None)
    section, load = "a move", small.quiet
    yield Row(section, "counted requests", load.counted_requests / load.moves)
    yield Row(section, "taps", len(load.acknowledged) / load.moves)
    yield Row(section, "uploaded, KB", sum(load.pictures) / load.moves / 1000)
    yield Row(section, "one picture, KB", mean(load.pictures) / 1000, most=MOST_KILOBYTES)
    for name, value in _costs(large).items():
        yield Row("SQLite, then ten times the data", name, value, _costs(small)[name], 1.2)
    for title, bot in {"SQLite": large, "PostgreSQL": postgres}.items():
        if bot:
            yield from _under_abuse(f"{title}: quiet, then abused", bot)


def show(runs: Sequence[Sequence[Row]]) -> bool:
    """Each figure and each ratio is the median of its own. Returns whether all targets are met."""
    section, met = "", True
    for same in zip(*runs, strict=True):
        first, scores = same[0], [row.score for row in same]
        if first.section != section:
            print(f"  {(section := first.section)}")
        value, line = median(row.value for row in same), f"    {first.name:32}"
        if first.reference:
            line += (
                f"{median(row.reference for row in same):8.1f}{value:8.1f}  ×{median(scores):.2f}"
            )
        else:
            line += f"{value:16.1f}       "
        line += f"  ({min(scores):.2f} to {max(scores):.2f})" * (len(runs) > 1)
        if first.most is not None and median(scores) > first.most:
            line, met = f"{line}  MISSED: at most {first.most}", False
        print(line, flush=True)
    return met


def _beside_the_baseline(section: str, bot: Bot, bare: Bot) -> Iterator[Row]:
    ours, theirs = bot.quiet, bare.quiet
    yield Row(section, "moves a second", *(each.moves / each.seconds for each in (ours, theirs)))
    for name in ("CPU per move, ms", "median to the next hand, ms"):
        yield Row(section, name, _costs(bot)[name], _costs(bare)[name], MOST_TIMES_THE_BASELINE)
    yield Row(section, "p99 to the next hand, ms", _p99(ours.noticed), _p99(theirs.noticed))
    yield Row(section, "p99 to board, ms", _p99(ours.shown), _p99(theirs.shown))
    acknowledged = _p99(ours.acknowledged), _p99(theirs.acknowledged)
    yield Row(section, "p99 to acknowledgement, ms", *acknowledged)


def _under_abuse(section: str, bot: Bot) -> Iterator[Row]:
    yield Row(
        section, "p99 to the next hand, ms", _p99(bot.abused.noticed), _p99(bot.quiet.noticed), 2
    )
    yield Row(section, "acknowledgements missed", len(bot.discord.missed), most=0)
    yield Row(section, "longest silence, ms", 1000 * bot.longest_silence, most=LONGEST_BLOCK)


def _costs(bot: Bot) -> dict[str, float]:
    return {
        "CPU per move, ms": 1000 * bot.quiet.cpu / bot.quiet.moves,
        "median to the next hand, ms": 1000 * median(bot.quiet.noticed),
        "memory, MB": bot.megabytes,
        "time until ready, ms": 1000 * median(bot.starts or [0]),
    }


def _p99(seconds: Sequence[float]) -> float:
    return 1000 * quantiles(seconds, n=100)[-1]
