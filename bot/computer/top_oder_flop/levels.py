"""How each level picks its move."""

from random import Random

from bot.computer.computer import Level, any_best
from bot.computer.top_oder_flop import easy
from bot.computer.top_oder_flop.search import Effort, Search
from bot.games.top_oder_flop.moves import Move
from bot.games.top_oder_flop.views import Hand

HARD = Effort(candidates=24, moves=18_000, depth=24)


def choose(hand: Hand, level: Level, random: Random) -> Move:
    if level is Level.EASY:
        return easy.choose(hand, random)
    search = Search(hand, random)
    if level is Level.NORMAL:
        return any_best(search.instincts(), random)
    # Against one rival, more deals win more games than a longer look does.
    is_duel = hand.public.players == 2
    return search.best(HARD._replace(candidates=12, depth=8) if is_duel else HARD)
