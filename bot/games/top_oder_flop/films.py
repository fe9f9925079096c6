"""A film, its two sides, what may be done to them, and what it scores."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.games.game import rank, share_prizes
from bot.games.top_oder_flop.cards import Card
from bot.games.top_oder_flop.moves import Change, Influence, Mark, Marker

SIDE_SIZE = 3


class Barred(StrEnum):
    """Why a move may not be made."""

    OPENING_NEEDS_SHARE = "opening-needs-share"
    OPENING_SAME_FILM = "opening-same-film"
    OPENING_NO_SECOND = "opening-no-second"
    WRONG_FILM = "wrong-film"
    WRONG_WAY = "wrong-way"
    NO_SHARE_YET = "no-share-yet"
    NO_MARKER = "no-marker"
    FINISHED = "film-finished"
    STOPPED = "side-stopped"
    TOO_LOW = "too-low"
    SIDE_FULL = "side-full"
    NOTHING_TO_MOVE = "nothing-to-move"
    MARKED = "side-marked"


class Side(NamedTuple):
    """A film's Top or its Flop."""

    cards: tuple[Card, ...] = ()
    marker: Marker | None = None

    @property
    def total(self) -> int:
        return sum(card.value for card in self.cards) * (2 if self.marker is Marker.DOUBLE else 1)

    @property
    def full(self) -> bool:
        return len(self.cards) == SIDE_SIZE

    @property
    def stopped(self) -> bool:
        return self.marker is Marker.STOP

    @property
    def lowest(self) -> Card:
        return min(self.cards, key=lambda card: card.value)

    def plus(self, card: Card) -> "Side":
        return Side((*self.cards, card), self.marker)

    def minus(self, card: Card) -> "Side":
        at = self.cards.index(card)
        return Side(self.cards[:at] + self.cards[at + 1 :], self.marker)


class Film(NamedTuple):
    """What lies on one film's two sides."""

    top: Side = Side()
    flop: Side = Side()

    @property
    def value(self) -> int:
        return self.top.total - self.flop.total

    @property
    def finished(self) -> bool:
        return (self.top.full or self.top.stopped) and (self.flop.full or self.flop.stopped)

    def side(self, top: bool) -> Side:
        return self.top if top else self.flop

    def bars(self, move: Influence | Change | Mark) -> Barred | None:
        """Why this film does not take the move, if it doesn't."""
        side, other = self.side(move.top), self.side(not move.top)
        if self.finished:
            return Barred.FINISHED
        if isinstance(move, Mark):
            return Barred.MARKED if side.marker else None
        if side.stopped:
            return Barred.STOPPED
        if isinstance(move, Influence):
            return Barred.TOO_LOW if side.full and move.card.value <= side.lowest.value else None
        if other.stopped:
            return Barred.STOPPED
        if side.full:
            return Barred.SIDE_FULL
        if all(card.value != move.value for card in other.cards):
            return Barred.NOTHING_TO_MOVE
        return None

    def after(self, move: Influence | Change | Mark) -> tuple["Film", Card | None]:
        """The film after a move that it does not bar, and the card that the move replaced."""
        side, other = self.side(move.top), self.side(not move.top)
        replaced = None
        if isinstance(move, Mark):
            side = Side(side.cards, move.marker)
        elif isinstance(move, Change):
            moved = next(card for card in other.cards if card.value == move.value)
            side, other = side.plus(moved), other.minus(moved)
        else:
            if side.full:
                replaced = side.lowest
                side = side.minus(replaced)
            side = side.plus(move.card)
        return (Film(side, other) if move.top else Film(other, side)), replaced


class FilmScore(NamedTuple):
    """One film's scoring. Its tuples are by seat."""

    value: int
    shares: tuple[int, ...]
    places: tuple[int | None, ...]  # None for a share that is not above zero
    points: tuple[int, ...]


def score_film(value: int, shares: Sequence[int]) -> FilmScore:
    """
    >>> score_film(-7, [6, 2, 2]).points
    (-7, -1, -1)
    """
    places = rank(shares)
    points = share_prizes(places, [value, value / 2])
    return FilmScore(
        value,
        tuple(shares),
        tuple(place if share > 0 else None for place, share in zip(places, shares, strict=True)),
        tuple(won if share > 0 else 0 for won, share in zip(points, shares, strict=True)),
    )
