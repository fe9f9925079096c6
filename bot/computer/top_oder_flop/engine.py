"""Top oder Flop in plain integers, for searching. It trusts that a move is legal.

A card is its index in `CARDS`. Film `f` has its Top side in slot `2f`, its Flop side in `2f + 1`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from bot.computer.top_oder_flop.sides import JOINED, LEFT, MARKED, MARKERS, REPLACED, ROOM, TOTAL
from bot.games.top_oder_flop.cards import CHANGE_SHARE, DECK
from bot.games.top_oder_flop.films import score_film
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Marker, Move
from bot.games.top_oder_flop.sayings import Deed, Promise

CARDS = tuple(dict.fromkeys(DECK))
CARD_NUMBER = {card: number for number, card in enumerate(CARDS)}
FILMS_ON = [card.films for card in CARDS]
VALUE_OF = [card.value for card in CARDS]
SIGNS_OF = [card.signs for card in CARDS]
FILMS = range(5)

# (INVEST, card, film, value), (INFLUENCE or CHANGE, card, slot, value) or (MARK, kind, slot, 0)
Action = tuple[int, int, int, int]
INVEST, INFLUENCE, CHANGE, MARK = range(4)
OVER = -1


def action_of(move: Move) -> Action:
    if isinstance(move, Invest):
        return INVEST, CARD_NUMBER[move.card], move.film, move.value
    slot = 2 * move.film + (not move.top)
    if isinstance(move, Influence):
        return INFLUENCE, CARD_NUMBER[move.card], slot, move.card.value
    if isinstance(move, Change):
        return CHANGE, CARD_NUMBER[move.card], slot, move.value
    return MARK, MARKERS.index(move.marker), slot, 0


def taken_for(film_value: int) -> int:
    """What the table takes a face-down card for: a way out of a flop, or more of a hit."""
    return -CHANGE_SHARE if film_value < 0 else CHANGE_SHARE


@dataclass(slots=True)
class Table:
    """One guess at the whole truth. `play` changes it in place."""

    hands: list[list[int]]
    markers: list[int]
    pile: list[int]  # drawn from the end
    sides: list[int]  # by slot
    shares: list[list[int]]  # by film, then seat
    shown: list[list[int]]  # the same, as they look to the other seats
    invested: list[int]  # by seat: a bit for each film that it has a card for
    opening: int  # how many opening moves are still to come
    unplayed: int
    turn: int

    def copy(self) -> "Table":
        return Table(
            [hand[:] for hand in self.hands],
            self.markers[:],
            self.pile[:],
            self.sides[:],
            [shares[:] for shares in self.shares],
            [shares[:] for shares in self.shown],
            self.invested[:],
            self.opening,
            self.unplayed,
            self.turn,
        )

    def value(self, film: int) -> int:
        return TOTAL[self.sides[2 * film]] - TOTAL[self.sides[2 * film + 1]]

    def room(self) -> int:
        """How many places on the films are still open."""
        return sum(map(ROOM.__getitem__, self.sides))

    def actions(self) -> list[Action]:
        if self.opening:
            return list(self.openings(self.turn))
        sides, invested = self.sides, self.invested[self.turn]
        slots = self._open_slots()
        found: list[Action] = []
        for card in dict.fromkeys(self.hands[self.turn]):
            value = VALUE_OF[card]
            for film in FILMS_ON[card]:
                found.append((INVEST, card, film, value))
                for slot in (2 * film, 2 * film + 1):
                    if slot in slots and value in JOINED[sides[slot]]:
                        found.append((INFLUENCE, card, slot, value))
            for sign in SIGNS_OF[card]:
                for film in FILMS:
                    if invested >> film & 1:
                        found.append((INVEST, card, film, sign * CHANGE_SHARE))
                    slot = 2 * film + (sign < 0)
                    if ROOM[sides[slot]]:
                        found += [(CHANGE, card, slot, moved) for moved in LEFT[sides[slot ^ 1]]]
        if self.markers[self.turn]:
            found += [(MARK, kind, slot, 0) for slot in slots for kind in MARKED[sides[slot]]]
        return found

    def openings(self, seat: int) -> Iterator[Action]:
        hand, invested = self.hands[seat], self.invested[seat]
        for card in dict.fromkeys(hand):
            rest = hand[:]
            rest.remove(card)
            seconds = {film for other in rest for film in FILMS_ON[other]}
            for film in FILMS_ON[card]:
                if not invested >> film & 1 and (invested or seconds - {film}):
                    yield INVEST, card, film, VALUE_OF[card]

    def keeps(self, action: Action, promise: Promise) -> bool:
        kind, marker, slot, _ = action
        if kind == INVEST or slot >> 1 != promise.film:
            return promise.deed is Deed.SPARE
        way = -1 if slot & 1 else 1
        if kind == MARK:
            way *= -1 if MARKERS[marker] is Marker.STOP else TOTAL[self.sides[slot]]
        return {Deed.BACK: way > 0, Deed.SINK: way < 0, Deed.SPARE: way >= 0}[promise.deed]

    def play(self, action: Action) -> None:
        kind, card, where, value = action
        seat, sides = self.turn, self.sides
        hand = self.hands[seat]
        if kind == INVEST:
            hand.remove(card)
            face_down = self.invested[seat] >> where & 1
            self._add_share(where, value, taken_for(self.value(where)) if face_down else value)
            if self.opening:
                self.opening -= 1
        else:
            side = sides[where]
            if kind == MARK:
                self.markers[seat] -= 1
                sides[where] = MARKED[side][card]
            else:
                hand.remove(card)
                sides[where] = JOINED[side][value]
                if kind == CHANGE:
                    sides[where ^ 1] = LEFT[sides[where ^ 1]][value]
                elif REPLACED[side]:
                    self._add_share(where >> 1, REPLACED[side], REPLACED[side])
            if self.pile:
                hand.append(self.pile.pop())
        if not (hand or self.markers[seat]) or (not ROOM[sides[where]] and not self.room()):
            self.turn = OVER
        else:
            self._pass_turn()

    def scores(self) -> list[int]:
        held = [
            self.unplayed * (len(hand) + markers)
            for hand, markers in zip(self.hands, self.markers, strict=True)
        ]
        points = [_points(self.value(film), tuple(self.shares[film])) for film in FILMS]
        return [sum(each) for each in zip(held, *points, strict=True)]

    def _add_share(self, film: int, value: int, looks_like: int) -> None:
        self.shares[film][self.turn] += value
        self.shown[film][self.turn] += looks_like
        self.invested[self.turn] |= 1 << film

    def _pass_turn(self) -> None:
        for _ in self.hands:
            self.turn = (self.turn + 1) % len(self.hands)
            # Any card can be laid as a share, so only a seat without cards can be stuck.
            if self.hands[self.turn] or self.actions():
                return
        self.turn = OVER

    def _open_slots(self) -> list[int]:
        """Both slots of each film that is not finished."""
        sides = self.sides
        return [slot for slot, side in enumerate(sides) if ROOM[side] or ROOM[sides[slot ^ 1]]]


@lru_cache(maxsize=2048)
def _points(value: int, shares: tuple[int, ...]) -> tuple[int, ...]:
    return score_film(value, shares).points
