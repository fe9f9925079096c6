"""Judging moves without looking ahead, from nothing but what the mover knows."""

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
from bot.computer.top_oder_flop.outlook import HORIZON, NOBODY, SIDES, Outlook, outlooks
from bot.computer.top_oder_flop.sides import JOINED, LEFT, MARKED, REPLACED, ROOM
from bot.computer.top_oder_flop.weights import CROWD, DUEL, Weights
from bot.games.top_oder_flop.cards import CHANGE_SHARE

CLEAR_LEAD = 6  # points


class Instinct:
    def __init__(self, players: int, weights: Weights | None = None) -> None:
        self._players = players
        self._outlooks = outlooks(weights or (DUEL if players == 2 else CROWD), players)

    def gains(self, table: Table) -> list[tuple[float, Action]]:
        """Every legal action, and the points that it gains the mover on the average rival.

        Searches spend their time here, so it makes the actions as it goes.
        """
        seat, sides, outlook = table.turn, table.sides, self._outlook(table)
        films, hand, markers = outlook.films, table.hands[seat], table.markers[seat]
        standing, lead = [], 0.0
        for film in FILMS:
            top, flop, mine = sides[2 * film], sides[2 * film + 1], table.shares[film][seat]
            stakes = outlook.stakes[_two_largest(table.shown[film], seat)]
            (up, down), (hit, miss) = films[top * SIDES + flop], stakes[mine]
            now = up * hit + down * miss
            standing.append((top, flop, mine, stakes, up, down, hit, miss, now))
            lead += now

        haste = outlook.hurry * tanh(lead / CLEAR_LEAD) / (len(hand) + markers)
        one_fewer = outlook.card + table.unplayed - haste
        undrawn = 0 if table.pile else one_fewer
        found: list[tuple[float, Action]] = []
        add = found.append
        for card in dict.fromkeys(hand):
            value, quality = VALUE_OF[card], outlook.quality[card]
            for film in FILMS_ON[card]:
                top, flop, mine, stakes, up, down, hit, miss, now = standing[film]
                hit, miss = stakes[mine + value]
                add(
                    (
                        up * hit + down * miss - now - quality - one_fewer,
                        (INVEST, card, film, value),
                    )
                )
                if not (ROOM[top] or ROOM[flop]):
                    continue
                cost = now + quality + undrawn
                if value in JOINED[top]:
                    up, down = films[JOINED[top][value] * SIDES + flop]
                    hit, miss = stakes[mine + REPLACED[top]]
                    add((up * hit + down * miss - cost, (INFLUENCE, card, 2 * film, value)))
                if value in JOINED[flop]:
                    up, down = films[top * SIDES + JOINED[flop][value]]
                    hit, miss = stakes[mine + REPLACED[flop]]
                    add((up * hit + down * miss - cost, (INFLUENCE, card, 2 * film + 1, value)))
            for sign in SIGNS_OF[card]:
                for film in FILMS:
                    top, flop, mine, stakes, up, down, hit, miss, now = standing[film]
                    if table.invested[seat] >> film & 1:
                        new_hit, new_miss = stakes[mine + sign * CHANGE_SHARE]
                        gain = up * new_hit + down * new_miss - now - quality - one_fewer
                        add((gain, (INVEST, card, film, sign * CHANGE_SHARE)))
                    cost = now + quality + undrawn
                    if sign > 0 and ROOM[top]:
                        for moved, left in LEFT[flop].items():
                            up, down = films[JOINED[top][moved] * SIDES + left]
                            add((up * hit + down * miss - cost, (CHANGE, card, 2 * film, moved)))
                    if sign < 0 and ROOM[flop]:
                        for moved, left in LEFT[top].items():
                            up, down = films[left * SIDES + JOINED[flop][moved]]
                            add(
                                (up * hit + down * miss - cost, (CHANGE, card, 2 * film + 1, moved))
                            )
        if table.opening:
            allowed = set(table.openings(seat))
            return [each for each in found if each[1] in allowed]
        for film in FILMS if markers else ():
            top, flop, _, _, _, _, hit, miss, now = standing[film]
            if ROOM[top] or ROOM[flop]:
                cost = now + outlook.marker + undrawn
                for kind, marked in MARKED[top].items():
                    up, down = films[marked * SIDES + flop]
                    add((up * hit + down * miss - cost, (MARK, kind, 2 * film, 0)))
                for kind, marked in MARKED[flop].items():
                    up, down = films[top * SIDES + marked]
                    add((up * hit + down * miss - cost, (MARK, kind, 2 * film + 1, 0)))
        return found

    def forecast(self, table: Table) -> list[float]:
        """The points that each seat can expect, give or take the same amount for all."""
        outlook, sides, players = self._outlook(table), table.sides, self._players
        points = [
            sum(map(outlook.quality.__getitem__, hand))
            + (outlook.card + table.unplayed) * (len(hand) + markers)
            + outlook.marker * markers
            for hand, markers in zip(table.hands, table.markers, strict=True)
        ]
        for film, shares in enumerate(table.shares):
            up, down = outlook.films[sides[2 * film] * SIDES + sides[2 * film + 1]]
            for seat, share in enumerate(shares):
                hit, miss = outlook.stakes[_two_largest(shares, seat)][share]
                # A stake counts my gain and the rivals' loss, so it overstates my points.
                points[seat] += (up * hit + down * miss) * (players - 1) / players
        return points

    def _outlook(self, table: Table) -> Outlook:
        shortest_hand = min(map(int.__add__, map(len, table.hands), table.markers))
        return self._outlooks[min(HORIZON, shortest_hand, 1 + table.room() // self._players)]


def _two_largest(shares: list[int], without: int) -> tuple[int, int]:
    rivals = shares[:]
    rivals[without] = NOBODY
    rivals.sort()
    return rivals[-1], rivals[-2]
