"""What each of the mover's actions gains at once, from nothing but what the mover knows.

Searches spend their time here. So the actions are made as they are judged, and the sum that
judges them, `up * hit + down * miss`, is written out each time.
"""

from math import tanh

from bot.computer.top_oder_flop.engine import (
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
from bot.computer.top_oder_flop.outlook import SIDES, Outlook, two_largest
from bot.computer.top_oder_flop.sides import JOINED, LEFT, MARKED, REPLACED, ROOM
from bot.games.top_oder_flop.cards import CHANGE_SHARE

CLEAR_LEAD = 6  # points


class Appraisal:
    """`gains` holds every legal action, and the points that it gains on the average rival."""

    def __init__(self, table: Table, outlook: Outlook) -> None:
        seat = table.turn
        hand, markers = table.hands[seat], table.markers[seat]
        self._films, self._invested = outlook.films, table.invested[seat]
        lead = self._take_stock(table, outlook)

        # An empty hand ends the game, which suits whoever leads.
        haste = outlook.hurry * tanh(lead / CLEAR_LEAD) / (len(hand) + markers)
        self._one_fewer = outlook.card + table.unplayed - haste
        self._undrawn = 0 if table.pile else self._one_fewer

        self.gains: list[tuple[float, Action]] = []
        for card in dict.fromkeys(hand):
            if VALUE_OF[card]:
                self._try_influence(card, outlook.quality[card])
            for sign in SIGNS_OF[card]:
                self._try_change(card, sign, outlook.quality[card])
        if table.opening:
            allowed = set(table.openings(seat))
            self.gains = [each for each in self.gains if each[1] in allowed]
        elif markers:
            self._try_markers(outlook.marker)

    def _take_stock(self, table: Table, outlook: Outlook) -> float:
        """Note how each film stands for the mover, and return the mover's lead."""
        seat, sides, lead = table.turn, table.sides, 0.0
        self._standing = []
        for film in FILMS:
            top, flop, mine = sides[2 * film], sides[2 * film + 1], table.shares[film][seat]
            stakes = outlook.stakes(two_largest(table.shown[film], seat))
            (up, down), (hit, miss) = outlook.films(top * SIDES + flop), stakes(mine)
            now = up * hit + down * miss
            self._standing.append((top, flop, mine, stakes, up, down, hit, miss, now))
            lead += now
        return lead

    def _try_influence(self, card: int, quality: float) -> None:
        add, films, value = self.gains.append, self._films, VALUE_OF[card]
        for film in FILMS_ON[card]:
            top, flop, mine, stakes, up, down, _, _, now = self._standing[film]
            hit, miss = stakes(mine + value)
            gain = up * hit + down * miss - now - quality - self._one_fewer
            add((gain, (INVEST, card, film, value)))
            if not (ROOM[top] or ROOM[flop]):
                continue
            cost = now + quality + self._undrawn
            if value in JOINED[top]:
                up, down = films(JOINED[top][value] * SIDES + flop)
                hit, miss = stakes(mine + REPLACED[top])
                add((up * hit + down * miss - cost, (INFLUENCE, card, 2 * film, value)))
            if value in JOINED[flop]:
                up, down = films(top * SIDES + JOINED[flop][value])
                hit, miss = stakes(mine + REPLACED[flop])
                add((up * hit + down * miss - cost, (INFLUENCE, card, 2 * film + 1, value)))

    def _try_change(self, card: int, sign: int, quality: float) -> None:
        add, films, share = self.gains.append, self._films, sign * CHANGE_SHARE
        for film, (top, flop, mine, stakes, up, down, hit, miss, now) in enumerate(self._standing):
            if self._invested >> film & 1:
                new_hit, new_miss = stakes(mine + share)
                gain = up * new_hit + down * new_miss - now - quality - self._one_fewer
                add((gain, (INVEST, card, film, share)))
            cost = now + quality + self._undrawn
            if sign > 0 and ROOM[top]:
                for moved, left in LEFT[flop].items():
                    up, down = films(JOINED[top][moved] * SIDES + left)
                    add((up * hit + down * miss - cost, (CHANGE, card, 2 * film, moved)))
            if sign < 0 and ROOM[flop]:
                for moved, left in LEFT[top].items():
                    up, down = films(left * SIDES + JOINED[flop][moved])
                    add((up * hit + down * miss - cost, (CHANGE, card, 2 * film + 1, moved)))

    def _try_markers(self, worth: float) -> None:
        add, films = self.gains.append, self._films
        for film, (top, flop, *_, hit, miss, now) in enumerate(self._standing):
            if not (ROOM[top] or ROOM[flop]):
                continue
            cost = now + worth + self._undrawn
            for kind, marked in MARKED[top].items():
                up, down = films(marked * SIDES + flop)
                add((up * hit + down * miss - cost, (MARK, kind, 2 * film, 0)))
            for kind, marked in MARKED[flop].items():
                up, down = films(top * SIDES + marked)
                add((up * hit + down * miss - cost, (MARK, kind, 2 * film + 1, 0)))
