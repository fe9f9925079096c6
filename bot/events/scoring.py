"""An event's points and standings. docs/events.md has the rules."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor

WIN = 24  # the least that gives whole points for every place and tie at tables of two to five
_HALF = Fraction(WIN, 2)


@dataclass(frozen=True)
class Standing:
    """One line of the standings. `games` counts those played, and `wins` shared ones too."""

    id: int
    rank: int
    points: Fraction
    tie_break: Fraction
    games: int
    wins: int


def standings(
    games: Sequence[Sequence[Mapping[int, int]]],
    sat_out: Sequence[Collection[int]],
    entrants: Collection[int],
) -> list[Standing]:
    """The best first. A game is a list of tables, and a table maps each id to its place."""
    tables_of = defaultdict(list)
    for game in games:
        for table in game:
            for id in table:
                tables_of[id].append(table)
    average = {
        id: _mean([points_at(table, id) for table in tables]) for id, tables in tables_of.items()
    }
    rests = Counter(id for ids in sat_out for id in ids)

    def merit(id: int) -> tuple[Fraction, Fraction, int]:
        tables = tables_of[id]
        points = average.get(id, _HALF) * (len(tables) + rests[id])
        opposition = [_mean([average[other] for other in table if other != id]) for table in tables]
        return points, _mean(opposition), sum(table[id] == min(table.values()) for table in tables)

    merits = {id: merit(id) for id in sorted(entrants)}
    ranks: dict[tuple[Fraction, Fraction, int], int] = {}
    lines = []
    for position, id in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        points, tie_break, wins = merits[id]
        rank = ranks.setdefault(merits[id], position)
        lines.append(Standing(id, rank, points, tie_break, len(tables_of[id]), wins))
    return lines


def points_at(table: Mapping[int, int], id: int) -> Fraction:
    """A win's worth, times the share of the others who were beaten. A tie is half a beating."""
    others = [place for other, place in table.items() if other != id]
    if not others:
        return _HALF
    halves = sum((place > table[id]) + (place >= table[id]) for place in others)
    return _HALF * halves / len(others)


def shown(points: Fraction) -> int:
    """The nearest whole number, with a half rounded up."""
    return floor(points + Fraction(1, 2))


def _mean(values: list[Fraction]) -> Fraction:
    return sum(values, Fraction()) / max(1, len(values))
