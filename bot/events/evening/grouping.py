"""The search behind the seating: split people into tables whose pairs cost the least.

People are positions in a matrix. Work is counted in steps and never timed, so that the same
question gets the same answer on any machine.
"""

from collections.abc import Iterator
from itertools import accumulate, combinations, permutations
from random import Random

Matrix = list[list[int]]
Grouping = list[list[int]]

SMALL_FIELD = 16
_SWAPS_WEIGHED = 500_000
_SHAKES_EACH = 4
_SEATS_TRIED = 40_000


def group(met: Matrix, gaps: Matrix, sizes: list[int], later: int, random: Random) -> Grouping:
    """The fewest repeat meetings, and then the smallest gaps. `later` games are to follow."""
    repeat = sum(map(sum, gaps)) + 1  # dearer than all gaps together
    costs = [
        [times * repeat + gap for times, gap in zip(*rows, strict=True)]
        for rows in zip(met, gaps, strict=True)
    ]
    best = _Swaps(costs, sizes).search(random)
    if len(costs) > SMALL_FIELD:
        return best

    cost = _cost(costs, best)
    if cost >= repeat:
        # Seatings without a repeat are few, so look among those before the steps run out.
        fresh = _Backtracking(sizes).cheapest(costs, repeat)
        if not fresh:
            return _Backtracking(sizes).cheapest(costs, cost) or best
        best = fresh
    else:
        best = _Backtracking(sizes).cheapest(costs, cost) or best

    ahead = _Backtracking(sizes)
    for games in range(1, later + 1):
        if not ahead.leaves_room(met, best, games):
            roomier = ahead.cheapest(costs, repeat, room=(met, games))
            if not roomier:
                break
            best = roomier
    return best


def _cost(costs: Matrix, tables: Grouping) -> int:
    return sum(costs[one][other] for table in tables for one, other in combinations(table, 2))


class _Swaps:
    """Seats people in their order, and swaps two at a time for as long as that helps."""

    def __init__(self, costs: Matrix, sizes: list[int]) -> None:
        self.costs = costs
        self.steps = _SWAPS_WEIGHED
        self.tables = [
            list(range(end - size, end)) for size, end in zip(sizes, accumulate(sizes), strict=True)
        ]
        self.table_of = [number for number, size in enumerate(sizes) for _ in range(size)]
        # What each person would cost beside all who sit at each table.
        self.beside = [
            [sum(column) for column in zip(*(costs[person] for person in table), strict=True)]
            for table in self.tables
        ]
        self.cost = _cost(costs, self.tables)

    def search(self, random: Random) -> Grouping:
        people = range(len(self.costs))
        if not self.cost or len(self.tables) == 1:
            return self.tables
        self._settle(list(people))
        # Where no single swap helps, shake: swap by chance, settle, and go back if it is worse.
        for _ in range(_SHAKES_EACH * len(people)):
            if not self.cost or self.steps <= 0:
                break
            before = self.cost
            burdens = [self.beside[self.table_of[person]][person] for person in people]
            shaken = [(one, random.choice(people)) for one in random.choices(people, burdens, k=2)]
            moved = [person for one, other in shaken for person in self._swap(one, other)]
            swaps = shaken + self._settle(moved)
            if self.cost > before:
                for one, other in reversed(swaps):
                    self._swap(one, other)
        return self.tables

    def _settle(self, waiting: list[int]) -> list[tuple[int, int]]:
        """Give each their best swap, and look again at whoever gets new neighbours by it."""
        swaps = []
        queue = dict.fromkeys(waiting)
        while queue and self.steps > 0:
            one = next(iter(queue))
            del queue[one]
            changes = self._changes(one)
            self.steps -= len(changes)
            if (least := min(changes)) < 0:
                swaps.append((one, changes.index(least)))
                queue.update(dict.fromkeys(self._swap(*swaps[-1])))
        return swaps

    def _changes(self, one: int) -> list[int]:
        """What it would add to the cost if `one` swapped with each of the others."""
        home = self.table_of[one]
        beside, here, costs = self.beside, self.beside[home], self.costs[one]
        now = here[one]
        return [
            beside[away][one] - now + here[other] - beside[away][other] - 2 * costs[other]
            if away != home
            else 0
            for other, away in enumerate(self.table_of)
        ]

    def _swap(self, one: int, other: int) -> list[int]:
        """Returns everyone at the two tables."""
        home, away = self.table_of[one], self.table_of[other]
        touched = [self.tables[home], self.tables[away]]
        self.cost -= _cost(self.costs, touched)
        for table, leaves, comes in ((home, one, other), (away, other, one)):
            self.tables[table].remove(leaves)
            self.tables[table].append(comes)
            self.table_of[comes] = table
            rows = zip(self.beside[table], self.costs[leaves], self.costs[comes], strict=True)
            self.beside[table] = [total - lost + gained for total, lost, gained in rows]
        self.cost += _cost(self.costs, touched)
        self.steps -= 2 * len(self.costs)
        return touched[0] + touched[1]


class _Backtracking:
    """Goes through every seating of a small field, unless its steps run out first."""

    def __init__(self, sizes: list[int]) -> None:
        self.sizes = sizes
        self.steps = _SEATS_TRIED

    def cheapest(
        self, costs: Matrix, under: int, room: tuple[Matrix, int] | None = None
    ) -> Grouping | None:
        """With `room`, it must leave room for so many more games after these meetings."""
        best, walk = None, _Walk(self, costs, under)
        for tables in walk:
            if room is None or self.leaves_room(room[0], tables, room[1]):
                best, walk.under = tables, _cost(costs, tables)
        return best

    def leaves_room(self, met: Matrix, tables: Grouping, games: int) -> bool:
        """Can so many games without a repeat meeting follow this one?"""
        if not games:
            return True
        met = [row.copy() for row in met]
        for table in tables:
            for one, other in permutations(table, 2):
                met[one][other] += 1
        return any(self.leaves_room(met, then, games - 1) for then in _Walk(self, met, 1))


class _Walk:
    """The seatings that cost less than `under`, which may be lowered along the way."""

    def __init__(self, search: _Backtracking, costs: Matrix, under: int) -> None:
        self.search, self.costs, self.under = search, costs, under

    def __iter__(self) -> Iterator[Grouping]:
        return self._seatings(list(range(len(self.costs))), self.search.sizes, 0)

    def _seatings(self, people: list[int], sizes: list[int], spent: int) -> Iterator[Grouping]:
        if not people:
            yield []
        for size in dict.fromkeys(sizes):
            other_sizes = sizes.copy()
            other_sizes.remove(size)
            for table, cost in self._tables(people[:1], people[1:], size, spent):
                rest = [person for person in people if person not in table]
                for tables in self._seatings(rest, other_sizes, cost):
                    yield [table, *tables]

    def _tables(
        self, table: list[int], people: list[int], size: int, spent: int
    ) -> Iterator[tuple[list[int], int]]:
        """The ways to fill up a table, each with the cost of the seating so far."""
        if len(table) == size:
            yield table, spent
            return
        for index in range(len(people) - (size - len(table)) + 1):
            if self.search.steps <= 0:
                return
            self.search.steps -= 1
            costs = self.costs[people[index]]
            cost = spent + sum([costs[seated] for seated in table])
            if cost < self.under:
                yield from self._tables([*table, people[index]], people[index + 1 :], size, cost)
