"""What each move is worth: solved near the end of a round, and by Monte Carlo before that."""

from math import log, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from bot.computer.top_banana.race import Position, Prospects, Race
from bot.games.top_banana.mountain import Move

EXPLORATION = 1.2


class Effort(NamedTuple):
    solves: int  # with this many cards left on all hands, or fewer, the round is solved
    playouts: int
    ending: int  # a playout takes the exact result of its last so many cards


def solve(race: Race) -> dict[Move, float]:
    """The bananas that each move leads to when everyone plays their best."""
    return {move: round(race.prospects(after)[-1], 6) for move, after in race.choices.items()}


def explore(race: Race, effort: Effort, random: Random) -> dict[Move, int]:
    """How often a tree search came back to each move: the more often, the better."""
    tree = Tree(race, effort.ending, random)
    for _ in range(effort.playouts):
        tree.visit(race.start, race.cards_left)
    root = tree.forks[race.start]
    return {move: root.tries[root.ways.index(after)] for move, after in race.choices.items()}


def estimate(race: Race, effort: Effort, random: Random) -> dict[Move, float]:
    """The bananas to expect from each move. Unlike `explore`, it measures bad moves as well."""
    tree, each = Tree(race, effort.ending, random), range(effort.playouts // len(race.choices))
    return {
        move: fmean(tree.visit(after, race.cards_left - 1)[-1] for _ in each)
        for move, after in race.choices.items()
    }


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


class Tree:
    def __init__(self, race: Race, ending: int, random: Random) -> None:
        self._race, self._ending, self._random = race, ending, random
        self.forks: dict[Position, Fork] = {}

    def visit(self, position: Position, cards_left: int) -> Prospects:
        """Play the round out once, and learn from it on the way back."""
        if cards_left <= self._ending:
            return self._race.prospects(position)
        fork = self.forks.get(position)
        if fork is None:
            ways = self._race.next_positions(position)
            self._random.shuffle(ways)
            self.forks[position] = Fork(ways)
            return self._play_out(position, cards_left - self._ending)
        way = fork.most_promising()
        prospects = self.visit(fork.ways[way], cards_left - 1)
        fork.visits += 1
        fork.tries[way] += 1
        fork.winnings[way] += prospects[-1]
        return prospects[-1:] + prospects[:-1]

    def _play_out(self, position: Position, moves: int) -> Prospects:
        race, chance = self._race, self._random.random
        for _ in range(moves):
            ways = race.next_positions(position)
            position = ways[int(chance() * len(ways))]
        prospects, mover = race.prospects(position), -moves % race.players
        return prospects[mover:] + prospects[:mover]
