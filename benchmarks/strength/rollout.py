"""A uniformly random legal action without listing them all, which is most of the peer's time."""

from random import Random

from bot.computer.top_oder_flop.engine import (
    CARDS,
    CHANGE,
    FILMS,
    FILMS_ON,
    INFLUENCE,
    INVEST,
    MARK,
    SIGNS_OF,
    VALUE_OF,
    Action,
    Table,
)
from bot.computer.top_oder_flop.sides import JOINED, LEFT, MARKED, MARKERS, ROOM, VALUES
from bot.games.top_oder_flop.cards import CHANGE_SHARE


def _uses_of(card: int) -> list[Action]:
    value, signed = VALUE_OF[card], [(sign, film) for sign in SIGNS_OF[card] for film in FILMS]
    return [
        *((INVEST, card, film, value) for film in FILMS_ON[card]),
        *((INFLUENCE, card, 2 * film + side, value) for film in FILMS_ON[card] for side in (0, 1)),
        *((INVEST, card, film, sign * CHANGE_SHARE) for sign, film in signed),
        *((CHANGE, card, 2 * film + (sign < 0), each) for sign, film in signed for each in VALUES),
    ]


USES = [_uses_of(card) for card in range(len(CARDS))]
MARKS = [(MARK, kind, slot, 0) for kind in range(len(MARKERS)) for slot in range(2 * len(FILMS))]


def random_action(table: Table, random: Random) -> Action:
    """Draw among all that the mover's cards and markers could ever do, until one is legal."""
    if table.opening:
        return random.choice(table.actions())
    sides, seat = table.sides, table.turn
    uses = MARKS[:] if table.markers[seat] else []
    for card in set(table.hands[seat]):
        uses += USES[card]
    while True:
        kind, card, where, value = action = uses[int(random.random() * len(uses))]
        if kind == INVEST:
            if VALUE_OF[card] or table.invested[seat] >> where & 1:
                return action
        elif kind == CHANGE:
            if ROOM[sides[where]] and value in LEFT[sides[where ^ 1]]:
                return action
        elif (ROOM[sides[where]] or ROOM[sides[where ^ 1]]) and (
            card in MARKED[sides[where]] if kind == MARK else value in JOINED[sides[where]]
        ):
            return action
