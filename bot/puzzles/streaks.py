"""What someone's attempts add up to."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.puzzles.days import DAY, run_up_to
from db.schema import PuzzleAttempt

TRIES = 3


class Tally(NamedTuple):
    """Puzzles solved on their own day, and runs of such days."""

    solved: int
    streak: int
    best: int


def is_finished(attempt: PuzzleAttempt) -> bool:
    return attempt.solved or attempt.misses >= TRIES


def tally(attempts: Sequence[PuzzleAttempt], today: date) -> Tally:
    """A streak stands until today's puzzle is failed, or its day is over."""
    days = {attempt.day for attempt in attempts if attempt.solved}
    # It may be tomorrow's, if they also play in another time zone.
    last = max([today - DAY, *(attempt.day for attempt in attempts if is_finished(attempt))])
    best = max((run_up_to(day, days) for day in days if day + DAY not in days), default=0)
    return Tally(len(days), run_up_to(last, days), best)
