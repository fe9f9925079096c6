"""A table's game, replayed from its moves. What was worked out for the last click is kept."""

import json
from functools import cache, lru_cache

from bot.games import GAMES
from bot.games.game import State
from db.schema import MoveRow, Table


class Position:
    """A state that works out each view, and the move that is being made, only once."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.public_view, self.seat_view = cache(state.public_view), cache(state.seat_view)
        self._next: tuple[str, Position] | None = None

    def play(self, move: str) -> "Position":
        """Raises `IllegalMove`."""
        if self._next is None or self._next[0] != move:
            self._next = move, Position(self.state.play(move))
        return self._next[1]


def position(table: Table, after: int | None = None) -> Position:
    """As it stands, or as it stood after that many moves."""
    replay = _replay(table.id, table.game, len(table.seats), table.options, table.deck)
    return replay.after(table.moves[:after])


class _Replay:
    """Remembers how far it came, so that a new move costs one step."""

    def __init__(self, start: State) -> None:
        self._start, self._latest = start, Position(start)
        self._moves: list[MoveRow] = []

    def after(self, moves: list[MoveRow]) -> Position:
        known = len(self._moves)
        goes_on = moves[:known] == self._moves
        latest = self._latest if goes_on else Position(self._start)
        for move in moves[known if goes_on else 0 :]:
            latest = latest.play(move.notation)
        self._latest, self._moves = latest, moves
        return latest


@lru_cache(maxsize=512)
def _replay(table_id: int, game: str, players: int, options: str, deck: str) -> _Replay:
    return _Replay(GAMES[game].start(players, json.loads(options), tuple(json.loads(deck))))
