"""Top Banana's pictures."""

from collections.abc import Sequence
from io import BytesIO

from bot.games.top_banana.views import Board
from bot.locales import Words
from bot.pictures._plain import plain
from bot.pictures.canvas import encode


def draw_board(board: Board, names: tuple[str, ...], monkeys: tuple[str, ...], say: Words) -> bytes:
    return encode(plain(names, monkeys, board.ledges, board.bananas, board.turn))


def draw_round(
    boards: Sequence[Board], names: tuple[str, ...], monkeys: tuple[str, ...], say: Words
) -> bytes:
    first, *rest = (plain(names, board.ledges) for board in boards)
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=600, loop=0)
    return file.getvalue()


def draw_monkeys(monkeys: tuple[str, ...], say: Words) -> bytes:
    return encode(plain(say("game-top-banana"), monkeys))
