"""How one monkey moves on the mountain."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.games.game import Illegal, IllegalMove

FOOT = 0
CARDS = (1, 2, 3, 4, 5)


class Barred(StrEnum):
    """Why a monkey may not make a move."""

    SAME_CARD = "same-card"
    NOTHING_ABOVE = "nothing-above"
    AT_THE_FOOT = "at-the-foot"
    PAST_THE_FOOT = "past-the-foot"


class Move(NamedTuple):
    """A card, and a direction."""

    card: int
    up: bool

    @classmethod
    def parse(cls, text: str) -> "Move":
        found = re.fullmatch(r"([1-5])\s*([ud])", text.strip().lower())
        if not found:
            raise IllegalMove(Illegal.NOT_A_MOVE)
        return cls(int(found[1]), found[2] == "u")

    def __str__(self) -> str:
        return f"{self.card}{'u' if self.up else 'd'}"


@dataclass(frozen=True, slots=True)
class Mountain:
    """The ledges, and how monkeys move on them."""

    height: int
    bounce: bool  # whether a monkey turns at the foot

    def path(self, start: int, move: Move, others: Collection[int]) -> tuple[int, ...] | Barred:
        """The ledges that a monkey steps on, or why it can't go. `others` hold other monkeys.

        >>> Mountain(13, bounce=False).path(10, Move(5, up=True), others=[12])
        (11, 13, 11, 10, 9)
        """
        free = [FOOT, *(ledge for ledge in range(1, self.height + 1) if ledge not in others)]
        here, top = free.index(start), len(free) - 1
        if move.up:
            if here == top:
                return Barred.NOTHING_ABOVE
            return tuple(free[top - abs(top - here - step)] for step in range(1, move.card + 1))
        if start == FOOT:
            return Barred.AT_THE_FOOT
        if move.card > here and not self.bounce:
            return Barred.PAST_THE_FOOT
        return tuple(free[abs(here - step)] for step in range(1, move.card + 1))
