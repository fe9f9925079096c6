"""A puzzle being played: the solver's moves, and how the others answer them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import cast

from bot.games.top_banana.mountain import Move
from bot.games.top_banana.rules import TopBanana
from bot.puzzles.daily import Puzzle, puzzle_of
from bot.puzzles.search import Position, wins
from bot.refusals import Refused, Why

MOVE_LENGTH = len("3u")


@dataclass(frozen=True)
class Line:
    """A puzzle, up to the solver's next turn or the end of the round."""

    puzzle: Puzzle
    position: Position
    moves: tuple[Move, ...] = ()  # everyone's
    wrong: Move | None = None  # the move that threw the win away

    @property
    def is_solved(self) -> bool:
        return self.position.is_over and not self.wrong

    @property
    def own_moves(self) -> str:
        """The solver's, run together as in `3u5d`."""
        return "".join(map(str, self.moves[:: self.puzzle.record.players]))

    def state(self, after: int | None = None) -> TopBanana:
        """The game after so many of the line's moves, or after all."""
        record = self.puzzle.record
        moves = (*record.moves, *map(str, self.moves[:after]))
        return cast(TopBanana, replace(record, moves=moves).replay())

    def then(self, move: Move, landing: int) -> "Line":
        replies, position = _defence(self.position.after(move, landing))
        return replace(self, position=position, moves=(*self.moves, move, *replies))


def line_of(day: date, own_moves: str = "") -> Line:
    """After a wrong move the round is played out, with the solver climbing as high as they can."""
    puzzle = puzzle_of(day)
    line = Line(puzzle, puzzle.position)
    for start in range(0, len(own_moves), MOVE_LENGTH):
        move = Move.parse(own_moves[start : start + MOVE_LENGTH])
        landing = dict(line.position.options()).get(move)
        if landing is None:
            raise Refused(Why.UNKNOWN_CONTROL)
        if not wins(line.position, move, landing):
            return _played_out(replace(line.then(move, landing), wrong=move))
        line = line.then(move, landing)
    return line


def solution_of(day: date) -> Line:
    return _played_out(line_of(day))


def _played_out(line: Line) -> Line:
    while not line.position.is_over:
        options = _winning(line.position) or line.position.options()
        line = line.then(*max(options, key=lambda option: option[1]))
    return line


def _winning(position: Position) -> Sequence[tuple[Move, int]]:
    return [option for option in position.options() if wins(position, *option)]


@lru_cache(maxsize=1024)
def _defence(position: Position) -> tuple[tuple[Move, ...], Position]:
    """The most stubborn replies leave the least share of winning moves, then the least lead."""

    def comfort(defence: tuple[tuple[Move, ...], Position]) -> tuple[float, int]:
        replies, reached = defence
        if reached.is_over:
            return 0, reached.lead(len(reached.ledges) - 1 - len(replies))
        return len(_winning(reached)) / len(list(reached.options())), reached.lead(0)

    return min(_replies(position, len(position.ledges) - 1), key=comfort)


def _replies(position: Position, count: int) -> Iterator[tuple[tuple[Move, ...], Position]]:
    if count == 0 or position.is_over:
        yield (), position
        return
    for move, landing in position.options():
        for later, reached in _replies(position.after(move, landing), count - 1):
            yield (move, *later), reached
