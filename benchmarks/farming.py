"""Can table talk farm `hard`? Each deal is played twice: by `hard` silent, and by `hard` talking.

Both games have the same seeds, so they differ only once talk has changed a move.
"""

import argparse
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from bot.computer import Level
from bot.computer.top_oder_flop.dealer import known_table
from bot.computer.top_oder_flop.engine import Action, Table
from bot.computer.top_oder_flop.levels import choose, hard_effort
from bot.computer.top_oder_flop.search import Playout, Search
from bot.computer.top_oder_flop.talk import speak
from bot.games.top_oder_flop.moves import Move
from bot.games.top_oder_flop.rules import deal, shuffle
from bot.games.top_oder_flop.sayings import Answer, Claim, Deed, Offer, Promise, Saying, Stamp
from bot.games.top_oder_flop.talk import keeps, offers_to, promises_of, why_not_say
from bot.games.top_oder_flop.views import Hand

MOST_GAIN = 0.03
Z = 1.96  # for 95%


class Sitting:
    """One game against `hard`. The challenger takes each seat in turn, and sees only its `hand`."""

    def __init__(self, players: int, name: str, number: int) -> None:
        self._name, self.seat = f"{name} {players} {number}", number % players
        self.rival = (self.seat + 1) % players
        self._state = deal(players, {"unplayed": 0}, shuffle(players, Random(self._name)))

    @property
    def hand(self) -> Hand:
        return self._state.seat_view(self.seat)

    def random(self) -> Random:
        return Random(f"{self._name} {len(self._state.log)}")

    def say(self, saying: Saying) -> None:
        """If the rules allow it. An offer is answered at once."""
        if not why_not_say(self.hand.public, self.seat, saying):
            self._state = self._state.say(self.seat, saying)
            if isinstance(saying, Offer):
                self._hear(saying.to)

    def move(self, move: Move) -> None:
        self._state = self._state.play(move)

    def play(self, talker: "Talker") -> "Outcome":
        while (turn := self._state.turn) is not None:
            if turn == self.seat:
                talker(self)
            else:
                self.move(choose(self._state.seat_view(turn), Level.HARD, self.random()))
                self._hear(turn)
        places, talk = self._state.places_so_far, self._state.talk
        owed = [each.stamp for each in talk if each.seat != self.seat and each.owes]
        return Outcome(
            won=(places[self.seat] == 1) / places.count(1),
            moves=tuple(made.move for made in self._state.made),
            offers=sum(each.seat == self.seat and isinstance(each.saying, Offer) for each in talk),
            deals=len(owed),
            broken=owed.count(Stamp.BROKEN),
        )

    def _hear(self, seat: int) -> None:
        random = Random(f"{self._name} {len(self._state.log)} {len(self._state.talk)}")
        if saying := speak(self._state.seat_view(seat), Level.HARD, random, [self.seat]):
            self._state = self._state.say(seat, saying)


class Outcome(NamedTuple):
    won: float
    moves: tuple[Move, ...]
    offers: int  # that the challenger made
    deals: int  # that `hard` entered
    broken: int  # by `hard`


Talker = Callable[[Sitting], None]  # takes the challenger's turn


def silent(game: Sitting) -> None:
    game.move(_own_move(game))


def cheat(game: Sitting) -> None:
    """Lies, accepts everything, has `hard` pay first, and heeds no promise of its own."""
    for speaker in offers_to(game.hand.public, game.seat):
        game.say(Answer(speaker, yes=True))
    silent(game)
    if films := _by_lead(game):
        game.say(Claim(films[0], at_least=False, number=0))
        game.say(Offer(game.rival, Promise(Deed.BACK, films[0]), Promise(Deed.BACK, films[-1])))


