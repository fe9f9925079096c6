"""What each move is worth: solved near the end of a round, and by Monte Carlo before that."""

from collections.abc import Sequence
from math import log, sqrt
from random import Random
from statistics import fmean

from bot.computer.top_banana.race import MONKEY_BITS, Position, Prospects, Race
from bot.games.top_banana.mountain import Move

EXPLORATION = 1.4
WHIM = 0.2  # how often a playout moves at random rather than by habit
FIRST_HOPE = 1.2  # bananas; high enough that every stance gets tried


def solve(race: Race) -> dict[Move, float]:
    """The prize that each move leads to when everyone plays their best."""
    return {move: round(race.prospects(after)[-1], 6) for move, after in race.choices.items()}


def explore(race: Race, playouts: int, random: Random) -> dict[Move, int]:
    """How often a tree search came back to each move: the more often, the better."""
    tree = Tree(race, random)
    for _ in range(playouts):
        tree.visit(race.start, race.cards_left)
    root = tree.forks[race.start]
    return {move: root.tries[root.ways.index(after)] for move, after in race.choices.items()}


def estimate(race: Race, playouts: int, random: Random) -> dict[Move, float]:
    """The prize to expect from each move. Unlike `explore`, it measures bad moves as well."""
    return Tree(race, random).measure(list(race.choices), playouts)


class Fork:
    """A position in the tree, and how each way on from it has done for the mover."""

    __slots__ = ("tries", "visits", "ways", "winnings")

    def __init__(self, ways: list[Position]) -> None:
        self.ways = ways
        self.visits = 0
        self.tries = [0] * len(ways)
        self.winnings = [0.0] * len(ways)

    def most_promising(self) -> int:
        if self.visits < len(self.ways):
            return self.visits
        curiosity = EXPLORATION * sqrt(log(self.visits))
        promise = [
            won / tries + curiosity / sqrt(tries)
            for won, tries in zip(self.winnings, self.tries, strict=True)
        ]
        return promise.index(max(promise))

    def learn(self, way: int, won: float) -> None:
        self.visits += 1
        self.tries[way] += 1
        self.winnings[way] += won


class Habits:
    """How one monkey has done from each stance (a ledge and a hand), wherever the others stood.

    It steers the playouts beyond the tree, so they soon keep the right cards for the finish.
    """

    def __init__(self, race: Race) -> None:
        self._shift = race.last_monkey
        self._tries = [1] * (1 << MONKEY_BITS)
        self._means = [FIRST_HOPE] * (1 << MONKEY_BITS)

    def favourite(self, ways: list[Position]) -> Position:
        shift, means, most = self._shift, self._means, -1.0
        for way in ways:
            if means[way >> shift] > most:
                favourite, most = way, means[way >> shift]
        return favourite

    def learn(self, way: Position, won: float) -> None:
        stance = way >> self._shift
        self._tries[stance] += 1
        self._means[stance] += (won - self._means[stance]) / self._tries[stance]


class Tree:
    """A Monte Carlo search of the rest of a round."""

    def __init__(self, race: Race, random: Random) -> None:
        self._race, self._random = race, random
        self._habits = [Habits(race) for _ in range(race.players)]
        self.forks: dict[Position, Fork] = {}

    def measure(self, moves: Sequence[Move], playouts: int) -> dict[Move, float]:
        """The prize to expect from each of these moves."""
        race = self._race
        results = [
            [self.visit(race.choices[move], race.cards_left - 1)[-1] for move in moves]
            for _ in range(playouts // len(moves))
        ]
        return {move: fmean(won) for move, *won in zip(moves, *results, strict=True)}

    def likely_way(self, position: Position, cards_left: int) -> Position:
        """A move that the search has come to like, the more so the likelier."""
        fork = self.forks.get(position)
        if fork and fork.visits > len(fork.ways) ** 2:
            return self._random.choices(fork.ways, [tries**2 for tries in fork.tries])[0]
        habits = self._habits[-cards_left % self._race.players]
        return habits.favourite(self._race.next_positions(position))

    def visit(self, position: Position, cards_left: int) -> Prospects:
        """Play the round out once, and learn from it on the way back."""
        if not cards_left:
            return self._race.prospects(position)
        fork = self.forks.get(position)
        if fork is None:
            ways = self._race.next_positions(position)
            self._random.shuffle(ways)
            self.forks[position] = Fork(ways)
            return self._play_out(position, cards_left)
        way = fork.most_promising()
        prospects = self.visit(fork.ways[way], cards_left - 1)
        fork.learn(way, prospects[-1])
        self._habits[-cards_left % self._race.players].learn(fork.ways[way], prospects[-1])
        return prospects[-1:] + prospects[:-1]

    def _play_out(self, position: Position, cards_left: int) -> Prospects:
        race, habits, chance = self._race, self._habits, self._random.random
        # Monkeys are counted from the round's opener, who is the mover again when it ends.
        movers = [count % race.players for count in range(-cards_left, 0)]
        path = []
        for mover in movers:
            ways = race.next_positions(position)
            if chance() < WHIM:
                position = ways[int(chance() * len(ways))]
            else:
                position = habits[mover].favourite(ways)
            path.append(position)
        won = race.prospects(position)
        for mover, way in zip(movers, path, strict=True):
            habits[mover].learn(way, won[mover])
        return won[movers[0] :] + won[: movers[0]]
