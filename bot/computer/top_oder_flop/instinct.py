"""Judging moves and tables without looking ahead."""

from collections.abc import Sequence
from math import exp

from bot.computer.top_oder_flop.appraisal import Appraisal
from bot.computer.top_oder_flop.engine import Action, Table
from bot.computer.top_oder_flop.outlook import HORIZON, SIDES, Outlook, outlooks, two_largest
from bot.computer.top_oder_flop.weights import CROWD, DUEL, Weights

# The lead in points that makes a win e times as likely as a rival's, fitted to self-play.
SPREAD, SPREAD_A_TURN = 1, 2.2


class Instinct:
    """The evaluation, for a number of players."""

    def __init__(self, players: int, weights: Weights | None = None) -> None:
        self._players = players
        self._outlooks = outlooks(weights or (DUEL if players == 2 else CROWD), players)

    def gains(self, table: Table) -> list[tuple[float, Action]]:
        return Appraisal(table, self._outlook(table)).gains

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
            up, down = outlook.films(sides[2 * film] * SIDES + sides[2 * film + 1])
            for seat, share in enumerate(shares):
                hit, miss = outlook.stakes(two_largest(shares, seat))(share)
                # A stake counts my gain and the rivals' loss, so it overstates my points.
                points[seat] += (up * hit + down * miss) * (players - 1) / players
        return points

    def chance(self, table: Table, forecast: Sequence[float], seat: int) -> float:
        """A seat's chance of winning. The longer the game has to run, the less a lead says."""
        spread = SPREAD + SPREAD_A_TURN * self._turns_left(table)
        return 1 / sum(exp((points - forecast[seat]) / spread) for points in forecast)

    def _outlook(self, table: Table) -> Outlook:
        return self._outlooks[min(HORIZON, self._turns_left(table))]

    def _turns_left(self, table: Table) -> int:
        shortest_hand = min(map(int.__add__, map(len, table.hands), table.markers))
        return min(shortest_hand, 1 + table.room() // self._players)
