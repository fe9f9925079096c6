from math import dist

import pytest

from bot.games.top_banana import MONKEYS
from bot.locales import words
from bot.pictures.palette import FLAT
from bot.pictures.pen import Pen
from bot.pictures.sprites import SPRITES
from bot.pictures.top_banana.board import paint_board as paint_mountain
from bot.pictures.top_oder_flop.board import paint_board as paint_cinema
from bot.pictures.top_oder_flop.turn import paint_turn
from tests.pictures.positions import NAMES, states

COLOURS = [tuple(FLAT[at : at + 3]) for at in range(0, len(FLAT), 3)]
PAINTERS = {
    "mountain": (
        "top-banana",
        lambda at: paint_mountain(at.public_view(), NAMES, MONKEYS, words()),
    ),
    "cinema": ("top-oder-flop", lambda at: paint_cinema(at.public_view(), NAMES, words())),
    "turn": ("top-oder-flop", lambda at: paint_turn(at.seat_view(0), NAMES, words())),
}


def test_the_palette_leaves_a_gif_its_clear_colour():
    assert len(COLOURS) <= 255


@pytest.mark.parametrize(("game", "paint"), PAINTERS.values(), ids=PAINTERS)
def test_the_palette_has_every_colour_that_a_pen_spreads(game, paint, monkeypatch):
    drawn, finish = [], Pen.finish

    def noted(pen):
        drawn.extend((sprite := finish(pen)).convert("RGBA").getcolors(2**16))
        return sprite

    monkeypatch.setattr(Pen, "finish", noted)
    SPRITES.clear()
    for state in states(game, 4)[-2::-9]:
        paint(state)
    used = {colour[:3] for pixels, colour in drawn if pixels > 400 and colour[3] == 255}
    missing = [rgb for rgb in used if min(dist(rgb, other) for other in COLOURS) > 24]
    assert used and [bytes(rgb).hex() for rgb in missing] == []
