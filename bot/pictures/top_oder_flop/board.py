"""The board: a column for each film, with its two sides above and the players' shares below."""

from itertools import product

from PIL import Image

from bot.games.top_oder_flop.films import SIDE_SIZE, Side
from bot.games.top_oder_flop.moves import Change, Influence, Mark
from bot.games.top_oder_flop.views import Board, Seen
from bot.pictures.canvas import WIDTH, Point, encode_flat, flat_picture, index_of, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import text, write_name
from bot.pictures.palette import CREAM, INK, WHITE, mix
from bot.pictures.sprites import kept
from bot.pictures.tokens import plate, triangle
from bot.pictures.top_oder_flop import cinema, pieces
from bot.pictures.top_oder_flop.cinema import CELL, COLUMNS, DIM, FLOP, FOOTER, NIGHT, TOP
from bot.pictures.top_oder_flop.posters import faint_star, poster_back, title
from bot.pictures.top_oder_flop.reveal import paint_reveal

_SIDE, _ROW = 70, 66
_SIDES = {True: cinema.BELOW_POSTERS, False: cinema.BELOW_POSTERS + _SIDE + 6}
_VALUES, _SEATS = 360, 392


def draw_board(board: Board, names: tuple[str, ...], say: Captions) -> bytes:
    """`names` are by seat. Once the game is over, this is the final reveal."""
    return encode_flat(paint_board(board, names, say))


def paint_board(board: Board, names: tuple[str, ...], say: Captions) -> Image.Image:
    if board.reveal:
        return paint_reveal(board, names, say)
    picture = _empty_board(board.players, say).copy()
    _paint_pile(picture, board, say)
    _paint_films(picture, board, say)
    if board.opening:
        at = COLUMNS[2] + CELL / 2, _SIDES[False] - 3
        stamp(picture, cinema.notice(say("picture-opening")), at)
    for seat in range(board.players):
        _paint_investor(picture, board, seat, cinema.player_name(names, seat, say))
    if board.log:
        y, room = picture.height - FOOTER / 2, 730 - _legend(say).width
        paint_rings(picture, board.log[-1])
        caption = say("picture-last-move", name=cinema.player_name(names, board.log[-1].seat, say))
        stamp(picture, pieces.ring(28, 28), (10, y), "lm")
        write_name(picture, caption, 22, pieces.LATEST, at=(44, y), width=room)
    return picture


def share_spot(seat: int, film: int, *, face_down: bool) -> Point:
    """Where a player's cards for a film lie, if some are face up and some face down."""
    return COLUMNS[film] + (87 if face_down else 32), _SEATS + _ROW * (seat + 0.5) - 1


def _paint_pile(picture: Image.Image, board: Board, say: Captions) -> None:
    stamp(picture, pieces.draw_pile(empty=not board.pile), (12, 147), "lm")
    stamp(picture, text(say("picture-pile"), 22, DIM, width=116), (70, 131), "lm")
    stamp(picture, text(str(board.pile), 32, WHITE), (70, 161), "lm")


def _paint_films(picture: Image.Image, board: Board, say: Captions) -> None:
    last = board.log[-1].move if board.log else None
    arrived = (last.film, last.top) if isinstance(last, Influence | Change) else None
    for number, (film, left) in enumerate(zip(board.films, COLUMNS, strict=True)):
        if film.finished:
            back = poster_back(number, title(number, say), say("picture-finished"))
            picture.paste(back, (left, 10))
        for top, y in _SIDES.items():
            face = "#cdb893" if film.finished else CREAM
            _paint_side(picture, film.side(top), top, left, face, arrived == (number, top))
            if film.side(top).marker:
                stop = film.side(top).stopped
                marker = pieces.laid_marker(say("picture-stop") if stop else "×2", stop=stop)
                stamp(picture, marker, (left + CELL / 2, y + _SIDE - 11))
    cinema.paint_values(picture, [film.value for film in board.films], _VALUES, say)


