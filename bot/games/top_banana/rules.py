"""Turns, rounds and the end of a game of Top Banana."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import add
from typing import cast

from bot.games.game import Deck, Illegal, IllegalMove, Options, Round, rank, with_item
from bot.games.top_banana.mountain import CARDS, FOOT, Barred, Mountain, Move
from bot.games.top_banana.views import Board, Climb, Hand

FEWEST_ROUNDS = 3  # in which anyone can reach the goal


def deal(players: int, options: Options, deck: Deck = ()) -> "TopBanana":
    return TopBanana(
        mountain=Mountain(cast(int, options["height"]), bounce=options["foot"] == "bounce"),
        monkeys_stay=options["monkeys"] == "stay",
        round_limit=cast(int | None, options["rounds"]),
        ledges=(FOOT,) * players,
        hands=(CARDS,) * players,
        scores=(0,) * players,
    )


def goal_for(players: int) -> int:
    return 3 if players == 2 else 5


def round_bananas(ledges: Sequence[int]) -> tuple[int, ...]:
    """What a round that ends on these ledges pays.

    >>> round_bananas([4, 0, 9])
    (1, 0, 2)
    """
    prizes = {1: 1} if len(ledges) == 2 else {1: 2, 2: 1}
    return tuple(
        0 if ledge == FOOT else prizes.get(place, 0)
        for ledge, place in zip(ledges, rank(ledges), strict=True)
    )


@dataclass(frozen=True, slots=True)
class TopBanana:
    """A game of Top Banana at one moment."""

    mountain: Mountain
    monkeys_stay: bool
    round_limit: int | None
    ledges: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]  # bananas so far
    turn: int | None = 0
    opener: int = 0
    last_card: int | None = None
    log: tuple[Climb, ...] = ()
    rounds: tuple[Round, ...] = ()

    @property
    def goal(self) -> int:
        return goal_for(len(self.ledges))

    @property
    def places(self) -> tuple[int, ...] | None:
        return self.places_so_far if self.turn is None else None

    @property
    def places_so_far(self) -> tuple[int, ...]:
        return rank(list(zip(self.scores, self.ledges, strict=True)))

    @property
    def stamps(self) -> tuple[str, ...]:
        return ()

    @property
    def offers(self) -> dict[int, int]:
        return {}

    def legal_moves(self) -> list[Move]:
        return [climb.move for climb in self._choices()]

    def play(self, move: Move | str, *, auto: bool = False) -> "TopBanana":
        seat = self.turn
        if seat is None:
            raise IllegalMove(Illegal.GAME_OVER)
        if isinstance(move, str):
            move = Move.parse(move)
        if move.card not in self.hands[seat]:
            raise IllegalMove(Illegal.CARD_NOT_HELD)
        climb = self._climb(seat, move)
        if isinstance(climb, Barred):
            raise IllegalMove(climb)
        hand = tuple(card for card in self.hands[seat] if card != move.card)
        after = replace(
            self,
            ledges=with_item(self.ledges, seat, climb.end),
            hands=with_item(self.hands, seat, hand),
            turn=(seat + 1) % len(self.ledges),
            last_card=move.card,
            log=(*self.log, climb),
        )
        return after if any(after.hands) else after._end_round()

    def places_among(self, seats: Sequence[int]) -> tuple[int, ...]:
        scores, ledges = self._own_game(seats)
        return rank(list(zip(scores, ledges, strict=True)))

    def say(self, seat: int, saying: str) -> "TopBanana":
        raise IllegalMove(Illegal.NO_TALK)

    def cut_short(self, *, with_result: bool) -> "TopBanana":
        return self

    def bananas(self, places: Sequence[int], among: Sequence[int] = ()) -> tuple[int, ...]:
        return self._own_game(among)[0] if among else self.scores

    def bananas_for_a_win(self, seat: int, among: Sequence[int]) -> int:
        rounds = self.round_limit or FEWEST_ROUNDS
        if 2 * len(self.log) < rounds * len(self.ledges) * len(CARDS):
            return 0
        if self.round_limit is None:
            return goal_for(len(among))
        won = self._own_game(among)[0][among.index(seat)]
        return won + (rounds - len(self.rounds)) * (1 if len(among) == 2 else 2)

    def position(self) -> dict[str, list[int]]:
        return {"ledges": list(self.ledges)}

    def public_view(self) -> Board:
        return Board(
            mountain=self.mountain,
            monkeys_stay=self.monkeys_stay,
            round_limit=self.round_limit,
            goal=self.goal,
            round=len(self.rounds) + (self.turn is not None),
            turn=self.turn,
            ledges=self.ledges,
            bananas=self.scores,
            log=self.log,
            rounds=self.rounds,
            places=self.places,
        )

    def seat_view(self, seat: int) -> Hand:
        on_turn = seat == self.turn
        return Hand(
            public=self.public_view(),
            seat=seat,
            cards=self.hands[seat],
            barred=self._barred_card(seat) if on_turn else None,
            choices=self._choices() if on_turn else (),
        )

    def _own_game(self, seats: Sequence[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """These seats' bananas and ledges, had they been alone: their game may be over already."""
        scores = (0,) * len(seats)
        for ended in self.rounds:
            ledges = tuple(ended.scores[seat] for seat in seats)
            scores = tuple(map(add, scores, round_bananas(ledges)))
            if not self.round_limit and max(scores) >= goal_for(len(seats)):
                return scores, ledges
        return scores, tuple(self.ledges[seat] for seat in seats)

    def _barred_card(self, seat: int) -> int | None:
        hand = self.hands[seat]
        return self.last_card if self.last_card in hand and len(hand) > 1 else None

    def _climb(self, seat: int, move: Move) -> Climb | Barred:
        if move.card == self._barred_card(seat):
            return Barred.SAME_CARD
        start = self.ledges[seat]
        path = self.mountain.path(start, move, self.ledges[:seat] + self.ledges[seat + 1 :])
        return path if isinstance(path, Barred) else Climb(seat, move, start, path)

    def _choices(self) -> tuple[Climb, ...]:
        if self.turn is None:
            return ()
        tries = (
            self._climb(self.turn, Move(card, up))
            for card in self.hands[self.turn]
            for up in (True, False)
        )
        return tuple(climb for climb in tries if isinstance(climb, Climb))

    def _end_round(self) -> "TopBanana":
        won = round_bananas(self.ledges)
        scores = tuple(before + gain for before, gain in zip(self.scores, won, strict=True))
        rounds = (*self.rounds, Round(len(self.log), self.ledges, won))
        if len(rounds) == self.round_limit or (not self.round_limit and max(scores) >= self.goal):
            return replace(self, scores=scores, rounds=rounds, turn=None)
        opener = won.index(max(won)) if any(won) else self.opener
        return replace(
            self,
            ledges=self.ledges if self.monkeys_stay else (FOOT,) * len(self.ledges),
            hands=(CARDS,) * len(self.hands),
            scores=scores,
            turn=opener,
            opener=opener,
            last_card=None,
            rounds=rounds,
        )
