"""A record: one JSON object that fixes a whole game, or the start of one."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.games import GAMES
from bot.games.game import BadSetup, Deck, Game, IllegalMove, Options, State

FORMAT = 1


class BadMove(ValueError):
    """A record holds a move that the rules refuse."""

    def __init__(self, number: int, move: str, refusal: IllegalMove) -> None:
        super().__init__(number, move, refusal)
        self.number, self.move, self.reason = number, move, refusal.reason


class BadTalk(BadMove):
    """A record holds table talk that the rules refuse."""


class Said(NamedTuple):
    """One entry of a record's talk."""

    after: int  # how many moves had been made
    seat: int
    says: str


@dataclass(frozen=True, slots=True)
class Record:
    """A game's set-up, its moves, and what was said between them."""

    name: str  # the game's
    players: int
    options: Options
    deck: Deck = ()
    moves: tuple[str, ...] = ()
    talk: tuple[Said, ...] | None = None  # none if the record has no such key
    auto: frozenset[int] = frozenset()  # the moves that the computer made for a person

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
        moves = _texts(data, "moves")
        return cls(
            name,
            _required(data, "players", int, "a whole number"),
            GAMES[name].settle(given),
            _texts(data, "deck") if "deck" in data else (),
            moves,
            _talk(data, len(moves)) if "talk" in data else None,
            _auto(data, len(moves)) if "auto" in data else frozenset(),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.name,
            "players": self.players,
            "options": dict(self.options),
            **({"deck": list(self.deck)} if self.deck else {}),
            "moves": list(self.moves),
            **({} if self.talk is None else {"talk": [said._asdict() for said in self.talk]}),
            **({"auto": sorted(self.auto)} if self.auto else {}),
        }

    def states(self) -> Iterator[State]:
        """The game before its first move and after each, with what was said before the next.

        Raises `BadSetup` or `BadMove`.
        """
        talk = deque(enumerate(self.talk or (), start=1))
        state = self.game.start(self.players, self.options, self.deck)
        for made in range(len(self.moves) + 1):
            if made:
                move = self.moves[made - 1]
                try:
                    state = state.play(move, auto=made - 1 in self.auto)
                except IllegalMove as refusal:
                    raise BadMove(made, move, refusal) from None
            while talk and talk[0][1].after == made:
                number, said = talk.popleft()
                try:
                    state = state.say(said.seat, said.says)
                except IllegalMove as refusal:
                    raise BadTalk(number, said.says, refusal) from None
            yield state

    def until(self, moves: int) -> "Record":
        """The game's start: so many moves, and what was said before the next."""
        talk = self.talk and tuple(said for said in self.talk if said.after <= moves)
        auto = frozenset(number for number in self.auto if number < moves)
        return replace(self, moves=self.moves[:moves], talk=talk, auto=auto)

    def replay(self) -> State:
        *_, last = self.states()
        return last


def summary(record: Record, state: State) -> dict[str, Any]:
    """A line of `topbanana replay --json`, for a record and the state that it leads to."""
    return {
        "turn": state.turn,
        "legal": sorted(str(move) for move in state.legal_moves()),
        "scores": None if state.scores is None else list(state.scores),
        "places": None if state.places is None else list(state.places),
        **state.position(),
        **({} if record.talk is None else {"stamps": list(map(str, state.stamps))}),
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


def _talk(data: Mapping[str, Any], moves: int) -> tuple[Said, ...]:
    talk: list[Said] = []
    for number, item in enumerate(_required(data, "talk", list, "a list"), start=1):
        try:
            talk.append(_said(item, talk[-1].after if talk else 0, moves))
        except BadSetup as fault:
            raise BadSetup(f"item {number} of 'talk': {fault}") from None
    return tuple(talk)


def _said(item: object, earliest: int, latest: int) -> Said:
    if not isinstance(item, Mapping):
        raise BadSetup(f"it must be an object, not {item!r:.40}")
    after = _required(item, "after", int, "a whole number")
    if not earliest <= after <= latest:
        raise BadSetup(
            f"'after' is {after!r:.40}, but must be from {earliest} to {latest}: "
            "it counts the moves made by then, and never falls"
        )
    seat = _required(item, "seat", int, "a whole number")
    return Said(after, seat, _required(item, "says", str, "text"))


def _auto(data: Mapping[str, Any], moves: int) -> frozenset[int]:
    numbers = _required(data, "auto", list, "a list")
    for number in numbers:
        if type(number) is not int or number not in range(moves):
            raise BadSetup(f"'auto' holds {number!r:.40}, but the {moves} moves are counted from 0")
    return frozenset(numbers)
