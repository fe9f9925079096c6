"""The vocabulary that every game shares."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple, Protocol, Self

OptionValue = int | str | None
Options = Mapping[str, OptionValue]
Deck = tuple[str, ...]


class BadSetup(ValueError):
    """The players, options or deck that were asked for make no game."""


class Illegal(StrEnum):
    """Why any game may refuse a move. Each game adds reasons of its own."""

    GAME_OVER = "game-over"
    NOT_A_MOVE = "not-a-move"
    CARD_NOT_HELD = "card-not-held"
    NO_TALK = "no-talk"


class IllegalMove(ValueError):
    """The rules refuse a move or table talk, for this reason."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round, by seat."""

    last_move: int  # how many moves the game had when this round ended
    scores: tuple[int, ...]
    bananas: tuple[int, ...]
    details: Mapping[str, Any] = field(default_factory=dict, hash=False)  # stored as JSON


class Highlight(NamedTuple):
    """What decided a round or a game. Each kind has a sentence in the catalogue."""

    kind: StrEnum
    seat: int  # whom it is about
    figures: Mapping[str, int]
    rival: int | None = None


class PublicView(Protocol):
    """What the whole table knows."""

    @property
    def turn(self) -> int | None: ...

    @property
    def log(self) -> Sequence[object]:
        """One entry a move."""


class SeatView(Hashable, Protocol):
    """What one seat knows."""

    @property
    def seat(self) -> int: ...

    @property
    def public(self) -> PublicView: ...

    @property
    def legal_moves(self) -> Sequence[object]:
        """Empty unless this seat is on turn. `str()` of a move is its notation."""


class State(Protocol):
    """The whole truth about a game at one moment. It never changes: `play` makes a new one."""

    @property
    def turn(self) -> int | None:
        """The seat to move, or None when the game is over."""

    @property
    def rounds(self) -> Sequence[Round]: ...

    @property
    def scores(self) -> tuple[int, ...] | None: ...

    @property
    def places(self) -> tuple[int, ...] | None: ...

    @property
    def places_so_far(self) -> tuple[int, ...]:
        """If the game were scored here. Until it is over, they may give secrets away."""

    @property
    def stamps(self) -> Sequence[str]:
        """What has become of each thing that was said."""

    @property
    def offers(self) -> Mapping[int, int]:
        """Those that wait for an answer: by each one's index in the talk, the seat addressed."""

    def legal_moves(self) -> Sequence[object]:
        """`str()` of a move is its notation."""

    def play(self, move: str, *, auto: bool = False) -> Self:
        """Raises `IllegalMove`. An `auto` move is one that the computer makes for a person."""

    def say(self, seat: int, saying: str) -> Self:
        """Raises `IllegalMove`."""

    def cut_short(self, *, with_result: bool) -> Self:
        """With the stamps that its talk gets if the game ends here."""

    def public_view(self) -> PublicView: ...

    def seat_view(self, seat: int) -> SeatView: ...

    def places_among(self, seats: Sequence[int]) -> tuple[int, ...]:
        """Those seats' places so far, as if the others were not there."""

    def bananas(self, places: Sequence[int], among: Sequence[int] = ()) -> tuple[int, ...]:
        """What the game pays if it ends here, played out or cut short, with these places.

        With `among`, the places and the bananas are those seats', as if they had played alone.
        """

    def bananas_for_a_win(self, seat: int, among: Sequence[int]) -> int:
        """What this seat would get for winning from here, or 0 until the game is half over."""

    def position(self) -> dict[str, list[int]]:
        """The game's own keys in a line of `topbanana replay --json`."""


@dataclass(frozen=True, slots=True)
class Option:
    """A choice that the host makes for a game, and its values."""

    name: str
    default: OptionValue
    others: Sequence[OptionValue]

    @property
    def values(self) -> tuple[OptionValue, ...]:
        return (self.default, *self.others)

    def check(self, value: object) -> OptionValue:
        for allowed in self.values:
            # Python holds True and 1.0 equal to 1; a record may not.
            if value == allowed and type(value) is type(allowed):
                return allowed
        choices = ", ".join("null" if each is None else str(each) for each in self.values)
        raise BadSetup(f"option {self.name!r} is {value!r:.40}, but must be one of {choices}")


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    """What tables need to know of a game before it is dealt."""

    name: str
    seats: range
    options: tuple[Option, ...]
    pieces: tuple[str, ...]  # what players choose between in the lobby, if anything
    shuffle: Callable[[int, Random], Deck]
    deal: Callable[[int, Options, Deck], State]
    notation: Callable[[str], str]  # a move as typed, in its one proper spelling
    opener_loses: bool = False  # between two perfect players
    talk_notation: Callable[[str], str] | None = None  # as `notation`, if it has table talk
    reveal_steps: int = 0  # in which its secrets are shown, once it is played out

    def settle(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        """Check the options that were given, and fill in the rest."""
        names = [option.name for option in self.options]
        for name in given:
            if name not in names:
                raise BadSetup(f"unknown option {name!r:.40}; {self.name} has {', '.join(names)}")
        return {each.name: each.check(given.get(each.name, each.default)) for each in self.options}

    def start(
        self, players: int, options: Mapping[str, object] | None = None, deck: Deck = ()
    ) -> State:
        if players not in self.seats:
            raise BadSetup(
                f"{self.name} is for {self.seats[0]} to {self.seats[-1]} players, not {players}"
            )
        return self.deal(players, self.settle(options or {}), deck)


def rank(scores: Sequence[Any]) -> tuple[int, ...]:
    """Each score's place: 1 plus the number of scores strictly above it.

    >>> rank([3, 7, 7, 1])
    (3, 1, 1, 4)
    """
    return tuple(1 + sum(other > score for other in scores) for score in scores)


def share_prizes(places: Sequence[int], prizes: Sequence[float]) -> tuple[int, ...]:
    """Tied players pool the prizes of the places that they cover, rounding toward zero.

    >>> share_prizes([1, 1, 3], prizes=[-7, -3.5])
    (-5, -5, 0)
    """
    return tuple(
        int(sum(prizes[place - 1 : place - 1 + places.count(place)]) / places.count(place))
        for place in places
    )


def with_item(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