def _paint_side(
    picture: Image.Image, side: Side, top: bool, left: int, face: str, fresh: bool
) -> None:
    if side.stopped:  # it has no free slots
        y = _SIDES[top]
        colour = index_of(TOP if top else FLOP)
        picture.paste(colour, (left + 4, y + 8, left + CELL - 4, y + _SIDE - 8))
    for slot, card in enumerate(side.cards):
        latest = fresh and slot == len(side.cards) - 1
        sprite = pieces.side_card(card.value, pieces.LATEST if latest else face)
        stamp(picture, sprite, _slot(left, top, slot))


def _slot(left: int, top: bool, slot: int) -> Point:
    return left + 21 + 36 * slot, _SIDES[top] + _SIDE / 2


def _paint_investor(picture: Image.Image, board: Board, seat: int, name: str) -> None:
    investor, top, on_turn = board.investors[seat], _SEATS + _ROW * seat, seat == board.turn
    ink = INK if on_turn else WHITE
    if on_turn:
        picture.paste(_empty_row(lit=True), (0, top))
    write_name(picture, name, 27, ink, at=(17, top + 19), width=168)
    stamp(picture, pieces.card_fan(32), (16, top + 47), "lm")
    stamp(picture, text(str(investor.cards), 26, ink), (58, top + 47), "lm")
    for marker in range(investor.markers):
        stamp(picture, pieces.spare_marker(29), (102 + 31 * marker, top + 47))
    if on_turn:
        stamp(picture, triangle(30, 90, INK), (173, top + 47))

    for film, left in enumerate(COLUMNS):
        shown = [share.value for share in investor.face_up if share.film == film]
        hidden, y = investor.face_down[film], top + _ROW / 2
        if not shown:
            continue
        ground = index_of(cinema.seat_colour(film))
        picture.paste(ground, (left + 10, top + 8, left + CELL - 10, top + _ROW - 8))
        card = pieces.share_card(film, sum(shown), pile=len(shown) > 1)
        if hidden:
            stamp(picture, card, share_spot(seat, film, face_down=False))
            stamp(picture, pieces.face_down(hidden), share_spot(seat, film, face_down=True))
        else:
            stamp(picture, card, (left + 60, y - 1))


def paint_rings(picture: Image.Image, last: Seen) -> None:
    left = COLUMNS[last.move.film] - 4
    if isinstance(last.move, Influence | Change | Mark):
        top = _SIDES[last.move.top]
        stamp(picture, pieces.ring(CELL + 8, _SIDE + 8), (left, top - 4), "lt")
        if not last.replaced:
            return
    stamp(picture, pieces.ring(CELL + 8, _ROW + 2), (left, _SEATS + _ROW * last.seat - 1), "lt")


@kept
def _empty_board(players: int, say: Captions) -> Image.Image:
    picture = flat_picture(_SEATS + _ROW * players + FOOTER, NIGHT)
    picture.paste(cinema.foyer(say))
    for top, y in _SIDES.items():
        picture.paste(cinema.side_strip(top, _SIDE, say), (0, y))
        free = plate(32, 52, mix(TOP if top else FLOP, NIGHT, 0.3), 6, 0)
        for left, slot in product(COLUMNS, range(SIDE_SIZE)):
            stamp(picture, free, _slot(left, top, slot))
    for seat in range(players):
        picture.paste(_empty_row(lit=False), (0, _SEATS + _ROW * seat))
    stamp(picture, _legend(say), (WIDTH - 10, picture.height - FOOTER / 2), "rm")
    return picture


@kept
def _empty_row(*, lit: bool) -> Image.Image:
    strip = cinema.seat_strip(_ROW, lit=lit).copy()
    for film, left in enumerate(COLUMNS):
        star = faint_star(film, 46, cinema.seat_colour(film), 0.14)
        stamp(strip, star, (left + CELL / 2, _ROW / 2))
    return strip


@kept
def _legend(say: Captions) -> Image.Image:
    return cinema.legend(
        (pieces.share_card(1, 3), say("picture-face-up")),
        (pieces.face_down(1), say("picture-face-down")),
        (pieces.spare_marker(29), say("picture-markers")),
    )
