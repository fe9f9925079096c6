"""Who can force the end of a round. It shares nothing with the computers, which may be tuned."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.games.top_banana.mountain import CARDS, FOOT, Move

_UP = {card: Move(card, up=True) for card in CARDS}
_DOWN = {card: Move(card, up=False) for card in CARDS}


class Position(NamedTuple):
    """A round under the usual rules. Its tuples begin with the monkey on turn."""

    height: int
    ledges: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    last_card: int = 0

    @classmethod
    def start(cls, height: int, players: int) -> "Position":
        return cls(height, (FOOT,) * players, (CARDS,) * players)

    @property
    def is_over(self) -> bool:
        return not self.hands[0]

    def options(self) -> Iterator[tuple[Move, int]]:
        """Each legal move, with the ledge on which it lands."""
        hand, others = self.hands[0], self.ledges[1:]
        free = [FOOT, *(ledge for ledge in range(1, self.height + 1) if ledge not in others)]
        here, top = free.index(self.ledges[0]), len(free) - 1
        for card in hand:
            if card != self.last_card or len(hand) == 1:
                if here < top:
                    yield _UP[card], free[top - abs(top - here - card)]
                if card <= here:
                    yield _DOWN[card], free[here - card]

    def after(self, move: Move, landing: int) -> "Position":
        hand = self.hands[0]
        at = hand.index(move.card)
        hands = (*self.hands[1:], hand[:at] + hand[at + 1 :])
        return Position(self.height, (*self.ledges[1:], landing), hands, move.card)

    def lead(self, solver: int) -> int:
        """How far the monkey at this index is above the best of the others."""
        return self.ledges[solver] - max(self.ledges[:solver] + self.ledges[solver + 1 :])


@lru_cache(maxsize=2**12)
def is_won(position: Position, solver: int) -> bool:
    """Whether the monkey at this index finishes highest, even if all the others join forces."""
    if position.is_over:
        return position.lead(solver) > 0
    following = (solver - 1) % len(position.ledges)
    outcomes = (is_won(position.after(*option), following) for option in position.options())
    return any(outcomes) if solver == 0 else all(outcomes)


def wins(position: Position, move: Move, landing: int) -> bool:
    """Whether the monkey on turn forces the win with this move."""
    return is_won(position.after(move, landing), len(position.ledges) - 1)
