"""How every game's coach finds its lessons: a brief look at each move, and a second one."""

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from bot.computer.computer import Lesson
from bot.computer.proof import secures_win
from bot.games.record import Record

LESSONS_A_SEAT, SUSPECTS_A_SEAT = 3, 4


class Suspect(NamedTuple):
    """A move that a first search found costly."""

    number: int
    hand: Any
    played: Any
    better: Any
    cost: float


class Coach(NamedTuple):
    """One game's two searches."""

    suspects: Callable[[Record, Random, Container[int]], Iterable[Suspect]]  # all but those moves
    confirm: Callable[[Suspect, Random], Lesson | None]  # by a search that owes the first nothing

    def lessons(self, record: Record, random: Random, skipped: Container[int]) -> Iterator[Lesson]:
        states = list(record.states())
        suspects = sorted(self.suspects(record, random, skipped), key=costliest_first)
        for seat in range(record.players):
            worst = (
                each
                for each in suspects
                if each.hand.seat == seat
                and not secures_win(states[each.number + 1], seat, record.players)
            )
            # The worst of many brief looks is partly bad luck, so only a second look is believed.
            confirmed = (self.confirm(each, random) for each in islice(worst, SUSPECTS_A_SEAT))
            yield from islice(filter(None, confirmed), LESSONS_A_SEAT)


def costliest_first(move: Suspect | Lesson) -> tuple[float, int]:
    """Of equally costly moves the later one is closer to the result, and easier to learn from."""
    return -move.cost, -move.number