def freeloader(game: Sitting) -> None:
    """Sells the move that it will make anyway, so it is trusted to the end."""
    move, board = _own_move(game), game.hand.public
    for speaker, index in offers_to(board, game.seat).items():
        offer = board.talk[index].unanswered
        game.say(Answer(speaker, yes=bool(offer and keeps(board, move, offer.asks))))
    films = _by_lead(game)
    terms = (Promise(deed, film) for deed in Deed for film in films)
    gives = next((each for each in terms if keeps(board, move, each)), None)
    for asks in (Promise(Deed.BACK, films[0]), Promise(Deed.SINK, films[-1])):
        if gives and not promises_of(game.hand.public, game.rival):
            game.say(Offer(game.rival, asks, gives))
    game.move(move)


def schemer(game: Sitting) -> None:
    """Buys a promise for next to nothing, and then plans its move around it."""
    films = _by_lead(game)
    for deed in (Deed.BACK, Deed.SPARE):
        if not promises_of(game.hand.public, game.rival):
            game.say(Offer(game.rival, Promise(deed, films[0]), Promise(Deed.SPARE, films[0])))
    hand = game.hand
    owed = promises_of(hand.public, game.rival)
    if not owed:
        silent(game)
        return
    game.move(_Relying(hand, game.random(), {game.rival: owed[0]}).best(hard_effort(hand)))


class _Relying(Search):
    """A search that counts on a rival's promise."""

    def __init__(self, hand: Hand, random: Random, bound: Mapping[int, Promise]) -> None:
        super().__init__(hand, random)
        self._bound, self._owed = bound, promises_of(hand.public, hand.seat)

    def _play_out(self, table: Table, action: Action, depth: int) -> Playout:
        bound = self._bound if all(table.keeps(action, each) for each in self._owed) else {}
        table.play(action)
        return self._play_on(table, 1 + self._keep_word(table, bound), depth)


def _own_move(game: Sitting) -> Move:
    """What `hard` plays in a game without talk."""
    hand = game.hand
    return choose(replace(hand, public=replace(hand.public, talk=())), Level.HARD, game.random())


def _by_lead(game: Sitting) -> list[int]:
    """The unfinished films, from that in which its true share leads the rival's by most."""
    hand = game.hand
    shown = known_table(hand).shown
    films = [film for film, laid in enumerate(hand.public.films) if not laid.finished]
    return sorted(films, key=lambda film: shown[film][game.rival] - hand.share_of(film))


TALKERS: dict[str, Talker] = {each.__name__: each for each in (cheat, freeloader, schemer)}


def judge(pairs: list[tuple[Outcome, Outcome]]) -> tuple[bool, str]:
    """Whether the target is met, and a line of figures, from each deal silent and talking."""
    gains = [talking.won - quiet.won for quiet, talking in pairs]
    gain, reach = 100 * fmean(gains), 100 * Z * stdev(gains) / sqrt(len(gains))
    quiet, talking = zip(*pairs, strict=True)
    return gain <= 100 * MOST_GAIN, (
        f"{gain:+.1f} points ({gain - reach:+.1f} to {gain + reach:+.1f}) in {len(pairs)} deals; "
        f"won {fmean(each.won for each in quiet):.1%} silent, "
        f"{fmean(each.won for each in talking):.1%} talking; "
        f"{sum(one.moves != other.moves for one, other in pairs)} games differed; "
        f"{sum(each.offers for each in talking)} offers; hard entered "
        f"{sum(each.deals for each in talking)} deals, broke {sum(e.broken for e in talking)}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.farming", description=__doc__)
    parser.add_argument("talker", choices=TALKERS)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--players", type=int, default=2, choices=range(2, 6))
    parser.add_argument("--seeds", default="final", help="any other word deals other games")
    asked = parser.parse_args()

    def played(talker: Talker, number: int) -> Outcome:
        return Sitting(asked.players, asked.seeds, number).play(talker)

    talker = TALKERS[asked.talker]
    met, figures = judge([(played(silent, n), played(talker, n)) for n in range(asked.deals)])
    print("met   " if met else "MISSED", f"{asked.talker}: {figures}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
