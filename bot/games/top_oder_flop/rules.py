"""The deal, the turns and the end of a game of Top oder Flop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import cast

from bot.games.game import (
    BadSetup,
    Deck,
    Illegal,
    IllegalMove,
    Options,
    Round,
    rank,
    share_prizes,
    with_item,
)
from bot.games.top_oder_flop.cards import DECK, FILMS, Card, read_deck
from bot.games.top_oder_flop.films import SIDE_SIZE, Film, score_film
from bot.games.top_oder_flop.legal import Player, legal_moves, why_not
from bot.games.top_oder_flop.moves import Invest, Mark, Move, parse_move
from bot.games.top_oder_flop.sayings import Claim, Saying, Stamp, parse_saying
from bot.games.top_oder_flop.talk import Talk, after_move, closed, heard, why_not_say
from bot.games.top_oder_flop.views import Board, FaceDown, Hand, Investor, Made, Reveal, Seen, Share

HAND_SIZE = 8
HALF_A_GAME = 8  # moves for each player, if neither the films nor a hand get there first
NEW_FILMS = (Film(),) * len(FILMS)


def shuffle(players: int, random: Random) -> Deck:
    """A deck with which every hand can open."""
    while True:
        cards = random.sample(DECK, len(DECK))
        if all(_can_move(player, NEW_FILMS) for player in _deal_hands(players, cards)):
            return tuple(card.name for card in cards)


def deal(players: int, options: Options, deck: Deck) -> "TopOderFlop":
    cards = read_deck(deck)
    hands = _deal_hands(players, cards)
    for seat, player in enumerate(hands):
        if not _can_move(player, NEW_FILMS):
            raise BadSetup(
                f"seat {seat} cannot open: its hand lacks influence cards for two different films"
            )
    return TopOderFlop(hands, cards[players * HAND_SIZE :], cast(int, options["unplayed"]))


def _deal_hands(players: int, cards: Sequence[Card]) -> tuple[Player, ...]:
    return tuple(
        Player(tuple(cards[seat * HAND_SIZE :][:HAND_SIZE]), markers=2 if players <= 3 else 1)
        for seat in range(players)
    )


def _can_move(player: Player, films: Sequence[Film]) -> bool:
    return next(legal_moves(player, films), None) is not None


@dataclass(frozen=True, slots=True)
class TopOderFlop:
    """A game of Top oder Flop at one moment."""

    players: tuple[Player, ...]
    pile: tuple[Card, ...]
    unplayed: int = 0
    films: tuple[Film, ...] = NEW_FILMS
    turn: int | None = 0
    log: tuple[Seen, ...] = ()
    made: tuple[Made, ...] = ()  # the log's secret half
    talk: Talk = ()
    claimed: tuple[int | None, ...] = ()  # the talk's secret half: each claim's real share

    @property
    def scores(self) -> tuple[int, ...] | None:
        return self._reveal().scores if self.turn is None else None

    @property
    def places(self) -> tuple[int, ...] | None:
        return self.places_so_far if self.turn is None else None

    @property
    def places_so_far(self) -> tuple[int, ...]:
        return self._reveal().places

    @property
    def rounds(self) -> tuple[Round, ...]:
        if self.turn is not None:
            return ()
        end = self._reveal()
        details = {"films": [film._asdict() for film in end.films], "unplayed": end.unplayed}
        return (Round(len(self.log), end.scores, self.bananas(end.places), details),)

    @property
    def stamps(self) -> tuple[Stamp, ...]:
        return tuple(remark.stamp for remark in self.talk)

    @property
    def offers(self) -> dict[int, int]:
        return {at: each.unanswered.to for at, each in enumerate(self.talk) if each.unanswered}

    def legal_moves(self) -> list[Move]:
        return [] if self.turn is None else list(legal_moves(self.players[self.turn], self.films))

    def play(self, move: Move | str, *, auto: bool = False) -> "TopOderFlop":
        seat = self.turn
        if seat is None:
            raise IllegalMove(Illegal.GAME_OVER)
        if isinstance(move, str):
            move = parse_move(move)
        player, before = self.players[seat], self.films[move.film]
        if reason := why_not(player, self.films, move):
            raise IllegalMove(reason)

        cards = player.cards if isinstance(move, Mark) else player.without(move.card)
        shares, drawn = player.shares, self.pile[:1]
        shown: Move | FaceDown = move
        if isinstance(move, Invest):
            after, replaced, drawn = before, None, ()
            face_up = not player.has_card_for(move.film)
            shares += (Share(move.card, move.film, move.value, face_up),)
            shown = move if face_up else FaceDown(move.film)
        else:
            after, replaced = before.after(move)
            if replaced:
                shares += (Share(replaced, move.film, replaced.value, face_up=True),)

        player = Player(cards + drawn, player.markers - isinstance(move, Mark), shares)
        players = with_item(self.players, seat, player)
        films = with_item(self.films, move.film, after)
        turn, passed_over = _next_turn(seat, players, films)
        seen = Seen(seat, shown, before, after, replaced, bool(drawn), passed_over)
        talk = self.talk and after_move(self.talk, seen, len(self.log) + 1, auto=auto)
        return replace(
            self,
            players=players,
            pile=self.pile[len(drawn) :],
            films=films,
            turn=turn,
            log=(*self.log, seen),
            made=(*self.made, Made(len(self.log), move, drawn[0] if drawn else None)),
            talk=closed(talk, self.claimed) if turn is None else talk,
        )

    def places_among(self, seats: Sequence[int]) -> tuple[int, ...]:
        scores = self._reveal().scores
        return rank([scores[seat] for seat in seats])

    def say(self, seat: int, saying: Saying | str) -> "TopOderFlop":
        if isinstance(saying, str):
            saying = parse_saying(saying)
        board = self.public_view()
        if reason := why_not_say(board, seat, saying):
            raise IllegalMove(reason)
        share = self.players[seat].share_of(saying.film) if isinstance(saying, Claim) else None
        return replace(self, talk=heard(board, seat, saying), claimed=(*self.claimed, share))

    def cut_short(self, *, with_result: bool) -> "TopOderFlop":
        shares = self.claimed if with_result else [None] * len(self.talk)
        return replace(self, talk=closed(self.talk, shares))

    def bananas(self, places: Sequence[int], among: Sequence[int] = ()) -> tuple[int, ...]:
        return share_prizes(places, _prizes(len(places)) if self.turn is None else [1])

    def bananas_for_a_win(self, seat: int, among: Sequence[int]) -> int:
        sides = [side for film in self.films for side in film]
        filled = sum(SIDE_SIZE if side.stopped else len(side.cards) for side in sides)
        half_over = (
            2 * filled >= SIDE_SIZE * len(sides)
            or any(2 * len(self.players[each].cards) <= HAND_SIZE for each in among)
            or len(self.log) >= HALF_A_GAME * len(self.players)
        )
        return _prizes(len(among))[0] if half_over else 0

    def position(self) -> dict[str, list[int]]:
        return {"films": [film.value for film in self.films]}

    def public_view(self) -> Board:
        return Board(
            films=self.films,
            investors=tuple(_in_the_open(player) for player in self.players),
            pile=len(self.pile),
            unplayed=self.unplayed,
            turn=self.turn,
            log=self.log,
            reveal=self._reveal() if self.turn is None else None,
            talk=self.talk,
        )

    def seat_view(self, seat: int) -> Hand:
        player = self.players[seat]
        return Hand(
            public=self.public_view(),
            seat=seat,
            cards=tuple(sorted(player.cards)),
            shares=player.shares,
            made=tuple(made for made in self.made if self.log[made.number].seat == seat),
            legal_moves=tuple(sorted(self.legal_moves(), key=str)) if seat == self.turn else (),
        )

    def _reveal(self) -> Reveal:
        films = tuple(
            score_film(film.value, [player.share_of(number) for player in self.players])
            for number, film in enumerate(self.films)
        )
        unplayed = tuple(self.unplayed * (len(each.cards) + each.markers) for each in self.players)
        scores = tuple(
            held + sum(film.points[seat] for film in films) for seat, held in enumerate(unplayed)
        )
        shares = tuple(player.shares for player in self.players)
        return Reveal(shares, films, unplayed, scores, rank(scores))


def _prizes(players: int) -> list[int]:
    return [3] if players == 2 else [5, 2]


def _next_turn(
    mover: int, players: Sequence[Player], films: Sequence[Film]
) -> tuple[int | None, tuple[int, ...]]:
    """Who moves next, or None if the game is over; and who is passed over on the way."""
    out_of_moves = not players[mover].cards and not players[mover].markers
    if out_of_moves or all(film.finished for film in films):
        return None, ()
    order = [(mover + step) % len(players) for step in range(1, len(players) + 1)]
    for passed, seat in enumerate(order):
        if _can_move(players[seat], films):
            return seat, tuple(order[:passed])
    return None, ()


def _in_the_open(player: Player) -> Investor:
    hidden = [share.film for share in player.shares if not share.face_up]
    return Investor(
        face_up=tuple(share for share in player.shares if share.face_up),
        face_down=tuple(hidden.count(film) for film in range(len(FILMS))),
        cards=len(player.cards),
        markers=player.markers,
    )
