from dataclasses import replace
from itertools import permutations

import pytest

from bot.games.game import Round
from bot.games.top_banana.rules import round_bananas
from bot.pictures.top_banana.board import prize_spots
from tests.games.builders import random_game


@pytest.mark.parametrize("height", range(8, 16))
def test_a_rounds_two_prizes_never_overlap(height):
    board = random_game("top-banana", 3, rounds=1, height=height).replay().public_view()
    for ledges in permutations(range(height + 1), 3):
        ended = replace(board, ledges=ledges, rounds=(Round(15, ledges, round_bananas(ledges)),))
        (x, y), (other_x, other_y) = prize_spots(ended).values()
        assert abs(x - other_x) > 92 or abs(y - other_y) > 42
