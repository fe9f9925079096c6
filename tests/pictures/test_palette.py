from math import dist

import pytest

from bot.games.top_banana import MONKEYS
from bot.locales import words
from bot.pictures.palette import FLAT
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
def test_the_palette_has_every_colour_that_covers_a_patch(game, paint):
    pictures = map(paint, states(game, 4)[-2::-9])
    used = {rgb for each in pictures for pixels, rgb in each.getcolors(2**16) if pixels > 400}
    missing = [rgb for rgb in used if min(dist(rgb, other) for other in COLOURS) > 14]
    assert [bytes(rgb).hex() for rgb in missing] == []
