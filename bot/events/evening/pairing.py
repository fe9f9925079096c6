"""Who sits where in an event's next game. docs/events.md has the rules."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from math import ceil, lcm
from random import Random

from bot.events.evening.grouping import Grouping, Matrix, group


@dataclass(frozen=True)
class Entrant:
    """Someone who is there for the next game."""

    id: int
    points: Fraction


@dataclass(frozen=True)
class Played:
    """One game of an event: each table's ids in seat order, and who had no table."""

    tables: tuple[tuple[int, ...], ...]
    sat_out: tuple[int, ...]


def pair(
    entrants: Sequence[Entrant], history: Sequence[Played], size: int, seed: int, games: int
) -> Played:
    """Seat the next of an event's `games`, with the leaders' table first."""
    if size < 2:
        raise ValueError(f"A table needs at least two seats, not {size}.")
    if len({entrant.id for entrant in entrants}) < len(entrants):
        raise ValueError("Someone is among the entrants twice.")
    if len(entrants) < 2:
        return Played((), tuple(entrant.id for entrant in entrants))

    random = Random(f"{seed}:{len(history)}")
    field = sorted(entrants, key=lambda entrant: entrant.id)
    random.shuffle(field)
    field.sort(key=lambda entrant: -entrant.points)
    # All first games are alike, so there is nothing to keep open for the later ones.
    later = games - len(history) - 1 if history else 0

    seats = _seats_taken(history)
    tables, sat_out = [], []
    for members in sorted(map(sorted, _grouping(field, history, size, later, random))):
        ids = [field[member].id for member in members if member < len(field)]
        if len(ids) == 1:
            sat_out += ids
        else:
            random.shuffle(ids)
            tables.append(_in_seat_order(ids, seats))
    return Played(tuple(tables), tuple(sat_out))


def table_sizes(people: int, size: int) -> list[int]:
    """As few tables as will do, as even as can be.

    >>> table_sizes(14, 4), table_sizes(6, 5)
    ([4, 4, 3, 3], [3, 3])
    """
    count = ceil(people / size)
    return [people // count + (table < people % count) for table in range(count)]


def _grouping(
    field: list[Entrant], history: Sequence[Played], size: int, later: int, random: Random
) -> Grouping:
    """The tables, as positions in `field`. A position past its end is an empty chair."""
    met = _meetings(field, history)
    scale = lcm(*(entrant.points.denominator for entrant in field))
    points = [int(entrant.points * scale) for entrant in field]
    gaps = [[(mine - theirs) ** 2 for theirs in points] for mine in points]
    if size == 2 and len(field) % 2:
        _add_empty_chair(field, history, met, gaps)
    return group(met, gaps, table_sizes(len(met), size), later, random)


def _meetings(field: list[Entrant], history: Sequence[Played]) -> Matrix:
    """How often each two have shared a table."""
    positions = {entrant.id: position for position, entrant in enumerate(field)}
    met = [[0] * len(field) for _ in field]
    for game in history:
        for table in game.tables:
            for one, other in permutations([positions[id] for id in table if id in positions], 2):
                met[one][other] += 1
    return met


def _add_empty_chair(
    field: list[Entrant], history: Sequence[Played], met: Matrix, gaps: Matrix
) -> None:
    """Whoever is paired with it sits out, so that one search settles both questions."""
    rests = Counter(id for game in history for id in game.sat_out)
    fewest = min(rests[entrant.id] for entrant in field)
    played = {id for game in history for table in game.tables for id in table}
    all_meetings, all_gaps = sum(map(sum, met)) + 1, sum(map(sum, gaps)) + 1
    out_of_turn = [all_meetings * (rests[entrant.id] > fewest) for entrant in field]
    # The chair has the lowest score, but a latecomer has waited enough.
    reluctance = [
        gap if entrant.id in played or not history else all_gaps
        for entrant, gap in zip(field, gaps[-1], strict=True)
    ]
    for matrix, chair in ((met, out_of_turn), (gaps, reluctance)):
        for row, cost in zip(matrix, chair, strict=True):
            row.append(cost)
        matrix.append([*chair, 0])


def _seats_taken(history: Sequence[Played]) -> defaultdict[int, list[int]]:
    seats = defaultdict(list)
    for game in history:
        for table in game.tables:
            for seat, id in enumerate(table):
                seats[id].append(seat)
    return seats


def _in_seat_order(ids: list[int], seats: defaultdict[int, list[int]]) -> tuple[int, ...]:
    def unfairness(order: tuple[int, ...]) -> tuple[int, int, int]:
        starts = seats[order[0]].count(0)
        same_again = sum(seats[id].count(seat) for seat, id in enumerate(order))
        late_again = sum(seat * sum(seats[id]) for seat, id in enumerate(order))
        return starts, same_again, late_again

    return min(permutations(ids), key=unfairness)
