"""Why a game ends, as its players can tell: every end follows from what lies in the open."""

from collections.abc import Sequence
from enum import StrEnum

from bot.games.game import with_item
from bot.games.top_oder_flop.films import Film
from bot.games.top_oder_flop.moves import Invest, Mark, Move
from bot.games.top_oder_flop.views import Board, Hand, Investor


class End(StrEnum):
    """The rules that end a game."""

    FILMS_FINISHED = "films-finished"
    HAND_EMPTY = "hand-empty"
    NO_MOVES = "no-moves"


def end_of(board: Board) -> End | None:
    return _end(board.films, board.investors, board.log[-1].seat) if board.log else None


def end_after(hand: Hand, move: Move) -> End | None:
    """The end that this legal move would bring."""
    films, investors = hand.public.films, hand.public.investors
    mover = investors[hand.seat]
    if isinstance(move, Mark):
        mover = mover._replace(markers=mover.markers - 1)
    else:
        mover = mover._replace(cards=mover.cards - 1)
    if not isinstance(move, Invest):
        films = with_item(films, move.film, films[move.film].after(move)[0])
        mover = mover._replace(cards=mover.cards + min(hand.public.pile, 1))
    return _end(films, with_item(investors, hand.seat, mover), hand.seat)


def _end(films: Sequence[Film], investors: Sequence[Investor], mover: int) -> End | None:
    if all(film.finished for film in films):
        return End.FILMS_FINISHED
    if not investors[mover].cards and not investors[mover].markers:
        return End.HAND_EMPTY
    if any(investor.cards for investor in investors):  # any card can become a share
        return None
    room = any(not side.marker for film in films if not film.finished for side in film)
    return None if room else End.NO_MOVES
