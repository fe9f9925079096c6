"""The vocabulary that every game's computer shares."""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, TypeVar

from bot.games.record import Record

T = TypeVar("T")

COSTLY = 0.05  # the least chance of winning that a move must give up to be worth a lesson
NO_PURPOSE = "hint-reason-sound"  # for a move that achieves nothing that its rivals don't


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Hint:
    """A move, what it is for, and what it gives up."""

    move: str
    reason: str  # a key of coach.ftl
    values: Mapping[str, int | str] = field(default_factory=dict)  # `film` is a film's index
    drawback: str | None = None  # another key, which takes the same values


@dataclass(frozen=True, slots=True)
class Lesson:
    """A move that cost its player something, what was better, and why."""

    number: int  # its index in the record's moves
    seat: int
    played: str
    better: str
    cost: float  # the chance of winning that it gave up, from 0 to 1; if `exact`, the round
    exact: bool  # `played` lost a won round and `better` wins it; otherwise an estimate
    chance: float = 0  # of winning after `played`; after `better` it is `cost` more
    # What `better` achieves and `played` does not.
    reason: Hint = field(default_factory=lambda: Hint("", NO_PURPOSE))
    after_played: Any = None  # what follows, in the game's own terms
    after_better: Any = None


@dataclass(frozen=True, slots=True)
class Computer:
    """One game's opponent and coach. All but `lessons` take that game's seat view."""

    choose: Callable[[Any, Level, Random], object]  # `str()` of the move is its notation
    hint: Callable[[Any, Level, Random], Hint]
    lessons: Callable[[Record, Random, Container[int]], Iterable[Lesson]]  # all but those moves
    speak: Callable[[Any, Level, Random, Collection[int]], object] = lambda *_: None


def any_best(worth: Mapping[T, float], random: Random) -> T:
    """One of the moves that are worth most.

    >>> any_best({"1u": 0, "4u": 2}, Random(0))
    '4u'
    """
    most = max(worth.values())
    return random.choice([move for move, each in worth.items() if each == most])
