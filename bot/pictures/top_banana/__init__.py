"""Top Banana's pictures."""

from bot.pictures.top_banana.animation import draw_round
from bot.pictures.top_banana.banner import draw_monkeys
from bot.pictures.top_banana.board import draw_board

__all__ = ["draw_board", "draw_monkeys", "draw_round"]
