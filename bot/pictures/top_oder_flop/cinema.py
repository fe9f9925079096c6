"""The cinema in which the game is laid out: its colours, its grid and its sign."""

from PIL import Image

from bot.games.top_oder_flop.cards import FILMS
from bot.pictures.canvas import WIDTH, Box, flatten, row, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import legible, signed, text
from bot.pictures.palette import CREAM, GOLD, INK, WHITE, mix
from bot.pictures.pen import Pen
from bot.pictures.sprites import kept
from bot.pictures.tokens import plate, triangle
from bot.pictures.top_oder_flop.posters import FILM_COLOURS, POSTER, poster, title

NIGHT, SEAT, DIM = "#24122f", "#3b2349", "#c3afd0"
TOP, FLOP = "#1f8f55", "#c2403f"
GAIN, LOSS = "#7df0a0", "#ff9a8f"

CELL = POSTER[0]
COLUMNS = tuple(192 + 120 * film for film in range(len(FILMS)))  # their left edges
BELOW_POSTERS = 182
FOOTER = 44


def player_name(names: tuple[str, ...], seat: int, say: Captions) -> str:
    return legible(names[seat], say("picture-player", number=seat + 1))


def cell(film: int, top: float, height: float) -> Box:
    return COLUMNS[film], top, COLUMNS[film] + CELL, top + height


def paint_curtain(pen: Pen, width: int, height: int) -> None:
    for left in range(-8, width, 26):
        pen.box((left, -20, left + 26, height), 13, "#7d1428")
        pen.box((left + 3, -20, left + 21, height - 2), 9, "#a31f35")
        pen.box((left + 7, -20, left + 12, height - 10), 2, "#bd3145")


@kept
def marquee(words: str, width: int, height: int, size: int) -> Image.Image:
    """The game's title in lights, on two lines if the sign is narrow."""
    pen = Pen(width, height)
    pen.box((2, 2, width - 2, height - 2), 12, "#b8741a", 2)
    pen.box((14, 14, width - 14, height - 14), 4, CREAM, 1.5)
    across, down = round((width - 16) / 16), round((height - 16) / 16)
    for i in range(across + 1):
        for j in range(down + 1):
            if i in (0, across) or j in (0, down):
                pen.dot(8 + (width - 16) * i / across, 8 + (height - 16) * j / down, 3.4, "#fff3a8")
    sign = pen.finish()
    first, *between, last = words.split()
    top, flop = text(first, size, TOP), text(last, size, FLOP)
    small = text(" ".join(between), round(size * 0.62))
    if width > 3 * height:
        stamp(sign, row(top, small, flop, gap=size // 5), (width / 2, height / 2 - size * 0.06))
    else:
        stamp(sign, row(top, small), (width / 2, height * 0.34))
        stamp(sign, flop, (width / 2, height * 0.63))
    return sign


@kept
def foyer(say: Captions) -> Image.Image:
    """The top of every board: the sign and the posters."""
    pen = Pen(WIDTH, BELOW_POSTERS, ground=NIGHT)
    paint_curtain(pen, WIDTH, 92)
    strip = pen.finish()
    stamp(strip, marquee(say("game-top-oder-flop"), 178, 104, 33), (7, 8), "lt")
    for film, left in enumerate(COLUMNS):
        stamp(strip, poster(film, title(film, say)), (left, 10), "lt")
    return flatten(strip)


@kept
def side_strip(top: bool, height: int, say: Captions) -> Image.Image:
    colour = TOP if top else FLOP
    pen = Pen(WIDTH, height + 6, ground=NIGHT)
    pen.box((8, 0, WIDTH - 8, height), 10, mix(colour, NIGHT, 0.55))
    for film in range(len(FILMS)):
        pen.box(cell(film, 0, height), 9, colour)
    strip = pen.finish()
    size = min(34, height - 10)
    stamp(strip, triangle(size, 0 if top else 180, GAIN if top else LOSS), (38, height / 2))
    words = say("picture-top" if top else "picture-flop")
    stamp(strip, text(words, size, WHITE, width=122), (62, height / 2), "lm")
    return flatten(strip)


def paint_values(picture: Image.Image, values: list[int], y: int, say: Captions) -> None:
    stamp(picture, text(say("picture-value"), 28, CREAM, width=122), (62, y), "lm")
    stamp(picture, text("=", 34, CREAM), (38, y))
    for left, value in zip(COLUMNS, values, strict=True):
        stamp(picture, _ticket(value), (left, y), "lm")


@kept
def _ticket(value: int) -> Image.Image:
    pen = Pen(CELL, 48, ground=NIGHT)
    pen.box((6, 0, CELL - 6, 48), 6, GAIN if value > 0 else LOSS if value else CREAM)
    for x in (6, CELL - 6):
        pen.dot(x, 24, 8, NIGHT)
    ticket = pen.finish()
    stamp(ticket, text(signed(value), 37, INK, width=84), (CELL / 2, 24))
    return flatten(ticket)


def seat_colour(film: int) -> str:
    return mix(SEAT, FILM_COLOURS[film], 0.16)


@kept
def seat_strip(height: int, *, lit: bool) -> Image.Image:
    """A player's row; it is lit for the player on turn, and for a winner."""
    pen = Pen(WIDTH, height, ground=NIGHT)
    pen.box((8, 1, WIDTH - 5, height - 1) if lit else (8, 3, 187, height - 3), 11,
            GOLD if lit else SEAT)  # fmt: skip
    for film in range(len(FILMS)):
        inset = 5 if lit else 3
        pen.box(cell(film, inset, height - 2 * inset), 8, seat_colour(film))
    return flatten(pen.finish())


def legend(*entries: tuple[Image.Image, str]) -> Image.Image:
    """Small samples of pieces, each with its name."""
    parts = []
    for piece, words in entries:
        small = piece.resize((piece.width * 32 // piece.height, 32), Image.Resampling.LANCZOS)
        parts.append(row(small, text(words, 21, DIM, width=130), gap=3))
    return row(*parts, gap=12)


@kept
def notice(words: str) -> Image.Image:
    label = plate(178, 50, GOLD, 12, 0).copy()
    stamp(label, text(words, 26, width=166), (89, 25))
    return label
