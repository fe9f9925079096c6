"""What the players of Top Banana can see."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.games.game import Round
from bot.games.top_banana.mountain import CARDS, Mountain, Move


class Climb(NamedTuple):
    """A move and where it leads."""

    seat: int
    move: Move
    start: int
    path: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.path[-1]


@dataclass(frozen=True, slots=True)
class Board:
    """The public view. Its tuples are by seat."""

    mountain: Mountain
    monkeys_stay: bool
    round_limit: int | None
    goal: int  # the bananas that end a game with no round limit
    round: int  # counted from 1
    turn: int | None
    ledges: tuple[int, ...]
    bananas: tuple[int, ...]
    log: tuple[Climb, ...]
    rounds: tuple[Round, ...]  # a round's scores are the ledges on which it ended
    places: tuple[int, ...] | None

    @property
    def players(self) -> int:
        return len(self.ledges)

    @property
    def climbs(self) -> tuple[Climb, ...]:
        """The moves of this round."""
        return self.log[(self.round - 1) * len(CARDS) * self.players :]

    def played(self, seat: int) -> tuple[int, ...]:
        """The cards that lie face up before a seat, in the order played."""
        return tuple(climb.move.card for climb in self.climbs if climb.seat == seat)

    def as_round_ended(self) -> "Board":
        """The last finished round as it stood before the monkeys climbed down."""
        last = self.rounds[-1]
        return replace(
            self,
            round=len(self.rounds),
            turn=None,
            ledges=last.scores,
            log=self.log[: last.last_move],
        )


@dataclass(frozen=True, slots=True)
class Hand:
    """A seat's view."""

    public: Board
    seat: int
    cards: tuple[int, ...]
    barred: int | None  # a card of mine that I may not play now, having just seen it played
    choices: tuple[Climb, ...]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(choice.move for choice in self.choices)
