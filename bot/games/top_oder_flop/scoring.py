"""What the films pay at the end."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.game import rank, share_prizes


class FilmScore(NamedTuple):
    """One film's scoring. Its tuples are by seat."""

    value: int
    shares: tuple[int, ...]
    places: tuple[int | None, ...]  # None for a share that is not above zero
    points: tuple[int, ...]


def score_film(value: int, shares: Sequence[int]) -> FilmScore:
    """
    >>> score_film(-7, [6, 2, 2]).points
    (-7, -1, -1)
    """
    places = rank(shares)
    points = share_prizes(places, [value, value / 2])
    return FilmScore(
        value,
        tuple(shares),
        tuple(place if share > 0 else None for place, share in zip(places, shares, strict=True)),
        tuple(won if share > 0 else 0 for won, share in zip(points, shares, strict=True)),
    )
