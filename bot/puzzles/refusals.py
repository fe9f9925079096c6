"""Why the puzzles say no."""

from bot.refusals import Reason


class PuzzleRefusal(Reason):
    NOT_A_DATE = "not-a-date"
    PUZZLE_NOT_OUT = "puzzle-not-out"
    PUZZLE_UNFINISHED = "puzzle-unfinished"
