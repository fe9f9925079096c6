"""What someone's tries add up to."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from bot.puzzles.days import DAY
from db.schema import PuzzleAttempt

TRIES = 3


class Tally(NamedTuple):
    """Puzzles solved by a try that began on their own day, and runs of such days."""

    solved: int
    streak: int
    best: int


def is_finished(attempt: PuzzleAttempt) -> bool:
    return attempt.solved or attempt.misses >= TRIES


def is_left_over(attempt: PuzzleAttempt, today: date) -> bool:
    """Whether it has a try that began yesterday, and can still be finished."""
    is_half_played = bool(attempt.moves) and not (attempt.solved or attempt.forgone)
    return is_half_played and attempt.day == today - DAY


def run_up_to(last: date, days: Collection[date], excused: Collection[date] = ()) -> int:
    """How many days in a row end with this one. One that is excused neither counts nor breaks it.

    >>> run_up_to(date(2026, 3, 1), {date(2026, 2, 26), date(2026, 2, 28), date(2026, 3, 1)})
    2
    """
    length = 0
    while last in days or last in excused:
        length += last in days
        last -= DAY
    return length


def tally(attempts: Sequence[PuzzleAttempt], today: date, cut_short: Sequence[date] = ()) -> Tally:
    """A streak stands until a puzzle is failed, or can no longer be solved."""
    solved = {each.day for each in attempts if each.solved}
    finished = {each.day for each in attempts if is_finished(each)}
    excused = {each.day for each in attempts if each.excused or is_left_over(each, today)}
    excused = excused.union(cut_short) - finished
    ends = (day for day in solved if day + DAY not in solved)
    best = max((run_up_to(day, solved, excused) for day in ends), default=0)
    return Tally(len(solved), run_up_to(max([today - DAY, *finished]), solved, excused), best)
