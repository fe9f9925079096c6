"""Games and positions for the computer's tests."""

from random import Random

from bot.computer import Level, choose
from bot.games import GAMES
from bot.games.record import Record

BANANA, FILMS = "top-banana", "top-oder-flop"


def record_of(game, players, seed, *, levels=None, moves=None, **options):
    """A game between computers (easy ones, unless told), whole or cut short after `moves`."""
    random, played = Random(seed), []
    deck = GAMES[game].shuffle(players, random)
    state = GAMES[game].start(players, options, deck)
    while state.turn is not None and len(played) != moves:
        level = levels[state.turn] if levels else Level.EASY
        played.append(choose(game, state.seat_view(state.turn), level, random.getrandbits(32)))
        state = state.play(played[-1])
    return Record(game, players, GAMES[game].settle(options), deck, tuple(played))


def view_of(state):
    return state.seat_view(state.turn)


def view_after(game, players, moves, seed=0, **options):
    return view_of(record_of(game, players, seed, moves=moves, **options).replay())
