"""The vocabulary that every game's computer shares."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, TypeVar

from bot.games.record import Record

T = TypeVar("T")


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    reason: str  # a key of coach.ftl
    values: Mapping[str, int | str] = field(default_factory=dict)  # `film` is a film's index


@dataclass(frozen=True, slots=True)
class Lesson:
    """A move that cost its player something, and what was better."""

    number: int  # its index in the record's moves
    seat: int
    played: str
    better: str
    cost: float  # in the game's bananas or points
    exact: bool  # `played` lost a won round and `better` wins it; otherwise an estimate


@dataclass(frozen=True, slots=True)
class Computer:
    """One game's opponent and coach. `choose` and `hint` take that game's seat view."""

    choose: Callable[[Any, Level, Random], object]  # `str()` of the move is its notation
    hint: Callable[[Any, Level, Random], Hint]
    lessons: Callable[[Record, Random, Container[int]], Iterable[Lesson]]  # all but those moves


def any_best(worth: Mapping[T, float], random: Random) -> T:
    """One of the moves that are worth most.

    >>> any_best({"1u": 0, "4u": 2}, Random(0))
    '4u'
    """
    most = max(worth.values())
    return random.choice([move for move, each in worth.items() if each == most])
