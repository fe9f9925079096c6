"""The end of the game: every share turned up, and what it scored."""

from functools import lru_cache

from PIL import Image

from bot.games.top_oder_flop.views import Board, Reveal
from bot.locales import Words
from bot.pictures.canvas import WIDTH, stamp
from bot.pictures.lettering import figure, signed, text
from bot.pictures.palette import CREAM, INK, WHITE
from bot.pictures.tokens import crown, medal
from bot.pictures.top_oder_flop import cinema, pieces
from bot.pictures.top_oder_flop.cinema import CELL, COLUMNS, DIM, FOOTER, GAIN, LOSS, NIGHT

_SIDE, _ROW = 36, 96
_VALUES, _SEATS = 290, 322


def paint_reveal(board: Board, reveal: Reveal, names: tuple[str, ...], say: Words) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, _SEATS + _ROW * board.players + FOOTER), NIGHT)
    picture.paste(cinema.foyer(say))
    stamp(picture, cinema.notice(say("picture-game-over")), (7, 147), "lm")
    for top, y in ((True, cinema.BELOW_POSTERS), (False, cinema.BELOW_POSTERS + _SIDE + 6)):
        picture.paste(cinema.side_strip(top, _SIDE, say), (0, y))
        for film, left in zip(board.films, COLUMNS, strict=True):
            total = text(str(film.side(top).total), 27, WHITE)
            stamp(picture, total, (left + CELL / 2, y + _SIDE / 2))
    cinema.paint_values(picture, [film.value for film in reveal.films], _VALUES, say)
    for seat in range(board.players):
        y = _SEATS + _ROW * seat
        _paint_total(picture, reveal, seat, cinema.player_name(names, seat, say), y)
        for number in range(len(COLUMNS)):
            _paint_share(picture, reveal, seat, number, y)
    key = _legend(say, unplayed=any(reveal.unplayed))
    stamp(picture, key, (WIDTH / 2, picture.height - FOOTER / 2))
    return picture


def _paint_total(picture: Image.Image, reveal: Reveal, seat: int, name: str, top: int) -> None:
    winner = reveal.places[seat] == 1
    ink, y = INK if winner else WHITE, top + 65
    picture.paste(cinema.seat_strip(_ROW, lit=winner), (0, top))
    stamp(picture, text(name, 27, ink, width=168), (17, top + 24), "lm")
    stamp(picture, crown(50) if winner else medal(reveal.places[seat], 38), (39, y))
    held = reveal.unplayed[seat]
    total = text(figure(reveal.scores[seat]), 44, ink, width=70 if held else 116)
    stamp(picture, total, (66, y), "lm")
    if held:
        stamp(picture, pieces.card_fan(24), (161, y - 12))
        stamp(picture, text(signed(held), 21, ink), (161, y + 12))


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


@lru_cache(maxsize=8)
def _legend(say: Words, *, unplayed: bool) -> Image.Image:
    entries = [
        (pieces.share_card(1, 3), say("picture-face-up")),
        (medal(1, 40), say("picture-largest")),
        (medal(2, 40), say("picture-second")),
        (text("+4", 22, GAIN), say("picture-points")),
    ]
    if unplayed:
        entries.append((pieces.card_fan(32), say("picture-unplayed")))
    return cinema.legend(*entries)
