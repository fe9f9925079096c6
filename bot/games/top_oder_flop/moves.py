"""The four kinds of move, and their notation. Moves of different kinds are never equal."""

import re
from dataclasses import dataclass
from enum import StrEnum

from bot.games.game import Illegal, IllegalMove
from bot.games.top_oder_flop.cards import CHANGE_SHARE, FILMS, Card, card_named


class Marker(StrEnum):
    """What a marker is used for."""

    DOUBLE = "double"
    STOP = "stop"


def side_name(top: bool) -> str:
    return "top" if top else "flop"


@dataclass(frozen=True, slots=True)
class Invest:
    """Lay a card among my shares."""

    card: Card
    film: int
    value: int

    def __str__(self) -> str:
        how = f"{self.value:+}" if self.card.is_change else "share"
        return f"{self.card} {FILMS[self.film]} {how}"


@dataclass(frozen=True, slots=True)
class Influence:
    """Lay an influence card on one side of a film."""

    card: Card
    film: int
    top: bool

    def __str__(self) -> str:
        return f"{self.card} {FILMS[self.film]} {side_name(self.top)}"


@dataclass(frozen=True, slots=True)
class Change:
    """Move a card of this value over to the side named."""

    card: Card
    film: int
    top: bool
    value: int

    def __str__(self) -> str:
        return f"{self.card} {FILMS[self.film]} {side_name(self.top)} {self.value}"


@dataclass(frozen=True, slots=True)
class Mark:
    """Put a marker on one side of a film."""

    marker: Marker
    film: int
    top: bool

    def __str__(self) -> str:
        return f"{self.marker} {FILMS[self.film]} {side_name(self.top)}"


Move = Invest | Influence | Change | Mark

_NOTATION = re.compile(r"(\w+) ([a-e]) (share|[+-]3|top|flop)(?: ([1-5]))?")


def parse_move(text: str) -> Move:
    """
    >>> str(parse_move("ANY a Top 4"))
    'any A top 4'
    """
    found = _NOTATION.fullmatch(" ".join(text.lower().replace("−", "-").split()))
    if found:
        name, letter, how, value = found.groups()
        card, film = card_named(name), FILMS.index(letter.upper())
        on_film, top = how in ("top", "flop"), how == "top"
        if name in tuple(Marker) and on_film and not value:
            return Mark(Marker(name), film, top)
        if card and card.is_change and on_film and value:
            return Change(card, film, top, int(value))
        if card and card.is_change and how in ("+3", "-3") and not value:
            return Invest(card, film, CHANGE_SHARE if how == "+3" else -CHANGE_SHARE)
        if card and not card.is_change and on_film and not value:
            return Influence(card, film, top)
        if card and not card.is_change and how == "share" and not value:
            return Invest(card, film, card.value)
    raise IllegalMove(Illegal.NOT_A_MOVE)
