"""Which moves a player may make."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.games.game import Illegal
from bot.games.top_oder_flop.cards import CHANGE_SHARE, Card
from bot.games.top_oder_flop.films import Barred, Film
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Marker, Move
from bot.games.top_oder_flop.views import OPENING_CARDS, Share


class Player(NamedTuple):
    """What one player holds, and their shares."""

    cards: tuple[Card, ...]
    markers: int
    shares: tuple[Share, ...] = ()

    def has_card_for(self, film: int) -> bool:
        return any(share.film == film for share in self.shares)

    def share_of(self, film: int) -> int:
        return sum(share.value for share in self.shares if share.film == film)

    def without(self, card: Card) -> tuple[Card, ...]:
        at = self.cards.index(card)
        return self.cards[:at] + self.cards[at + 1 :]


def legal_moves(player: Player, films: Sequence[Film]) -> Iterator[Move]:
    return (move for move in _candidates(player, films) if not why_not(player, films, move))


def why_not(player: Player, films: Sequence[Film], move: Move) -> Barred | Illegal | None:
    if not isinstance(move, Mark):
        if move.card not in player.cards:
            return Illegal.CARD_NOT_HELD
        if move.card.films and move.film not in move.card.films:
            return Barred.WRONG_FILM
    # Shares are never lost, so a player is in the opening until they have two.
    if len(player.shares) < OPENING_CARDS:
        return _why_not_open(player, move)
    match move:
        case Invest(card, film, value) if card.is_change:
            if value // CHANGE_SHARE not in card.signs:
                return Barred.WRONG_WAY
            return None if player.has_card_for(film) else Barred.NO_SHARE_YET
        case Invest():
            return None
        case Change(card, _, top) if (1 if top else -1) not in card.signs:
            return Barred.WRONG_WAY
        case Mark() if not player.markers:
            return Barred.NO_MARKER
    return films[move.film].bars(move)


def _why_not_open(player: Player, move: Move) -> Barred | None:
    if not isinstance(move, Invest) or move.card.is_change:
        return Barred.OPENING_NEEDS_SHARE
    if player.shares:
        return Barred.OPENING_SAME_FILM if player.has_card_for(move.film) else None
    if all(film == move.film for card in player.without(move.card) for film in card.films):
        return Barred.OPENING_NO_SECOND
    return None


def _candidates(player: Player, films: Sequence[Film]) -> Iterator[Move]:
    for card in dict.fromkeys(player.cards):
        for film in card.films:
            yield Invest(card, film, card.value)
            yield Influence(card, film, top=True)
            yield Influence(card, film, top=False)
        for sign in card.signs:
            for film, laid in enumerate(films):
                yield Invest(card, film, sign * CHANGE_SHARE)
                for value in sorted({each.value for each in laid.side(top=sign < 0).cards}):
                    yield Change(card, film, sign > 0, value)
    if player.markers:
        for marker in Marker:
            for film in range(len(films)):
                yield Mark(marker, film, top=True)
                yield Mark(marker, film, top=False)
