"""The 70 cards."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from bot.games.game import BadSetup

FILMS = "ABCDE"  # a film is its index here
CHANGE_SHARE = 3


class Card(NamedTuple):
    """An influence card has films and a value. A change card has neither."""

    name: str
    films: tuple[int, ...] = ()
    value: int = 0

    @property
    def is_change(self) -> bool:
        return not self.films

    @property
    def signs(self) -> tuple[int, ...]:
        """Which ways a change card works: 1 toward Top, or as a gain; -1 the other way."""
        return {"up": (1,), "down": (-1,), "any": (1, -1)}.get(self.name, ())

    def __str__(self) -> str:
        return self.name


def _influence(films: tuple[int, ...], value: int) -> Card:
    return Card("".join(FILMS[film] for film in films) + str(value), films, value)


UP, DOWN, ANY = Card("up"), Card("down"), Card("any")
DECK = (
    *(_influence(pair, value) for pair in combinations(range(5), 2) for value in (1, 2, 3, 4)),
    *(_influence((film,), 5) for film in range(5) for _ in range(2)),
    *[UP] * 7,
    *[DOWN] * 7,
    *[ANY] * 6,
)
_BY_NAME = {card.name.lower(): card for card in DECK}


def card_named(name: str) -> Card | None:
    return _BY_NAME.get(name.strip().lower())


def read_deck(names: Sequence[str]) -> tuple[Card, ...]:
    if not names:
        raise BadSetup(f"'deck' is missing or empty: it must list all {len(DECK)} cards")
    cards = []
    for name in names:
        card = card_named(name)
        if card is None:
            raise BadSetup(f"the deck holds {name!r:.40}, which is no card")
        cards.append(card)
    faults = [
        f"{fault} {' '.join(card.name for card in list(wrong.elements())[:10])}"
        for fault, wrong in (
            ("it lacks", Counter(DECK) - Counter(cards)),
            ("it has too many of", Counter(cards) - Counter(DECK)),
        )
        if wrong
    ]
    if faults:
        raise BadSetup(f"the deck is not the {len(DECK)} cards: {'; '.join(faults)}")
    return tuple(cards)
