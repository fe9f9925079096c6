"""Lessons after a game of Top Banana."""

from collections.abc import Container, Iterator
from itertools import product
from random import Random
from typing import cast

from bot.computer.coaching import Suspect
from bot.computer.computer import COSTLY, Lesson, Level, any_best
from bot.computer.top_banana.hints import explain
from bot.computer.top_banana.levels import EFFORTS, race_for
from bot.computer.top_banana.lines import Line, lines_after
from bot.computer.top_banana.odds import Odds
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import Tree, estimate, solve
from bot.games.record import Record
from bot.games.top_banana.mountain import CARDS, Move
from bot.games.top_banana.views import Hand

REVIEWED_ROUNDS = 10  # a game has no longest length, but its review must
FIRST_PASS = 60_000  # playouts, shared among a game's moves
SECOND_LOOK = 3000  # playouts for each suspect
NOISE = 0.18  # of a prize: a search seldom sees a wider gap between two equal moves


def suspects(record: Record, random: Random, skipped: Container[int]) -> Iterator[Suspect]:
    turns = list(enumerate(zip(record.moves, record.states(), strict=False)))
    turns = turns[-REVIEWED_ROUNDS * len(CARDS) * record.players :]
    playouts = FIRST_PASS // max(len(turns), 40)
    for number, (move, state) in turns:
        assert state.turn is not None
        hand, played = cast(Hand, state.seat_view(state.turn)), Move.parse(move)
        if number in skipped or played not in hand.legal_moves or len(hand.choices) == 1:
            continue
        race = race_for(hand)
        worth = solve(race) if _is_solved(race) else estimate(race, playouts, random)
        better = any_best(worth, random)
        _, cost = _stakes(hand, played, worth[played], worth[better])
        if cost >= COSTLY:
            yield Suspect(number, hand, played, better, cost)


def confirm(suspect: Suspect, random: Random) -> Lesson | None:
    number, hand, played, better, _ = suspect
    race = race_for(hand)
    tree = None if _is_solved(race) else Tree(race, random)
    worth = tree.measure([played, better], SECOND_LOOK) if tree else solve(race)
    chance, cost = _stakes(hand, played, worth[played], worth[better])
    if cost < COSTLY or (tree and worth[better] - worth[played] < NOISE):
        return None

    def gap(line: Line, move: Move) -> float:
        return abs(line.prize - worth[move])

    samples = (lines_after(hand, race, tree, move, random) for move in (played, better))
    telling = [(bad, good) for bad, good in product(*samples) if bad.prize < good.prize]
    if not telling:
        return None
    typical = min(telling, key=lambda pair: gap(pair[0], played) + gap(pair[1], better))
    reason, exact = explain(hand, better, [played]), race.players == 2
    return Lesson(
        number, hand.seat, str(played), str(better), cost, exact, chance, reason, *typical
    )


def _is_solved(race: Race) -> bool:
    """Whether so few cards are left that `hard` would solve the round."""
    return race.cards_left <= EFFORTS[Level.HARD].solves[race.players]


def _stakes(hand: Hand, played: Move, prize: float, best: float) -> tuple[float, float]:
    """The chance of winning that a move leaves, and what it costs.

    With two players it costs 1 if it loses a won round, unless the game is won without that.
    """
    odds = Odds(hand.public)
    if hand.public.players > 2:
        chance = odds.chance_of(hand.seat, prize)
        return chance, odds.chance_of(hand.seat, best) - chance
    game = Race(hand, odds.chances)
    return 0, int(best == 1 > prize and game.prospects(game.choices[played])[-1] < 1)
