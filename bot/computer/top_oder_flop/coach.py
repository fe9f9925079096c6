"""Lessons after a game of Top oder Flop."""

from collections.abc import Container, Iterator
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple, cast

from bot.computer.computer import COSTLY, Lesson
from bot.computer.top_oder_flop.search import Effort, Search
from bot.games.record import Record
from bot.games.top_oder_flop.moves import Move, parse_move
from bot.games.top_oder_flop.views import Hand

# The moves to play in the whole of each pass, however long the game was.
FIRST_PASS, SECOND_PASS = 70_000, 50_000
FIRST_DEPTH, SECOND_DEPTH = 8, 16
SUSPECTS_A_SEAT = 4


class Suspect(NamedTuple):
    """A move that seems to have been a mistake."""

    number: int
    search: Search
    played: Move
    better: Move
    cost: float


def lessons(record: Record, random: Random, skipped: Container[int]) -> Iterator[Lesson]:
    """Look briefly at every move, then closely at each seat's worst, on fresh deals.

    The worst of many brief looks is partly bad luck, so only the second look is reported.
    """
    suspects: list[list[Suspect]] = [[] for _ in range(record.players)]
    work = FIRST_PASS // max(len(record.moves), 20)
    for number, (move, state) in enumerate(zip(record.moves, record.states(), strict=False)):
        if number in skipped:
            continue
        assert state.turn is not None
        hand, played = cast(Hand, state.seat_view(state.turn)), parse_move(move)
        search = Search(hand, random)
        better = search.best(Effort(4, work * 2 // 3, FIRST_DEPTH))
        if better != played and played in hand.legal_moves:
            deals = search.compare([played, better], work // 3, FIRST_DEPTH)
            cost = fmean(good.chance - bad.chance for bad, good in deals)
            suspects[state.turn].append(Suspect(number, search, played, better, cost))
    work = SECOND_PASS // (SUSPECTS_A_SEAT * record.players)
    for seat, own in enumerate(suspects):
        own.sort(key=lambda suspect: -suspect.cost)
        for number, search, played, better, _ in own[:SUSPECTS_A_SEAT]:
            deals = search.compare([played, better], work, SECOND_DEPTH)
            losses = [good.chance - bad.chance for bad, good in deals]
            cost, error = fmean(losses), pstdev(losses) / sqrt(len(losses))
            if cost >= max(COSTLY, 2 * error):
                chance = fmean(bad.chance for bad, _ in deals)
                yield Lesson(number, seat, str(played), str(better), cost, False, chance)
