"""The five posters, front and back."""

from random import Random

from PIL import Image

from bot.pictures.canvas import flatten, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import text
from bot.pictures.palette import CREAM, GOLD, INK, WHITE, mix
from bot.pictures.pen import Pen, arc, placed, star
from bot.pictures.sprites import kept
from bot.pictures.tokens import paint_rays
from bot.pictures.top_oder_flop.stars import film_star

FILM_COLOURS = ("#6a5cf0", "#35c6e8", "#ff8a2b", "#f857ae", "#ffd83d")
POSTER = (115, 164)
_PAPER = "#cdb893"


def title(film: int, say: Captions) -> str:
    return say(f"film-{film}")


def poster(film: int, words: str, zoom: float = 1) -> Image.Image:
    colour = FILM_COLOURS[film]
    pen = Pen(*POSTER, zoom, ground=colour)
    (_space, _beach, _castle, _disco, _prairie)[film](pen, colour)
    pen.box((0, 112, *POSTER), 0, mix(colour, "#140a24", 0.68))
    _paint_frame(pen, CREAM)
    sheet = pen.finish()
    x, y, size = ((57, 66, 86), (54, 69, 98), (76, 74, 70), (56, 72, 86), (57, 70, 92))[film]
    stamp(sheet, film_star(film, round(size * zoom)), (x * zoom, y * zoom))
    _paint_title(sheet, words, zoom, WHITE)
    return sheet


@kept
def poster_back(film: int, words: str, finished: str) -> Image.Image:
    """The picture shows faintly through the paper, under a rubber stamp."""
    pen = Pen(*POSTER, ground=_PAPER)
    _paint_frame(pen, FILM_COLOURS[film])
    sheet = pen.finish()
    stamp(sheet, faint_star(film, 74, _PAPER, 0.6), (57, 44))
    _paint_title(sheet, words, 1, INK)
    rubber = Pen(*POSTER)
    rubber.box((6, 79, 109, 107), 4, "#9c1f2b")
    mark = rubber.finish()
    stamp(mark, text(finished, 22, WHITE, width=101), (57.5, 93))
    stamp(sheet, mark.rotate(7, Image.Resampling.BICUBIC), (0, 0), "lt")
    return flatten(sheet)


def faint_star(film: int, size: int, ground: str, strength: float) -> Image.Image:
    sprite = film_star(film, size)
    grey = sprite.convert("L").convert("RGB")
    faint = Image.blend(Image.new("RGB", sprite.size, ground), grey, strength)
    faint.putalpha(sprite.getchannel("A"))
    return faint


def _paint_title(sheet: Image.Image, words: str, zoom: float, fill: str) -> None:
    for line, part in enumerate(words.split(maxsplit=1)):
        sprite = text(part, round(23 * zoom), fill, width=round(105 * zoom))
        stamp(sheet, sprite, (sheet.width / 2, (125 + 22 * line) * zoom))


def _paint_frame(pen: Pen, colour: str) -> None:
    width, height = POSTER
    pen.line([(0, 0), (width, 0), (width, height), (0, height), (0, 0)], 6, colour)


def _space(pen: Pen, colour: str) -> None:
    pen.fade(0, 112, "#241a7a", colour)
    random = Random(4)
    for _ in range(40):
        pen.dot(random.random() * 115, random.random() * 112, 0.5 + random.random(), WHITE)
    for x, y in ((15, 18), (103, 98), (11, 92)):
        pen.shape(star(x, y, 8, 2.6, 4), GOLD)
    pen.dot(95, 18, 9, "#ff8fb8")
    pen.line(placed(arc(0, 0, 15, 4, -50, 230), (95, 18), turn=-20), 2, GOLD)


def _beach(pen: Pen, colour: str) -> None:
    pen.fade(0, 112, colour, "#d9fbff")
    paint_rays(pen, (92, 24), "#ffffff38")
    pen.dot(92, 24, 15, GOLD)
    pen.box((0, 96, 115, 112), 0, "#1668d6")


def _castle(pen: Pen, colour: str) -> None:
    stone = "#3a1d52"
    pen.fade(0, 112, "#f0621c", mix(colour, GOLD, 0.5))
    pen.dot(80, 28, 19, "#fff1b8")
    pen.box((0, 78, 115, 112), 0, stone)
    for x in range(2, 115, 12):
        pen.box((x, 72, x + 7, 80), 0, stone)
    for x, y in ((15, 52), (39, 34)):
        pen.box((x - 8, y, x + 8, 112), 0, stone)
        pen.shape([(x - 12, y), (x, y - 25), (x + 12, y)], stone)
        pen.box((x - 3, y + 6, x + 3, y + 17), 3, GOLD)
    pen.box((17, 90, 35, 124), 9, GOLD)


def _disco(pen: Pen, colour: str) -> None:
    paint_rays(pen, (92, 19), "#ffffff48")
    for tile in range(16):
        x, y = tile % 8 * 15, 94 + tile // 8 * 9
        pen.box((x, y, x + 15, y + 9), 0, (GOLD, "#8a3df0", "#45e0f0")[tile % 3])
    pen.line([(92, 0), (92, 10)], 2, INK)
    pen.dot(92, 21, 13, "#7d86ad", 1.6)
    for facet in range(9):
        left, top = 83 + facet % 3 * 6.3, 12 + facet // 3 * 6.3
        pen.box((left, top, left + 5.2, top + 5.2), 1, "#c9d6ff" if facet % 2 else WHITE)


def _prairie(pen: Pen, colour: str) -> None:
    paint_rays(pen, (57, 96), "#ffffff58")
    pen.shape([(0, 96), (0, 66), (20, 52), (60, 90), (100, 58), (115, 70), (115, 96)], "#e8a52c")
    pen.box((0, 96, 115, 112), 0, "#b8752a")
    for x, y, radius in ((76, 27, 7), (63, 19, 10), (46, 17, 11), (29, 21, 8), (15, 17, 6)):
        pen.dot(x, y, radius, WHITE)
