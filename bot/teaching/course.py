"""A short game with fixed moves, in which a learner finds those of seat 0."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.game import State

LEARNER = 0


class Step(NamedTuple):
    """One idea, the move that shows it, and what the other side plays next."""

    idea: str
    move: str
    reply: str | None = None
    sayings: tuple[str, ...] = ()  # in a step of table talk, the choices. `move` is one of them.

    def taken(self, state: State, choice: str) -> State:
        """Raises `IllegalMove`."""
        return state.say(LEARNER, choice) if self.sayings else state.play(choice)


@dataclass(frozen=True)
class Course:
    """Its positions follow from a step's number alone, so nobody's progress need be stored."""

    start: State
    steps: tuple[Step, ...]

    def before(self, index: int) -> State:
        """The position for this step, counted from 0; past the last step, the end."""
        state = self.start
        for step in self.steps[:index]:
            state = step.taken(state, step.move)
            state = state.play(step.reply) if step.reply else state
        return state
