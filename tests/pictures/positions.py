"""Games to draw, and ways to look at the result."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops

from bot.games import GAMES

NAMES = ("Anna", "Björn", "Łucja", "Дмитрий", "Zoë")
LONGEST_NAMES = tuple(letter * 32 for letter in "WMÖßÅ")
BOARD_LIMIT = 40_000
SHOWPIECE_LIMIT = 150_000  # for a picture that is sent once


def states(game, players, seed=1, **options):
    """Every state of one random game, from the deal to the end."""
    random, rules = Random(seed), GAMES[game]
    played = [rules.start(players, options, rules.shuffle(players, random))]
    while played[-1].turn is not None:
        played.append(played[-1].play(random.choice(played[-1].legal_moves())))
    return played


def opened(data):
    return Image.open(BytesIO(data))


def changed(one, other):
    """The box around all that differs, or None."""
    return ImageChops.difference(one, other).getbbox()
