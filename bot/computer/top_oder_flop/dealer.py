"""Deals of the unseen cards that agree with everything a seat knows."""

from collections import Counter
from random import Random
from typing import NamedTuple

from bot.computer.top_oder_flop.engine import CARD_NUMBER, CARDS, FILMS, OVER, Table, taken_for
from bot.computer.top_oder_flop.sides import number_of
from bot.games.top_oder_flop.cards import CHANGE_SHARE, DECK, Card
from bot.games.top_oder_flop.moves import Change
from bot.games.top_oder_flop.views import OPENING_CARDS, FaceDown, Hand

# The odds that a face-down card has a value, for each such card unseen.
ODDS_ON_A_HIT = {-3: 0.1, 1: 1.0, 2: 1.0, 3: 1.0, 4: 1.0, 5: 1.0}
ODDS_ON_A_FLOP = {-3: 1.0, 1: 0.1, 2: 0.05, 3: 0.03, 4: 0.03, 5: 0.03}


class Secret(NamedTuple):
    """A rival's face-down card."""

    seat: int
    film: int
    odds: dict[tuple[int, int], float]  # by the card that it may be, and the value that it has


class Dealer:
    """Deals the cards that a seat can't see, in ways that agree with what it can."""

    def __init__(self, hand: Hand) -> None:
        board = self._board = hand.public
        self._rivals = [seat for seat in range(board.players) if seat != hand.seat]
        self._known = known_table(hand)
        self._unseen = Counter(map(CARD_NUMBER.__getitem__, _unseen_cards(hand)))
        self._secrets = [
            Secret(seen.seat, seen.move.film, self._odds(seen.move.film, seen.before.value))
            for seen in board.log
            if isinstance(seen.move, FaceDown) and seen.seat != hand.seat
        ]

    def deal(self, random: Random) -> Table:
        table, spare = self._known.copy(), self._unseen.copy()
        guesses: dict[int, tuple[int, int]] = {}
        for secret in random.sample(range(len(self._secrets)), len(self._secrets)):
            self._guess(secret, guesses, spare, {secret}, random)
        for secret, (_, value) in guesses.items():
            seat, film, _odds = self._secrets[secret]
            table.shares[film][seat] += value
        cards = list(spare.elements())
        while True:
            random.shuffle(cards)
            table.pile = cards
            for seat in self._rivals:
                held = self._board.investors[seat].cards
                table.hands[seat], table.pile = table.pile[:held], table.pile[held:]
            # As at the real table, a deal in which some hand cannot open is shuffled again.
            if not table.opening or all(self._can_open(table, seat) for seat in self._rivals):
                return table

    def _odds(self, film: int, film_value: int) -> dict[tuple[int, int], float]:
        odds = ODDS_ON_A_FLOP if film_value < 0 else ODDS_ON_A_HIT
        return {
            (card, value): odds[value]
            for card in self._unseen
            for value in _values_as_share(CARDS[card], film)
        }

    def _guess(
        self,
        secret: int,
        guesses: dict[int, tuple[int, int]],
        spare: Counter[int],
        asked: set[int],
        random: Random,
    ) -> bool:
        """Give a secret a spare card. If none fits, take one from a secret that has a choice."""
        odds = self._secrets[secret].odds
        weights = [chance * spare[card] for (card, _), chance in odds.items()]
        if any(weights):
            card, _ = guesses[secret] = random.choices(list(odds), weights)[0]
            spare[card] -= 1
            return True
        for other, (taken, _) in list(guesses.items()):
            fits = [guess for guess in odds if guess[0] == taken]
            if fits and other not in asked:
                asked.add(other)
                if self._guess(other, guesses, spare, asked, random):
                    guesses[secret] = random.choice(fits)
                    return True
        return False

    @staticmethod
    def _can_open(table: Table, seat: int) -> bool:
        return table.invested[seat].bit_count() == OPENING_CARDS or any(table.openings(seat))


def known_table(hand: Hand) -> Table:
    """The table without its secrets: no pile, and no rival's hand or face-down cards."""
    board, seats = hand.public, range(hand.public.players)
    shares = [[0 for _ in seats] for _ in FILMS]
    invested = [0 for _ in seats]
    for seat, investor in enumerate(board.investors):
        for share in investor.face_up:
            shares[share.film][seat] += share.value
            invested[seat] |= 1 << share.film
    shown = [film[:] for film in shares]
    for seen in board.log:
        if isinstance(seen.move, FaceDown):
            shown[seen.move.film][seen.seat] += taken_for(seen.before.value)
    for film in FILMS:
        shares[film][hand.seat] = hand.share_of(film)
    return Table(
        hands=[[CARD_NUMBER[card] for card in hand.cards if seat == hand.seat] for seat in seats],
        markers=[investor.markers for investor in board.investors],
        pile=[],
        sides=[number_of(side) for film in board.films for side in film],
        shares=shares,
        shown=shown,
        invested=invested,
        opening=max(0, OPENING_CARDS * board.players - len(board.log)),
        unplayed=board.unplayed,
        turn=OVER if board.turn is None else board.turn,
    )


def _unseen_cards(hand: Hand) -> list[Card]:
    board = hand.public
    seen = [
        *hand.cards,
        *(share.card for share in hand.shares if not share.face_up),
        *(share.card for investor in board.investors for share in investor.face_up),
        *(card for film in board.films for side in film for card in side.cards),
        *(seen.move.card for seen in board.log if isinstance(seen.move, Change)),
    ]
    return list((Counter(DECK) - Counter(seen)).elements())


def _values_as_share(card: Card, film: int) -> list[int]:
    return [card.value] if film in card.films else [sign * CHANGE_SHARE for sign in card.signs]
