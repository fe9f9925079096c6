"""How long work waits: for its place in a burst, or after it has failed."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import TypeVar

T = TypeVar("T")
Time = TypeVar("Time", float, timedelta)


def paced(items: Iterable[T], at_once: int, seconds: float = 1) -> Iterator[tuple[T, timedelta]]:
    """Each item with how long it waits, if so many may begin every so many seconds.

    >>> [wait.seconds for _, wait in paced("abcde", at_once=2)]
    [0, 0, 1, 1, 2]
    """
    for position, item in enumerate(items):
        yield item, timedelta(seconds=position // at_once * seconds)


def doubling(failures: int, first: Time, longest: Time) -> Time:
    """The wait after so many failures in a row.

    >>> [doubling(failures, 2, 10) for failures in (1, 2, 3, 4, 5000)]
    [2, 4, 8, 10, 10]
    """
    return min(first * (1 << min(failures - 1, 16)), longest)
