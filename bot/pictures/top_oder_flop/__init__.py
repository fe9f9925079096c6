"""Top oder Flop's pictures."""

from bot.pictures.top_oder_flop.banner import draw_posters
from bot.pictures.top_oder_flop.board import draw_board
from bot.pictures.top_oder_flop.hand import draw_hand

__all__ = ["draw_board", "draw_hand", "draw_posters"]
