"""A table that fills itself."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Like `functools.cache`, but a hit is a plain subscript, and it goes when its owner goes.

    >>> Memo(len)["banana"]
    6
    """

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value
