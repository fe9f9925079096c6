"""A table's game, replayed from its moves and talk. What the last click worked out is kept."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache

from bot.games import GAMES
from bot.games.game import State
from bot.tables.terms import WITH_A_RESULT, Mover
from db.schema import MoveRow, Table, TalkRow

Step = MoveRow | TalkRow


class Position:
    """A state that works out each view, and the move that is being made, only once."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.public_view, self.seat_view = cache(state.public_view), cache(state.seat_view)
        self._next: tuple[tuple[str, bool], Position] | None = None

    def play(self, move: str, *, auto: bool = False) -> "Position":
        """Raises `IllegalMove`."""
        if self._next is None or self._next[0] != (move, auto):
            self._next = (move, auto), Position(self.state.play(move, auto=auto))
        return self._next[1]


def position(table: Table, after: int | None = None) -> Position:
    """As it stands, or as it stood just before the move that followed that many."""
    replay = _replay(table.id, table.game, len(table.seats), table.options, table.deck)
    found = replay.after(table, _steps(table, after))
    is_last = after is None or after >= len(table.moves)
    if table.talk and table.ending and is_last and found.state.turn is not None:
        return Position(found.state.cut_short(with_result=table.ending in WITH_A_RESULT))
    return found


def is_own(table: Table, move: MoveRow) -> bool:
    """Not one that the computer made for a person."""
    return move.made_by == Mover.PERSON or table.seats[move.seat].level is not None


def _steps(table: Table, after: int | None) -> Sequence[Step]:
    steps: list[Step] = [*table.moves[:after]]
    for said in table.talk:
        if after is None or said.after <= after:
            steps.insert(said.after + said.number, said)
    return steps


class _Replay:
    """Remembers how far it came, so that a new move costs one step."""

    def __init__(self, start: State) -> None:
        self._start, self._latest = start, Position(start)
        self._steps: Sequence[Step] = []

    def after(self, table: Table, steps: Sequence[Step]) -> Position:
        known = len(self._steps)
        goes_on = steps[:known] == self._steps
        latest = self._latest if goes_on else Position(self._start)
        for step in steps[known if goes_on else 0 :]:
            if isinstance(step, TalkRow):
                latest = Position(latest.state.say(step.seat, step.says))
            else:
                latest = latest.play(step.notation, auto=not is_own(table, step))
        self._latest, self._steps = latest, steps
        return latest


@lru_cache(maxsize=64)  # tables; one that has dropped out is replayed from its deal
def _replay(table_id: int, game: str, players: int, options: str, deck: str) -> _Replay:
    return _Replay(GAMES[game].start(players, json.loads(options), tuple(json.loads(deck))))
