"""Which puzzle a date has. That is a promise: no change here may move any date's.

A date plays random rounds until one reaches a puzzle that it may use. No two weekdays have
the same number of moves left and of players. The week sets the mountain's height, and one of 14
piles into which all positions are sorted, so two dates can't share a position within 112 weeks.
Each of those 784 combinations holds puzzles, as the benchmark shows, so the search always ends.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import chain
from random import Random
from typing import NamedTuple, TypeVar
from zlib import crc32

from bot.games.record import Record
from bot.games.top_banana import TOP_BANANA
from bot.games.top_banana.mountain import CARDS, Move
from bot.puzzles.search import Position, wins

T = TypeVar("T")


class Level(NamedTuple):
    """A weekday's puzzles."""

    moves_left: int  # in the round, by all the monkeys together
    players: tuple[int, ...]


WEEK = (
    Level(4, (2, 3)),
    Level(5, (2, 3, 4)),
    Level(6, (2, 3, 4)),
    Level(7, (4,)),
    Level(7, (2, 3)),  # more of the moves are the solver's
    Level(8, (3,)),
    Level(9, (4,)),
)
HEIGHTS = range(8, 16)
PILES = 14
FEWEST_CHOICES = 3


@dataclass(frozen=True)
class Puzzle:
    """The solver is on turn after the record's moves."""

    day: date
    record: Record
    position: Position

    @property
    def seat(self) -> int:
        return len(self.record.moves) % self.record.players


@lru_cache(maxsize=64)
def puzzle_of(day: date) -> Puzzle:
    week, weekday = divmod(day.toordinal() - 1, len(WEEK))
    level, height = WEEK[weekday], HEIGHTS[(week + 3 * weekday) % len(HEIGHTS)]
    pile, random = week // len(HEIGHTS) % PILES, Random(day.toordinal())
    while True:
        players = _pick(level.players, random)
        moves, position = _play(Position.start(height, players), level.moves_left + 1, random)
        # Trying each last move finds the right pile in fewer rounds.
        for move, landing in position.options():
            reached = position.after(move, landing)
            if _pile(reached) == pile and _is_puzzle(reached):
                options = TOP_BANANA.settle({"height": height, "rounds": 1})
                played = tuple(map(str, [*moves, move]))
                return Puzzle(day, Record(TOP_BANANA.name, players, options, (), played), reached)


def _pick(items: Sequence[T], random: Random) -> T:
    """Of the generator's methods, Python promises only `random()` to stay the same."""
    return items[int(random.random() * len(items))]


def _play(position: Position, moves_left: int, random: Random) -> tuple[list[Move], Position]:
    moves = []
    for _ in range(len(CARDS) * len(position.ledges) - moves_left):
        move, landing = _pick(list(position.options()), random)
        moves.append(move)
        position = position.after(move, landing)
    return moves, position


def _pile(position: Position) -> int:
    return crc32(bytes(chain(position.ledges, *position.hands))) % PILES


def _is_puzzle(position: Position) -> bool:
    choices = {(move.card, landing): move for move, landing in position.options()}
    if len(choices) < FEWEST_CHOICES:
        return False
    highest, found = max(landing for _, landing in choices), False
    # Highest first, since most positions that are won at all are won like that.
    for card, landing in sorted(choices, key=lambda choice: -choice[1]):
        if wins(position, choices[card, landing], landing):
            if found or landing == highest:
                return False
            found = True
    return found
