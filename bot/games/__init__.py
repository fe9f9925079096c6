"""The rules. Standard library only: no clock, no I/O, no global randomness."""

from bot.games.game import Game
from bot.games.top_banana import TOP_BANANA
from bot.games.top_oder_flop import TOP_ODER_FLOP

GAMES: dict[str, Game] = {game.name: game for game in (TOP_BANANA, TOP_ODER_FLOP)}
