"""The lobby's banner."""

from PIL import Image

from bot.games.top_oder_flop.cards import FILMS
from bot.pictures.canvas import WIDTH, encode, stamp
from bot.pictures.captions import Captions
from bot.pictures.pen import Pen
from bot.pictures.top_oder_flop.cinema import NIGHT, marquee, paint_curtain
from bot.pictures.top_oder_flop.posters import poster, title

_HEIGHT = 320


def draw_posters(say: Captions) -> bytes:
    pen = Pen(WIDTH, _HEIGHT, ground=NIGHT, fineness=2, smooth=True)
    paint_curtain(pen, WIDTH, _HEIGHT - 14)
    for step in range(12):
        pen.box((0, 90 + step * 18, WIDTH, _HEIGHT), 0, NIGHT + "18")
    picture = pen.finish()
    stamp(picture, marquee(say("game-top-oder-flop"), 470, 98, 60), (WIDTH / 2, 56))
    for film in range(len(FILMS)):
        away = film - len(FILMS) // 2
        sheet = poster(film, title(film, say), 2.3).convert("RGBA")
        tilted = sheet.rotate(-3 * away, Image.Resampling.BICUBIC, expand=True).reduce(2)
        stamp(picture, tilted, (WIDTH / 2 + 153 * away, 208 + 2 * away**2))
    return encode(picture)
