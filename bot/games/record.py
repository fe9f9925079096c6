"""A record: one JSON object that fixes a whole game, or the start of one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.games import GAMES
from bot.games.game import BadSetup, Deck, Game, IllegalMove, Options, State

FORMAT = 1


class BadMove(ValueError):
    """A record holds a move that the rules refuse."""

    def __init__(self, number: int, move: str, refusal: IllegalMove) -> None:
        super().__init__(number, move, refusal)
        self.number, self.move, self.reason = number, move, refusal.reason


@dataclass(frozen=True, slots=True)
class Record:
    """A game's set-up and its moves."""

    name: str  # the game's
    players: int
    options: Options
    deck: Deck = ()
    moves: tuple[str, ...] = ()

    @property
    def game(self) -> Game:
        return GAMES[self.name]

    @classmethod
    def from_json(cls, data: object) -> "Record":
        """Raises `BadSetup`. Keys that it doesn't know are ignored."""
        if not isinstance(data, Mapping):
            raise BadSetup("a record is a JSON object, in braces")
        version = _required(data, "format", int, "a whole number")
        if version != FORMAT:
            raise BadSetup(f"its format is {version!r:.40}; this release reads format {FORMAT}")
        name = _required(data, "game", str, "text")
        if name not in GAMES:
            raise BadSetup(f"unknown game {name!r:.40}; the games are {', '.join(GAMES)}")
        given = _required(data, "options", dict, "an object") if "options" in data else {}
        return cls(
            name,
            _required(data, "players", int, "a whole number"),
            GAMES[name].settle(given),
            _texts(data, "deck") if "deck" in data else (),
            _texts(data, "moves"),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.name,
            "players": self.players,
            "options": dict(self.options),
            **({"deck": list(self.deck)} if self.deck else {}),
            "moves": list(self.moves),
        }

    def states(self) -> Iterator[State]:
        """The game before its first move and after each. Raises `BadSetup` or `BadMove`."""
        state = self.game.start(self.players, self.options, self.deck)
        yield state
        for number, move in enumerate(self.moves, start=1):
            try:
                state = state.play(move)
            except IllegalMove as refusal:
                raise BadMove(number, move, refusal) from None
            yield state

    def replay(self) -> State:
        *_, last = self.states()
        return last


def summary(state: State) -> dict[str, Any]:
    """A line of `topbanana replay --json`."""
    return {
        "turn": state.turn,
        "legal": sorted(str(move) for move in state.legal_moves()),
        "scores": None if state.scores is None else list(state.scores),
        "places": None if state.places is None else list(state.places),
        **state.position(),
    }


def _required(data: Mapping[str, Any], key: str, kind: type, described: str) -> Any:
    if key not in data:
        raise BadSetup(f"{key!r} is missing")
    if type(data[key]) is not kind:
        raise BadSetup(f"{key!r} must be {described}, not {data[key]!r:.40}")
    return data[key]


def _texts(data: Mapping[str, Any], key: str) -> tuple[str, ...]:
    items = _required(data, key, list, "a list")
    for number, item in enumerate(items, start=1):
        if not isinstance(item, str):
            raise BadSetup(f"item {number} of {key!r} must be text, not {item!r:.40}")
    return tuple(items)
