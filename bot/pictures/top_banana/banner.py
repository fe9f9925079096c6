"""The lobby's banner."""

from PIL import Image

from bot.games.top_banana import MONKEYS
from bot.pictures.canvas import WIDTH, encode, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import text
from bot.pictures.palette import GOLD, INK
from bot.pictures.pen import Pen
from bot.pictures.sprites import kept
from bot.pictures.top_banana import jungle
from bot.pictures.top_banana.monkeys import monkey

_HEIGHT = 280
_SEATS = [(WIDTH / 2 + (seat - 1.5) * 138, 246) for seat in range(len(MONKEYS))]


def draw_monkeys(monkeys: tuple[str, ...], say: Captions) -> bytes:
    """The title, over a tree stump for each seat, with the monkeys that have sat down."""
    picture = _clearing().copy()
    for fill, y in ((INK, 63), (GOLD, 57)):
        stamp(picture, text(say("game-top-banana"), 80, fill, width=520, edge=6), (WIDTH / 2, y))
    for seat, (colour, at) in enumerate(zip(monkeys, _SEATS, strict=False)):
        stamp(picture, monkey(colour, 1.22, cheering=seat % 2 == 0), at, "mb")
    return encode(picture)


@kept
def _clearing() -> Image.Image:
    pen = Pen(WIDTH, _HEIGHT, ground=jungle.GRASS, fineness=2, smooth=True)
    jungle.paint_sky(pen, 230)
    jungle.paint_cloud(pen, 84, 28, 0.65)
    jungle.paint_cloud(pen, 724, 34, 0.6)
    jungle.paint_hills(pen, 105, 240)
    jungle.paint_palm(pen, (40, 240), (68, 96), 1.25)
    jungle.paint_palm(pen, (764, 240), (730, 104), 1.2)
    jungle.paint_ground(pen, 222, _HEIGHT)
    for x, y in _SEATS:
        pen.box((x - 44, y - 4, x + 44, y + 25), 10, "#84552f", 3)
        for groove in (-26, -4, 22):
            pen.line([(x + groove, y + 12), (x + groove, y + 20)], 2.5, "#5c3a22")
        pen.oval(x, y - 3, 44, 10, "#f0cc8f", 3)
        pen.oval(x, y - 3, 24, 4, "#f0cc8f", 1.5, "#c99b5c")
    for x in (30, 770):
        jungle.paint_fern(pen, (x, 286), 1.3)
    return pen.finish()
