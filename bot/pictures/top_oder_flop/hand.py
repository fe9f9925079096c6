"""A player's own cards, markers and shares."""

from collections.abc import Sequence

from PIL import Image

from bot.games.top_oder_flop.cards import CHANGE_SHARE, FILMS, Card
from bot.games.top_oder_flop.legal import Player
from bot.pictures.canvas import WIDTH, encode_flat, flatten, row, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import figure, signed, text
from bot.pictures.palette import CREAM, INK, WHITE, mix
from bot.pictures.pen import Pen, placed
from bot.pictures.sprites import kept
from bot.pictures.top_oder_flop import pieces
from bot.pictures.top_oder_flop.cinema import DIM, FLOP, NIGHT, SEAT, TOP, seat_colour
from bot.pictures.top_oder_flop.posters import FILM_COLOURS, title
from bot.pictures.top_oder_flop.stars import film_star

_HEIGHT = 320
_CARD = (98, 168)
_HEADING, _SHARES = 202, 222
_ARROW = [(0, -1), (0.85, 0), (0.38, 0), (0.38, 1), (-0.38, 1), (-0.38, 0), (-0.85, 0)]


def draw_hand(hand: Player, say: Captions) -> bytes:
    return encode_flat(paint_hand(hand, say))


def paint_hand(hand: Player, say: Captions) -> Image.Image:
    picture = _table(say).copy()
    paint_cards(picture, hand.cards, 94, say)
    for film in range(len(FILMS)):
        share = hand.share_of(film)
        held = any(each.film == film for each in hand.shares)
        number = text(figure(share) if held else "–", 42, WHITE if held else DIM, width=72)
        stamp(picture, number, (_left(film) + 108, _SHARES + 32))
    label = text(say("picture-markers"), 23, DIM)
    markers = [pieces.spare_marker(32)] * hand.markers or [text("0", 23, DIM)]
    stamp(picture, row(label, *markers), (WIDTH - 12, _HEADING - 1), "rm")
    return picture


def paint_cards(picture: Image.Image, cards: Sequence[Card], y: float, say: Captions) -> None:
    """In a row, on a ground of the seats' colour."""
    for slot, card in enumerate(cards):
        x = WIDTH / 2 + (slot - (len(cards) - 1) / 2) * _CARD[0]
        stamp(picture, _face(card, say), (x, y))
    if not cards:
        stamp(picture, text(say("picture-no-cards"), 32, DIM), (WIDTH / 2, y))


def _left(film: int) -> int:
    return 10 + 157 * film


@kept
def _table(say: Captions) -> Image.Image:
    pen = Pen(WIDTH, _HEIGHT, ground=NIGHT)
    pen.box((0, -20, WIDTH, 182), 0, SEAT)
    for film, colour in enumerate(FILM_COLOURS):
        box = _left(film) + 2, _SHARES, _left(film) + 150, _HEIGHT - 10
        pen.box(box, 9, seat_colour(film), 2, colour)
    picture = pen.finish()
    stamp(picture, text(say("picture-my-shares"), 23, DIM), (12, _HEADING - 1), "lm")
    for film in range(len(FILMS)):
        stamp(picture, film_star(film, 54), (_left(film) + 42, _SHARES + 31))
        name = text(title(film, say), 23, WHITE, width=142)
        stamp(picture, name, (_left(film) + 76, _SHARES + 71))
    return flatten(picture)


@kept
def _face(card: Card, say: Captions) -> Image.Image:
    pen = Pen(*_CARD, ground=SEAT)
    pen.box((4, 4, 94, 164), 9, CREAM, 2)
    if card.is_change:
        return flatten(_change_face(pen, card.signs, say))
    height = 108 / len(card.films)
    for slot, film in enumerate(card.films):
        box = 8, 54 + height * slot, 90, 52 + height * (slot + 1)
        pen.box(box, 6, mix(FILM_COLOURS[film], WHITE, 0.25))
    face = pen.finish()
    stamp(face, text(str(card.value), 50), (49, 30))
    if len(card.films) == 1:
        stamp(face, film_star(card.films[0], 70), (49, 93))
        stamp(face, text(title(card.films[0], say).split()[0], 23, width=80), (49, 144))
        return flatten(face)
    for slot, film in enumerate(card.films):
        stamp(face, film_star(film, 48), (35, 80 + height * slot))
        stamp(face, text(title(film, say)[0], 28), (74, 80 + height * slot))
    return flatten(face)


def _change_face(pen: Pen, signs: tuple[int, ...], say: Captions) -> Image.Image:
    """An arrow toward each side that the card can move a card to, and its worth as a share."""
    height = 108 / len(signs)
    for slot, sign in enumerate(signs):
        top = 54 + height * slot
        pen.box((8, top, 90, top + height - 2), 6, TOP if sign > 0 else FLOP)
        size = (height - 32) * 0.42
        arrow = placed(_ARROW, (49, top + height / 2 - 11), size, 0 if sign > 0 else 180)
        pen.shape(arrow, WHITE, 1, WHITE)
    face = pen.finish()
    for slot, sign in enumerate(signs, 1):
        side = text(say("picture-top" if sign > 0 else "picture-flop"), 22, WHITE, width=78)
        stamp(face, side, (49, 37 + height * slot))
    worth = f"±{CHANGE_SHARE}" if len(signs) > 1 else signed(signs[0] * CHANGE_SHARE)
    stamp(face, text(worth, 42, INK), (49, 30))
    return face
