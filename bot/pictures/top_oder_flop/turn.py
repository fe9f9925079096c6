"""The board as one player sees it, with their cards below: one picture that fits a phone."""

from dataclasses import replace

from PIL import Image

from bot.games.game import with_item
from bot.games.top_oder_flop.views import Hand
from bot.pictures.canvas import WIDTH, encode_flat, flat_picture, flatten, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import text
from bot.pictures.palette import CREAM, GOLD, INK, WHITE, mix
from bot.pictures.pen import Pen
from bot.pictures.sprites import kept
from bot.pictures.top_oder_flop import pieces
from bot.pictures.top_oder_flop.board import paint_board, paint_rings, share_spot
from bot.pictures.top_oder_flop.cinema import (
    BELOW_POSTERS,
    CELL,
    COLUMNS,
    FOOTER,
    NIGHT,
    SEAT,
    paint_curtain,
)
from bot.pictures.top_oder_flop.hand import paint_cards
from bot.pictures.top_oder_flop.posters import FILM_COLOURS, title
from bot.pictures.top_oder_flop.stars import film_star

_HEAD, _CARDS = 108, 184  # the heights above and below the board's rows


def draw_turn(hand: Hand, names: tuple[str, ...], say: Captions) -> bytes:
    """Each move in the hand's log is ringed."""
    return encode_flat(paint_turn(hand, names, say))


def paint_turn(hand: Hand, names: tuple[str, ...], say: Captions) -> Image.Image:
    rows = _rows(hand, names, say)
    picture = flat_picture(_HEAD + rows.height + _CARDS, SEAT)
    picture.paste(_curtain())
    picture.paste(rows, (0, _HEAD))
    stamp(picture, pieces.draw_pile(empty=not hand.public.pile), (16, 50), "lm")
    stamp(picture, text(say("picture-pile"), 22, CREAM, width=112), (74, 34), "lm")
    stamp(picture, text(str(hand.public.pile), 32, WHITE), (74, 64), "lm")
    for film, laid in enumerate(hand.public.films):
        stamp(picture, _small_poster(film, laid.finished, say), (COLUMNS[film], 4), "lt")
    paint_cards(picture, hand.cards, picture.height - _CARDS / 2, say)
    return picture


def _rows(hand: Hand, names: tuple[str, ...], say: Captions) -> Image.Image:
    """The board between its posters and its legend, with this player's face-down cards read."""
    me = hand.public.investors[hand.seat]
    me = me._replace(face_down=tuple(min(count, 1) for count in me.face_down))  # no counts peep out
    investors = with_item(hand.public.investors, hand.seat, me)
    board = paint_board(replace(hand.public, investors=investors), names, say)
    hidden = [share for share in hand.shares if not share.face_up]
    for film in {share.film for share in hidden}:
        total = sum(share.value for share in hidden if share.film == film)
        stamp(board, pieces.own_face_down(total), share_spot(hand.seat, film, face_down=True))
    for seen in hand.public.log[:-1]:
        paint_rings(board, seen)
    return board.crop((0, BELOW_POSTERS - 4, WIDTH, board.height - FOOTER + 4))


@kept
def _curtain() -> Image.Image:
    pen = Pen(WIDTH, _HEAD, ground=NIGHT)
    paint_curtain(pen, WIDTH, _HEAD - 10)
    return flatten(pen.finish())


@kept
def _small_poster(film: int, finished: bool, say: Captions) -> Image.Image:
    colour = mix(FILM_COLOURS[film], NIGHT, 0.75) if finished else FILM_COLOURS[film]
    pen = Pen(CELL, _HEAD - 6)
    pen.box((2, 2, CELL - 2, _HEAD - 8), 7, colour, 2, CREAM)
    pen.box((2, 68, CELL - 2, _HEAD - 8), 7, GOLD if finished else mix(colour, NIGHT, 0.7))
    poster = pen.finish()
    stamp(poster, film_star(film, 64), (CELL / 2, 35))
    words = say("picture-finished") if finished else title(film, say)
    stamp(poster, text(words, 22, INK if finished else WHITE, width=CELL - 4), (CELL / 2, 84))
    return poster
