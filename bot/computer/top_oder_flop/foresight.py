"""What the search expects to come of a move."""

from collections.abc import Callable
from typing import NamedTuple

from bot.computer.top_oder_flop.engine import Table
from bot.computer.top_oder_flop.search import Search
from bot.games.top_oder_flop.moves import Move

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


def foresee(search: Search, seat: int, move: Move, work: int) -> Foresight:
    """Play the move in many deals, and each of them to the end."""
    playouts = [playout for (playout,) in search.compare([move], work, TO_THE_END)]
    wins = sum(playout.chance for playout in playouts)
    enough, film = LIKELY * len(playouts), move.film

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
