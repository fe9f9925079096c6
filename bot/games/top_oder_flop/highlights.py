"""What decided a game of Top oder Flop, if anything stands out."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from bot.games.game import Highlight
from bot.games.top_oder_flop.films import score_film
from bot.games.top_oder_flop.reveal import bluffs_on, face_up, totals
from bot.games.top_oder_flop.views import Board, Reveal


class Decided(StrEnum):
    """The first that holds is told."""

    BLUFF = "bluff"
    FLOP = "flop"
    FACE_DOWN = "face-down"
    ONE_POINT = "one-point"
    HIT = "hit"


def of_game(board: Board) -> Highlight | None:
    """None unless it is played out, and has one winner."""
    if board.reveal is None or board.reveal.places.count(1) > 1:
        return None
    return next(_in_game(board, board.reveal), None)


def _in_game(board: Board, reveal: Reveal) -> Iterator[Highlight]:
    winner, second = reveal.places.index(1), reveal.places.index(2)
    films = range(len(reveal.films))
    # The films without which someone else would have won, and who. The weightiest comes first.
    deciding = {
        film: leader
        for film in sorted(films, key=lambda film: -abs(reveal.films[film].value))
        if (leader := _leader(totals(reveal, set(films) - {film}))) not in (None, winner)
    }
    for film in deciding:
        if any(bluff.seat == winner for bluff in bluffs_on(board, film)):
            yield Highlight(Decided.BLUFF, winner, {"film": film})
    for film, leader in deciding.items():
        if leader is not None and (points := reveal.films[film].points[leader]) < 0:
            yield Highlight(Decided.FLOP, leader, {"film": film, "points": -points})

    as_it_looked = [score_film(reveal.films[film].value, face_up(board, film)) for film in films]
    by_seat = zip(reveal.unplayed, *(film.points for film in as_it_looked), strict=True)
    if (leader := _leader(list(map(sum, by_seat)))) not in (None, winner):
        yield Highlight(Decided.FACE_DOWN, winner, {}, leader)
    if reveal.scores[winner] - reveal.scores[second] == 1:
        yield Highlight(Decided.ONE_POINT, winner, {}, second)
    for film in deciding:
        if (points := reveal.films[film].points[winner]) > 0:
            yield Highlight(Decided.HIT, winner, {"film": film, "points": points})


def _leader(scores: Sequence[int]) -> int | None:
    """None if several are level."""
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None
