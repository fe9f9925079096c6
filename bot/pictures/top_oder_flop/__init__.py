"""Top oder Flop's pictures."""

from bot.games.top_oder_flop.views import Board, Hand
from bot.locales import Words
from bot.pictures._plain import plain
from bot.pictures.canvas import encode


def draw_board(board: Board, names: tuple[str, ...], say: Words) -> bytes:
    return encode(plain(names, [film.value for film in board.films], board.turn, board.pile))


def draw_hand(hand: Hand, say: Words) -> bytes:
    return encode(plain([card.value for card in hand.cards], hand.markers))


def draw_posters(say: Words) -> bytes:
    return encode(plain(say("game-top-oder-flop")))
