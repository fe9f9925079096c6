"""A round as an animated GIF."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from PIL import Image

from bot.games.top_banana.views import Board
from bot.pictures.canvas import stamp
from bot.pictures.captions import Captions
from bot.pictures.gif import Reel
from bot.pictures.top_banana.board import MONKEY_ZOOM, paint_board
from bot.pictures.top_banana.hops import hops, in_flight
from bot.pictures.top_banana.monkeys import monkey

_FRAMES_A_HOP = 6
_FRAME_MS, _MOVE_MS, _RESULT_MS = 40, 700, 4000


def draw_round(
    boards: Sequence[Board], names: tuple[str, ...], monkeys: tuple[str, ...], say: Captions
) -> bytes:
    """`boards` are the one before the round's first move, and the one after each move."""
    reel = Reel(paint_board(boards[0], names, monkeys, say), _MOVE_MS)
    for before, after in pairwise(boards):
        climb = after.log[-1]
        # The card is on the table, but the turn passes only when the monkey has landed.
        during = replace(before, log=after.log)
        stage = paint_board(during, names, monkeys, say, hopping=climb.seat)
        sprite = monkey(monkeys[climb.seat], MONKEY_ZOOM, cheering=True)
        _hop(reel, stage, sprite, after)
        pause = _RESULT_MS if after is boards[-1] else _MOVE_MS
        reel.show(paint_board(after, names, monkeys, say), pause)
    return reel.finish()


def _hop(reel: Reel, stage: Image.Image, sprite: Image.Image, board: Board) -> None:
    left_behind = (0, 0, *stage.size)
    for start, end in hops(board.mountain.height, board.log[-1]):
        for frame in range(1, _FRAMES_A_HOP + 1):
            x, y = in_flight(start, end, frame / _FRAMES_A_HOP)
            left, top = round(x - sprite.width / 2), round(y - sprite.height)
            here = left, top, left + sprite.width, top + sprite.height
            box = (
                max(0, min(left, left_behind[0])),
                max(0, min(top, left_behind[1])),
                min(stage.width, max(here[2], left_behind[2])),
                min(stage.height, max(here[3], left_behind[3])),
            )
            patch = stage.crop(box)
            stamp(patch, sprite, (left - box[0], top - box[1]), "lt")
            reel.show(patch, _FRAME_MS * (2 if frame == _FRAMES_A_HOP else 1), box[:2])
            left_behind = here
