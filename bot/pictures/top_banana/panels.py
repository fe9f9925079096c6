"""A panel for each player: name, played cards, the backs of the others, and bananas."""

from PIL import Image

from bot.games.top_banana.mountain import CARDS
from bot.games.top_banana.views import Board
from bot.pictures.canvas import stamp
from bot.pictures.lettering import text, write_name
from bot.pictures.palette import CREAM, GOLD, INK, RED, WHITE, mix
from bot.pictures.pen import Pen, star
from bot.pictures.sprites import kept
from bot.pictures.tokens import banana, medal, missing_banana, triangle
from bot.pictures.top_banana.monkeys import FUR, portrait
from bot.pictures.top_banana.mountain import HEIGHT

_LEFT, _WIDTH, _HEIGHT = 530, 268, 177
_FAINT = "#94805f"


def barred_card(board: Board) -> int | None:
    """The number that may not be played now, whether or not the player on turn holds it."""
    if board.turn is None or not board.climbs or len(board.played(board.turn)) == len(CARDS) - 1:
        return None
    return board.climbs[-1].move.card


def just_won(board: Board, seat: int) -> int:
    """The bananas of the round whose result this board shows."""
    return board.rounds[-1].bananas[seat] if board.turn is None else 0


def paint_panel(picture: Image.Image, board: Board, seat: int, name: str, colour: str) -> None:
    top = (HEIGHT - _HEIGHT * board.players) // 2 + _HEIGHT * seat
    winner = board.places is not None and board.places[seat] == 1
    stamp(picture, _panel(colour, seat == board.turn or winner), (_LEFT, top), "lt")
    stamp(picture, portrait(colour, 0.66, crowned=winner), (_LEFT + 43, top + 29))
    write_name(picture, name, 29, INK, at=(_LEFT + 74, top + 34), width=180)
    if seat == board.turn:
        stamp(picture, triangle(46, 90, GOLD, 2), (_LEFT - 6, top + 34))
    if board.places:
        stamp(picture, medal(board.places[seat], 44), (_LEFT - 6, top + 34))

    played = [
        _played_card(*climb.move, FUR[colour] if climb is board.climbs[-1] else None)
        for climb in board.climbs
        if climb.seat == seat
    ]
    for slot, sprite in enumerate(played + [_back(colour)] * (len(CARDS) - len(played))):
        stamp(picture, sprite, (_LEFT + 40 + 47 * slot, top + 93))
    _paint_bananas(picture, board, seat, top + 144)


def _paint_bananas(picture: Image.Image, board: Board, seat: int, y: int) -> None:
    won, fresh, middle = board.bananas[seat], just_won(board, seat), _LEFT + _WIDTH / 2
    if board.round_limit:
        if fresh:
            stamp(picture, _just_won_disc(), (middle - 28, y))
        stamp(picture, banana(40), (middle - 28, y))
        stamp(picture, text(f"× {won}", 30), (middle, y), "lm")
        return
    slots = max(board.goal, won)
    for slot in range(slots):
        at = middle + (slot - (slots - 1) / 2) * min(47, 235 / slots), y
        if won - fresh <= slot < won:
            stamp(picture, _just_won_disc(), at)
        stamp(picture, banana(40) if slot < won else missing_banana(40), at)


@kept
def _panel(colour: str, lit: bool) -> Image.Image:
    pen, right, bottom = Pen(_WIDTH, _HEIGHT), _WIDTH - 11, _HEIGHT - 10
    if lit:
        pen.box((3, 2, right + 8, bottom + 8), 22, GOLD, 2)
    pen.box((11, 10, right, bottom), 14, WHITE if lit else CREAM, 3)
    band = mix(FUR[colour], WHITE, 0.55)
    pen.box((11, 10, right, 54), 14, band)
    pen.box((11, 36, right, 58), 0, band)
    return pen.finish()


def _blank(fill: str, edge: float, ink: str) -> Pen:
    pen = Pen(48, 60)
    pen.box((4.5, 4, 43.5, 56), 5, fill, edge, ink)
    return pen


def _lettered(pen: Pen, *parts: tuple[Image.Image, int]) -> Image.Image:
    card = pen.finish()
    for sprite, y in parts:
        stamp(card, sprite, (24, y))
    return card


@kept
def _back(colour: str) -> Image.Image:
    pen, pale = _blank(FUR[colour], 2.2, INK), mix(FUR[colour], WHITE, 0.6)
    pen.box((10, 9.5, 38, 50.5), 2, FUR[colour], 1.6, pale)
    pen.shape(star(24, 30, 12, 5, 4), pale)
    return pen.finish()


@kept
def _played_card(value: int, up: bool, ring: str | None) -> Image.Image:
    """A played card shows which way it took its monkey; the latest has a ring."""
    pen = _blank(WHITE, 3.5, ring) if ring else _blank(WHITE, 1.5, _FAINT)
    arrow = triangle(20, 0 if up else 180, INK if ring else _FAINT)
    return _lettered(pen, (text(str(value), 29), 38 if up else 22), (arrow, 16 if up else 44))


@kept
def barred_sign(value: int) -> Image.Image:
    """A dark card under a no-entry sign."""
    pen = _blank("#57505c", 2.2, INK)
    pen.dot(24, 14, 12, RED, 2, WHITE)
    pen.box((16, 11.5, 32, 16.5), 1, WHITE)
    return _lettered(pen, (text(str(value), 29, WHITE), 42))


@kept
def _just_won_disc() -> Image.Image:
    pen = Pen(50, 50)
    pen.dot(25, 25, 21, "#1f8f55")
    return pen.finish()
