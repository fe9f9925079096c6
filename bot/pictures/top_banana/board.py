"""The board: the mountain with its monkeys, and the players' panels beside it."""

from itertools import combinations, product

from PIL import Image

from bot.games.top_banana.views import Board
from bot.pictures.canvas import Point, encode_flat, row, stamp
from bot.pictures.captions import Captions
from bot.pictures.lettering import legible, text
from bot.pictures.palette import CREAM, GOLD, INK, WHITE, mix
from bot.pictures.pen import Pen, star
from bot.pictures.sprites import kept
from bot.pictures.tokens import banana, on_plate, paint_confetti
from bot.pictures.top_banana.hops import paint_path
from bot.pictures.top_banana.monkeys import FUR, monkey
from bot.pictures.top_banana.mountain import MIDDLE, backdrop, paint_numbers, spot
from bot.pictures.top_banana.panels import barred_card, barred_sign, just_won, paint_panel

MONKEY_ZOOM = 0.8


def draw_board(
    board: Board, names: tuple[str, ...], monkeys: tuple[str, ...], say: Captions
) -> bytes:
    """`names` and `monkeys` are by seat. A board with nobody on turn shows a round's result."""
    return encode_flat(paint_board(board, names, monkeys, say))


def paint_board(
    board: Board,
    names: tuple[str, ...],
    monkeys: tuple[str, ...],
    say: Captions,
    *,
    hopping: int | None = None,
) -> Image.Image:
    """`hopping` is a seat whose monkey is left out, for an animation to put in."""
    height = board.mountain.height
    picture = backdrop(height).copy()
    if board.places:
        stamp(picture, _confetti(), (0, 0), "lt")
    _paint_signs(picture, board, say)
    if hopping is None:
        if board.turn is not None:
            x, y = spot(height, board.ledges[board.turn], board.turn)
            stamp(picture, _spotlight(), (x, y - 44))
        if board.climbs:
            last = board.climbs[-1]
            paint_path(picture, height, last, mix(FUR[monkeys[last.seat]], INK, 0.12))
    paint_numbers(picture, height)
    for seat, colour in enumerate(monkeys):
        paint_panel(picture, board, seat, legible(names[seat], say(f"piece-{colour}")), colour)
    for seat, colour in enumerate(monkeys):
        if seat != hopping:
            crowned = board.places is not None and board.places[seat] == 1
            cheering = crowned or just_won(board, seat) > 0
            sprite = monkey(colour, MONKEY_ZOOM, cheering=cheering, crowned=crowned)
            stamp(picture, sprite, spot(height, board.ledges[seat], seat), "mb")
    for seat, at in prize_spots(board).items():
        stamp(picture, _prize(just_won(board, seat)), at)
    return picture


def _paint_signs(picture: Image.Image, board: Board, say: Captions) -> None:
    if board.round_limit:
        title = say("picture-round-of", round=board.round, rounds=board.round_limit)
    else:
        title = say("picture-round", round=board.round)
    stamp(picture, _sign(title, 30, CREAM), (10, 10), "lt")
    if board.turn is None:
        stamp(picture, _sign(say("picture-result"), 24, GOLD), (10, 66), "lt")
    elif not board.round_limit:
        stamp(picture, _goal(say("picture-goal", bananas=board.goal)), (10, 66), "lt")
    if card := barred_card(board):
        stamp(picture, _barred(say("picture-barred"), card), (452, 10), "mt")
    stamp(picture, text(say("picture-foot"), 26, CREAM, width=88), (60, 679))


def prize_spots(board: Board) -> dict[int, Point]:
    """For each seat that has just won bananas, where to say so: clear of the other's prize."""
    winners = [seat for seat in range(board.players) if just_won(board, seat)]
    for spots in product(*(_spots_near(board, seat) for seat in winners)):
        if all(abs(a - c) > 92 or abs(b - d) > 42 for (a, b), (c, d) in combinations(spots, 2)):
            break
    return dict(zip(winners, spots, strict=True))


def _spots_near(board: Board, seat: int) -> list[Point]:
    """Best first: beside the monkey where that is free, the outer side first; or over its head."""
    height = board.mountain.height
    x, y = spot(height, board.ledges[seat], seat)
    others = [spot(height, ledge, at) for at, ledge in enumerate(board.ledges) if at != seat]
    outward = 88 if x >= MIDDLE else -88
    beside = [(left, y - 42) for left in (x + outward, x - outward) if 44 < left < 480]
    free = [
        (left, top)
        for left, top in beside
        if not any(abs(left - a) < 74 and -100 < top - b < 20 for a, b in others)
    ]
    return [*free, (x, y - 106), *beside]


@kept
def _sign(words: str, size: int, fill: str) -> Image.Image:
    return on_plate(text(words, size, width=184), size + 20, fill)


@kept
def _goal(words: str) -> Image.Image:
    return on_plate(row(text(words, 24, width=140), banana(32), gap=3), 44, CREAM)


@kept
def _barred(words: str, card: int) -> Image.Image:
    label = text(words, 23, width=104)
    sheet = Image.new("RGBA", (label.width, 88))
    stamp(sheet, label, (label.width / 2, 14))
    stamp(sheet, barred_sign(card), (label.width / 2, 58))
    return on_plate(sheet, 102, CREAM)


@kept
def _prize(won: int) -> Image.Image:
    return on_plate(row(text(f"+{won}", 27), banana(32), gap=0), 42, WHITE)


@kept
def _spotlight() -> Image.Image:
    pen = Pen(112, 112)
    pen.shape(star(56, 56, 55, 43, 14), "#fff7c2")
    pen.dot(56, 56, 39, WHITE)
    sprite = pen.finish()
    sprite.paste(0, (0, 94, 112, 112))  # it rises behind the ledge
    return sprite


@kept
def _confetti() -> Image.Image:
    pen = Pen(530, 260)
    paint_confetti(pen, 520, 250, 60)
    return pen.finish()
