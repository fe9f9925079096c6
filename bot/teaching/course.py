"""A short game with fixed moves, in which a learner finds those of seat 0."""

from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from bot.games.game import State

LEARNER = 0


class Step(NamedTuple):
    """One idea, the move that shows it, and what the other side plays next."""

    idea: str
    move: str
    reply: str | None = None


@dataclass(frozen=True)
class Course:
    """Its positions follow from a step's number alone, so nobody's progress need be stored."""

    start: State
    steps: tuple[Step, ...]

    def before(self, index: int) -> State:
        """The position for this step, counted from 0; past the last step, the end."""
        moves = (move for step in self.steps[:index] for move in (step.move, step.reply) if move)
        return reduce(lambda state, move: state.play(move), moves, self.start)
