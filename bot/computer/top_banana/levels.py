"""How each level picks its move."""

from random import Random
from statistics import fmean

from bot.computer.computer import Level, any_best
from bot.computer.top_banana import easy
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import Effort, explore, solve
from bot.games.top_banana.mountain import Move
from bot.games.top_banana.views import Hand

EFFORTS = {
    Level.NORMAL: Effort(solves=4, playouts=40, ending=2),
    Level.HARD: Effort(solves=11, playouts=4000, ending=4),
}
CROWN = 3  # winning the game is worth more than any round's bananas


def choose(hand: Hand, level: Level, random: Random) -> Move:
    if level is Level.EASY or len(hand.choices) == 1:
        return easy.choose(hand, random)
    # With two players the round's banana is the only way toward the crown.
    race, effort = Race(hand, CROWN if hand.public.players > 2 else 0), EFFORTS[level]
    if race.cards_left > effort.solves:
        return any_best(explore(race, effort, random), random)
    worth = solve(race)
    if any(worth.values()) or race.cards_left == 1:
        return any_best(worth, random)
    # Lost against best play. Every move may be tried, but above all those that set a trap.
    return random.choices(list(worth), [0.001 + trap(race, move) ** 2 for move in worth])[0]


def trap(race: Race, move: Move) -> float:
    """What a move brings if the next player answers it at random."""
    return fmean(race.prospects(after)[-2] for after in race.next_positions(race.choices[move]))
