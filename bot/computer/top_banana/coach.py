"""Lessons after a game of Top Banana."""

from collections.abc import Container, Iterator
from random import Random
from typing import cast

from bot.computer.computer import COSTLY, Lesson, Level, any_best
from bot.computer.top_banana.levels import EFFORTS
from bot.computer.top_banana.odds import Odds
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import estimate, solve
from bot.games.record import Record
from bot.games.top_banana.mountain import CARDS, Move
from bot.games.top_banana.views import Hand

REVIEWED_ROUNDS = 10  # a game has no longest length, but its review must
REVIEW_PLAYOUTS = 60_000  # shared among a game's moves


def lessons(record: Record, random: Random, skipped: Container[int]) -> Iterator[Lesson]:
    turns = list(enumerate(zip(record.moves, record.states(), strict=False)))
    turns = turns[-REVIEWED_ROUNDS * len(CARDS) * record.players :]
    playouts = REVIEW_PLAYOUTS // max(len(turns), 40)
    for number, (move, state) in turns:
        assert state.turn is not None
        hand, played = cast(Hand, state.seat_view(state.turn)), Move.parse(move)
        if number in skipped or played not in hand.legal_moves or len(hand.choices) == 1:
            continue
        if record.players == 2:
            yield from _solved(number, hand, played, random)
        else:
            yield from _estimated(number, hand, played, playouts, random)


def _solved(number: int, hand: Hand, played: Move, random: Random) -> Iterator[Lesson]:
    """A lesson if the move lost a won round, unless the game is won without it."""
    worth = solve(Race(hand))
    better = any_best(worth, random)
    if worth[better] == 1 > worth[played]:
        game = Race(hand, Odds(hand.public).chances)
        if game.prospects(game.choices[played])[-1] < 1:
            yield Lesson(number, hand.seat, str(played), str(better), cost=1, exact=True)


def _estimated(
    number: int, hand: Hand, played: Move, playouts: int, random: Random
) -> Iterator[Lesson]:
    """A lesson if the move gave up much of the chance of winning the game."""
    odds = Odds(hand.public)
    race = Race(hand, odds.prizes)
    solvable = race.cards_left <= EFFORTS[Level.HARD].solves[race.players]
    worth = solve(race) if solvable else estimate(race, playouts, random)
    better = any_best(worth, random)
    chance = odds.chance_of(hand.seat, worth[played])
    cost = odds.chance_of(hand.seat, worth[better]) - chance
    if cost >= COSTLY:
        yield Lesson(number, hand.seat, str(played), str(better), cost, False, chance)
