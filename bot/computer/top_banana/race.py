"""One round of Top Banana, packed for searching, and its exact solution.

A position is one integer. Its lowest five bits mark the card that the mover may not play. Above
them come the monkeys in turn order, the mover first: five bits for the hand, four for the ledge.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from bot.games.top_banana.mountain import CARDS, Barred, Mountain, Move
from bot.games.top_banana.rules import round_bananas
from bot.games.top_banana.views import Hand

Position = int
Prospects = tuple[float, ...]  # what each monkey can expect, in turn order from the mover
Prizes = Callable[[Sequence[int]], Sequence[float]]  # what final ledges are worth; both by seat

HAND_BITS, MONKEY_BITS = 5, 9
HAND, LEDGE = 0b11111, 0b1111
CARD_BIT = {card: 1 << card - 1 for card in CARDS}
BITS_IN = [[bit for bit in CARD_BIT.values() if bit & hand] for hand in range(HAND + 1)]
BARRABLE = [hand if hand.bit_count() > 1 else 0 for hand in range(HAND + 1)]
SAME = 1e-9  # averages that differ by less are equal


class Race:
    """The rest of the round that a seat is looking at."""

    def __init__(self, hand: Hand, prizes: Prizes = round_bananas) -> None:
        board = self._board = hand.public
        self._prizes = prizes
        self.players = board.players
        self.cards_left = len(CARDS) * self.players - len(board.climbs)
        self._opener = (hand.seat + self.cards_left) % self.players
        self._shifts = [HAND_BITS + MONKEY_BITS * place for place in range(self.players)]
        self.last_monkey = self._shifts[-1]  # a position's bits from here are who just moved
        self._hands = sum(HAND << shift for shift in self._shifts)
        self._ledges = sum(LEDGE << shift + HAND_BITS for shift in self._shifts)
        self._landings: dict[Position, dict[int, list[int]]] = {}
        self._solved: dict[Position, Prospects] = {}

        start = CARD_BIT[hand.barred] if hand.barred else 0
        for place, shift in enumerate(self._shifts):
            seat = (hand.seat + place) % self.players
            held = HAND - sum(CARD_BIT[card] for card in board.played(seat))
            start |= (board.ledges[seat] << HAND_BITS | held) << shift
        self.start = start
        self.choices = {
            climb.move: self._after(start, CARD_BIT[climb.move.card], climb.end)
            for climb in hand.choices
        }

    def next_positions(self, position: Position) -> list[Position]:
        """`_after` for every move, written out because searches spend their time here."""
        hand = position >> HAND_BITS & HAND
        others = position >> HAND_BITS + MONKEY_BITS << HAND_BITS
        barrable = BARRABLE[others >> HAND_BITS & HAND]
        landings = self._landings.get(position & self._ledges) or self._find_landings(position)
        last = self.last_monkey
        return [
            others | (ledge | hand ^ card) << last | card & barrable
            for card in BITS_IN[hand & ~position]
            for ledge in landings[card]
        ]

    def prospects(self, position: Position) -> Prospects:
        """Exact, if everyone plays for their own prize and tosses a coin between equal moves."""
        known = self._solved.get(position)
        if known is None:
            known = self._solved[position] = self._solve(position)
        return known

    def endings(self, position: Position) -> Iterator[list[int]]:
        """Every way the round can end, as ledges by seat. Only for its last few cards."""
        if position & self._hands:
            for after in self.next_positions(position):
                yield from self.endings(after)
        else:
            yield self._by_seat(position)

    def sure_of(self, move: Move, worth: Callable[[list[int]], float]) -> float:
        """What the mover can force after this move, even if all the others gang up on them."""

        @cache
        def forced(position: Position, turn: int) -> float:
            if not position & self._hands:
                return worth(self._by_seat(position))
            ways = (forced(after, turn + 1) for after in self.next_positions(position))
            return min(ways) if turn % self.players else max(ways)

        return forced(self.choices[move], 1)

    def step(self, before: Position, after: Position) -> tuple[int, int]:
        """The card that was played between two positions, and the ledge that it led to."""
        moved = after >> self.last_monkey
        return ((before >> HAND_BITS ^ moved) & HAND).bit_length(), moved >> HAND_BITS

    def _after(self, position: Position, card: int, ledge: int) -> Position:
        hand = position >> HAND_BITS & HAND
        others = position >> HAND_BITS + MONKEY_BITS << HAND_BITS
        barred = card & BARRABLE[others >> HAND_BITS & HAND]
        return others | (ledge << HAND_BITS | hand ^ card) << self.last_monkey | barred

    def _solve(self, position: Position) -> Prospects:
        if not position & self._hands:
            won = self._prizes(self._by_seat(position))
            return (*won[self._opener :], *won[: self._opener])
        solved, most, best = self._solved, -1.0, []
        for after in self.next_positions(position):
            prospects = solved.get(after)
            if prospects is None:
                prospects = solved[after] = self._solve(after)
            mine = prospects[-1]
            if mine > most + SAME:
                most, best = mine, [prospects]
            elif mine > most - SAME:
                best.append(prospects)
        if best.count(best[0]) == len(best):
            return (most, *best[0][:-1])
        return (most, *[sum(each) / len(best) for each in zip(*best, strict=True)][:-1])

    def _unpack(self, position: Position) -> list[int]:
        return [position >> shift + HAND_BITS & LEDGE for shift in self._shifts]

    def _by_seat(self, position: Position) -> list[int]:
        """The ledges of a finished round, whose opener is the mover again."""
        ledges = self._unpack(position)
        return ledges[-self._opener :] + ledges[: -self._opener]

    def _find_landings(self, position: Position) -> dict[int, list[int]]:
        start, *others = self._unpack(position)
        found = _landings(self._board.mountain, start, frozenset(others))
        self._landings[position & self._ledges] = found
        return found


@lru_cache(maxsize=1024)  # about 1 MB
def _landings(mountain: Mountain, start: int, others: frozenset[int]) -> dict[int, list[int]]:
    """For each card's bit, the ledges that it can lead to, shifted into place."""
    landings = {}
    for card, bit in CARD_BIT.items():
        paths = (mountain.path(start, Move(card, up), others) for up in (True, False))
        ends = {path[-1] for path in paths if not isinstance(path, Barred)}
        landings[bit] = [end << HAND_BITS for end in sorted(ends)]
    return landings
