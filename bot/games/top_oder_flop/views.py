"""What the players of Top oder Flop can see. A secret has no field in a public type."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.top_oder_flop.cards import Card
from bot.games.top_oder_flop.films import Film, FilmScore
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Move
from bot.games.top_oder_flop.sayings import Remark

OPENING_CARDS = 2


class Share(NamedTuple):
    """One card among a player's shares."""

    card: Card
    film: int
    value: int
    face_up: bool


@dataclass(frozen=True, slots=True)
class FaceDown:
    """All that the table sees of a share that is laid face down."""

    film: int


class Seen(NamedTuple):
    """A move as the table saw it."""

    seat: int
    move: Invest | FaceDown | Influence | Change | Mark
    before: Film
    after: Film
    replaced: Card | None
    drew: bool
    passed_over: tuple[int, ...]  # the seats after this one that had no move


class Made(NamedTuple):
    """A move as its maker knows it."""

    number: int  # its index in the log
    move: Move
    drawn: Card | None


class Investor(NamedTuple):
    """What lies in the open before one player."""

    face_up: tuple[Share, ...]
    face_down: tuple[int, ...]  # how many cards, by film
    cards: int
    markers: int


@dataclass(frozen=True, slots=True)
class Reveal:
    """Everything turned up, once the game is over."""

    shares: tuple[tuple[Share, ...], ...]  # by seat
    films: tuple[FilmScore, ...]
    unplayed: tuple[int, ...]  # points for what each seat still held
    scores: tuple[int, ...]
    places: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Board:
    """The public view."""

    films: tuple[Film, ...]
    investors: tuple[Investor, ...]  # by seat
    pile: int
    unplayed: int
    turn: int | None
    log: tuple[Seen, ...]
    reveal: Reveal | None
    talk: tuple[Remark, ...] = ()

    @property
    def players(self) -> int:
        return len(self.investors)

    @property
    def opening(self) -> bool:
        held = (len(each.face_up) + sum(each.face_down) for each in self.investors)
        return min(held) < OPENING_CARDS


@dataclass(frozen=True, slots=True)
class Hand:
    """A seat's view."""

    public: Board
    seat: int
    cards: tuple[Card, ...]
    shares: tuple[Share, ...]
    made: tuple[Made, ...]
    legal_moves: tuple[Move, ...]

    @property
    def markers(self) -> int:
        return self.public.investors[self.seat].markers

    def share_of(self, film: int) -> int:
        return sum(share.value for share in self.shares if share.film == film)
