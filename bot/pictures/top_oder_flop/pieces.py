"""Cards and markers."""

from PIL import Image

from bot.pictures.canvas import stamp
from bot.pictures.lettering import figure, signed, text
from bot.pictures.palette import CREAM, GOLD, INK, RED, WHITE, mix
from bot.pictures.pen import Pen, arc, placed, star
from bot.pictures.sprites import kept
from bot.pictures.tokens import plate
from bot.pictures.top_oder_flop.posters import FILM_COLOURS

LATEST = "#5cf2ff"  # marks what the last move changed
_BACK = "#8f1d3a"


@kept
def side_card(value: int, fill: str) -> Image.Image:
    card = plate(36, 56, fill, 7, 1.5).copy()
    stamp(card, text(str(value), 33), (18, 23))
    return card


@kept
def share_card(film: int, total: int, *, pile: bool = False) -> Image.Image:
    """A player's face-up cards of one film, as their sum."""
    pen = Pen(54, 62)
    if pile:
        pen.box((8, 2, 52, 54), 5, mix(FILM_COLOURS[film], WHITE, 0.3), 1.6)
    pen.box((3, 6, 47, 58), 5, FILM_COLOURS[film], 1.6)
    pen.box((6, 9, 44, 55), 3, mix(FILM_COLOURS[film], WHITE, 0.78))
    card = pen.finish()
    stamp(card, text(figure(total), 33, width=41), (25, 32))
    return card


@kept
def face_down(count: int) -> Image.Image:
    pen = Pen(58, 66)
    pen.box((4, 9, 44, 59), 4, _BACK, 2.2, CREAM)
    if count > 1:
        pen.dot(44, 50, 12.5, WHITE, 1.5)
    card = pen.finish()
    stamp(card, text("?", 33, GOLD), (24 if count == 1 else 22, 34 if count == 1 else 31))
    if count > 1:
        stamp(card, text(str(count), 23, width=28), (44, 50))
    return card


@kept
def own_face_down(total: int) -> Image.Image:
    """Face-down cards as their owner knows them: what they add to the share."""
    pen = Pen(58, 66)
    pen.box((3, 9, 55, 59), 4, _BACK, 2.2, CREAM)
    card = pen.finish()
    stamp(card, text(signed(total), 31, GOLD, width=52), (29, 34))
    return card


@kept
def card_fan(size: int) -> Image.Image:
    pen = Pen(44, 36, size / 36)
    for turn in (-24, 0, 24):
        card = placed([(-7, -37), (7, -37), (7, -14), (-7, -14)], (22, 42), turn=turn)
        pen.shape(card, _BACK, 2, CREAM)
    return pen.finish()


@kept
def draw_pile(*, empty: bool) -> Image.Image:
    pen = Pen(50, 60)
    if empty:
        pen.box((6, 6, 42, 54), 4, "#00000050", 2, "#8d7799")
    else:
        for layer in (8, 4, 0):
            pen.box((3 + layer, 3 + layer, 37 + layer, 49 + layer), 4, _BACK, 1.8, CREAM)
        pen.shape(star(20, 27, 12, 5.4), GOLD)
    return pen.finish()


@kept
def spare_marker(size: int) -> Image.Image:
    """Half gold and half red, as it may still become either kind."""
    pen = Pen(32, 32, size / 32)
    pen.dot(16, 16, 14, WHITE, 1.8)
    pen.dot(16, 16, 12.5, GOLD)
    pen.shape(arc(16, 16, 12.5, 12.5, -45, 135), RED)
    pen.shape(star(16, 16.5, 7.5, 3.4), WHITE, 1.2)
    return pen.finish()


@kept
def laid_marker(words: str, *, stop: bool) -> Image.Image:
    pen = Pen(104, 32)
    if stop:
        corners = [(11, 3), (93, 3), (101, 11), (101, 21), (93, 29), (11, 29), (3, 21), (3, 11)]
        pen.shape(corners, "#d4141c", 2, WHITE)
    else:
        pen.box((24, 3, 80, 29), 13, GOLD, 2)
    marker = pen.finish()
    stamp(marker, text(words, 22 if stop else 27, WHITE if stop else INK, width=90), (52, 16))
    return marker


@kept
def ring(width: int, height: int) -> Image.Image:
    return plate(width, height, "#00000000", 12, 5, LATEST)
