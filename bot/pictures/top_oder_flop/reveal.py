"""The end of the game: the shares turned up film by film, and what they scored."""

from collections.abc import Sequence

from PIL import Image

from bot.games.top_oder_flop.reveal import bluffs_on, face_up, totals
from bot.games.top_oder_flop.views import Board, Reveal
from bot.pictures.canvas import WIDTH, encode_flat, flat_picture, stamp
from bot.pictures.captions import Captions
from bot.pictures.gif import Reel
from bot.pictures.lettering import figure, signed, text, write_name
from bot.pictures.palette import CREAM, INK, RED, WHITE
from bot.pictures.sprites import kept
from bot.pictures.tokens import crown, medal, plate
from bot.pictures.top_oder_flop import cinema, pieces
from bot.pictures.top_oder_flop.cinema import CELL, COLUMNS, DIM, FOOTER, GAIN, LOSS, NIGHT

_SIDE, _ROW = 36, 96
_VALUES, _SEATS = 290, 322
_FILM_MS, _RESULT_MS = 2000, 5000


def draw_turned(
    board: Board, turned: Sequence[int], names: tuple[str, ...], say: Captions
) -> bytes:
    return encode_flat(paint_reveal(board, names, say, turned))


def draw_turning(
    board: Board, order: Sequence[int], names: tuple[str, ...], say: Captions
) -> bytes:
    """The whole reveal, as an animated GIF."""
    reel = Reel(paint_reveal(board, names, say, ()), _FILM_MS)
    for step in range(1, len(order) + 1):
        reel.show(paint_reveal(board, names, say, order[:step]), _FILM_MS)
    reel.show(paint_reveal(board, names, say), _RESULT_MS)
    return reel.finish()


def paint_reveal(
    board: Board, names: tuple[str, ...], say: Captions, turned: Sequence[int] | None = None
) -> Image.Image:
    """The result, or else the moment when just these films have been `turned` over."""
    reveal, films = board.reveal, range(len(COLUMNS))
    assert reveal
    sign = say("picture-result") if turned is None else f"{len(turned)} / {len(films)}"
    picture = _paint_films(board, sign, say)
    shown = films if turned is None else turned
    for seat, total in enumerate(reveal.scores if turned is None else totals(reveal, turned)):
        y, place = _SEATS + _ROW * seat, reveal.places[seat] if turned is None else None
        name = cinema.player_name(names, seat, say)
        _paint_total(picture, name, place, total, reveal.unplayed[seat], y)
        for film in films:
            if film in shown:
                _paint_share(picture, reveal, seat, film, y)
            else:
                _paint_unturned(picture, board, seat, film, y)
    if turned:
        ring = pieces.ring(CELL + 8, _ROW * board.players + 4)
        stamp(picture, ring, (COLUMNS[turned[-1]] - 4, _SEATS - 2), "lt")
    for film in shown:
        for bluff in bluffs_on(board, film):
            at = COLUMNS[film] + 38, _SEATS + _ROW * bluff.seat + 8
            stamp(picture, _bluff_stamp(say("picture-bluff")), at)
    key = _legend(say, unplayed=any(reveal.unplayed))
    stamp(picture, key, (WIDTH / 2, picture.height - FOOTER / 2))
    return picture


def _paint_films(board: Board, sign: str, say: Captions) -> Image.Image:
    picture = flat_picture(_SEATS + _ROW * board.players + FOOTER, NIGHT)
    picture.paste(cinema.foyer(say))
    stamp(picture, cinema.notice(sign), (7, 147), "lm")
    for top, y in ((True, cinema.BELOW_POSTERS), (False, cinema.BELOW_POSTERS + _SIDE + 6)):
        picture.paste(cinema.side_strip(top, _SIDE, say), (0, y))
        for film, left in zip(board.films, COLUMNS, strict=True):
            total = text(str(film.side(top).total), 27, WHITE)
            stamp(picture, total, (left + CELL / 2, y + _SIDE / 2))
    cinema.paint_values(picture, [film.value for film in board.films], _VALUES, say)
    return picture


def _paint_total(
    picture: Image.Image, name: str, place: int | None, total: int, held: int, top: int
) -> None:
    ink, y = INK if place == 1 else WHITE, top + 65
    picture.paste(cinema.seat_strip(_ROW, lit=place == 1), (0, top))
    write_name(picture, name, 27, ink, at=(17, top + 24), width=168)
    if place:
        stamp(picture, crown(50) if place == 1 else medal(place, 38), (39, y))
    stamp(picture, text(figure(total), 44, ink, width=70 if held else 116), (66, y), "lm")
    if held:
        stamp(picture, pieces.card_fan(24), (161, y - 12))
        stamp(picture, text(signed(held), 21, ink), (161, y + 12))


def _paint_unturned(picture: Image.Image, board: Board, seat: int, film: int, top: int) -> None:
    investor, left, y = board.investors[seat], COLUMNS[film], top + _ROW // 2 - 1
    if cards := sum(share.film == film for share in investor.face_up):
        card = pieces.share_card(film, face_up(board, film)[seat], pile=cards > 1)
        stamp(picture, card, (left + 30, y))
    if hidden := investor.face_down[film]:
        stamp(picture, pieces.face_down(hidden), (left + 85, y))


@kept
def _bluff_stamp(word: str) -> Image.Image:
    label = plate(78, 26, RED, 6, 1.5).copy()
    stamp(label, text(word, 20, WHITE, width=70), (39, 12))
    return label.rotate(8, Image.Resampling.BICUBIC, expand=True)


def _paint_share(picture: Image.Image, reveal: Reveal, seat: int, number: int, top: int) -> None:
    cards = [share.value for share in reveal.shares[seat] if share.film == number]
    if not cards:
        return
    film, left, several = reveal.films[number], COLUMNS[number], len(cards) > 1
    y = top + (37 if several else _ROW // 2 - 1)
    stamp(picture, pieces.share_card(number, film.shares[seat], pile=several), (left + 30, y))
    if several:
        parts = "".join([figure(cards[0]), *map(signed, cards[1:])])
        size = 21 if len(cards) <= 5 else 16  # small print, rather than a card left out
        stamp(picture, text(parts, size, CREAM, width=CELL - 2), (left + CELL / 2, top + 78))
    place, points = film.places[seat], film.points[seat]
    if place in (1, 2):
        colour = GAIN if points > 0 else LOSS if points else WHITE
        stamp(picture, medal(place, 28), (left + 85, y - 15))
        stamp(picture, text(signed(points), 30, colour, width=58), (left + 85, y + 16))
    else:
        stamp(picture, text("–", 28, DIM), (left + 85, y))


@kept
def _legend(say: Captions, *, unplayed: bool) -> Image.Image:
    entries = [
        (pieces.share_card(1, 3), say("picture-face-up")),
        (medal(1, 40), say("picture-largest")),
        (medal(2, 40), say("picture-second")),
        (text("+4", 22, GAIN), say("picture-points")),
    ]
    if unplayed:
        entries.append((pieces.card_fan(32), say("picture-unplayed")))
    return cinema.legend(*entries)
