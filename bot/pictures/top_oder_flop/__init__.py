"""Top oder Flop's pictures."""

from bot.pictures.top_oder_flop.banner import draw_posters
from bot.pictures.top_oder_flop.board import draw_board
from bot.pictures.top_oder_flop.hand import draw_hand
from bot.pictures.top_oder_flop.reveal import draw_turned, draw_turning
from bot.pictures.top_oder_flop.turn import draw_turn

__all__ = ["draw_board", "draw_hand", "draw_posters", "draw_turn", "draw_turned", "draw_turning"]
