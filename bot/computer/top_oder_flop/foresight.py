"""What the search expects to come of a move."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean, median_low
from typing import NamedTuple

from bot.computer.top_oder_flop.engine import FILMS, Table
from bot.computer.top_oder_flop.search import Playout
from bot.games.top_oder_flop.ending import end_after
from bot.games.top_oder_flop.films import score_film
from bot.games.top_oder_flop.moves import Invest, Move
from bot.games.top_oder_flop.views import Hand

LIKELY = 0.6
TO_THE_END = 200  # more moves than a game has


class Foresight(NamedTuple):
    """What is likely once the game is over, for the mover and the move's film."""

    win: bool = False
    loss: bool = False
    hit: bool = False  # the film's value is above 0
    flop: bool = False  # or below
    mine: bool = False  # no share is larger than the mover's, which is above 0
    theirs: bool = False  # a rival's share is above 0, and larger than the mover's
    out: bool = False  # the mover's share is not above 0


class Fate(NamedTuple):
    """What becomes of a film once the game is over."""

    film: int
    value: int  # the median
    forced: bool  # the value can't change any more
    owners: tuple[int, ...] | None  # whose share is likely to be the largest; None if that is open


def foresee(playouts: Sequence[Playout], seat: int, film: int) -> Foresight:
    """From one move's playouts, to the end."""
    wins, enough = sum(playout.chance for playout in playouts), LIKELY * len(playouts)

    def likely(holds: Callable[[Table], bool]) -> bool:
        return sum(holds(playout.table) for playout in playouts) > enough

    return Foresight(
        win=wins > enough,
        loss=len(playouts) - wins > enough,
        hit=likely(lambda end: end.value(film) > 0),
        flop=likely(lambda end: end.value(film) < 0),
        mine=likely(lambda end: max(end.shares[film]) == end.shares[film][seat] > 0),
        theirs=likely(lambda end: max(end.shares[film]) > max(0, end.shares[film][seat])),
        out=likely(lambda end: end.shares[film][seat] <= 0),
    )


def fates(hand: Hand, playouts: Mapping[Move, Sequence[Playout]]) -> list[tuple[Fate, ...]]:
    """For each of two moves: its own film, and the one in which the second gains the most."""
    worse, better = playouts.values()
    decisive = max(FILMS, key=lambda film: _edge(better, hand, film) - _edge(worse, hand, film))
    return [
        tuple(_fate(hand, move, film, ends) for film in dict.fromkeys((move.film, decisive)))
        for move, ends in playouts.items()
    ]


def owners_of(shares: Sequence[int]) -> tuple[int, ...]:
    """The seats with the largest share, if that is above 0."""
    return tuple(seat for seat, share in enumerate(shares) if share == max(shares) > 0)


def _edge(playouts: Sequence[Playout], hand: Hand, film: int) -> float:
    """The points that a film brings the mover, beyond those of the average seat."""
    scores = (score_film(each.table.value(film), each.table.shares[film]) for each in playouts)
    return fmean(score.points[hand.seat] - fmean(score.points) for score in scores)


def _fate(hand: Hand, move: Move, film: int, playouts: Sequence[Playout]) -> Fate:
    laid = hand.public.films[film]
    if film == move.film and not isinstance(move, Invest):
        laid, _ = laid.after(move)
    ends = [playout.table for playout in playouts]
    ((owners, count),) = Counter(owners_of(end.shares[film]) for end in ends).most_common(1)
    return Fate(
        film,
        median_low(end.value(film) for end in ends),
        laid.finished or end_after(hand, move) is not None,
        owners if count > LIKELY * len(ends) else None,
    )
