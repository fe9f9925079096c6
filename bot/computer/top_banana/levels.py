"""How each level picks its move."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from bot.computer.computer import Level, any_best
from bot.computer.top_banana.odds import Odds
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import explore, solve
from bot.games.top_banana.mountain import Move
from bot.games.top_banana.views import Hand


class Effort(NamedTuple):
    """How much a search may do."""

    playouts: int
    solves: dict[int, int]  # by players: with so many cards left on all hands, it solves the round


EFFORTS = {
    Level.NORMAL: Effort(playouts=100, solves={2: 4, 3: 3, 4: 4}),
    # Solving sooner is affordable but plays worse: it counts on rivals who never slip.
    Level.HARD: Effort(playouts=6000, solves={2: 10, 3: 8, 4: 8}),
}


def choose(hand: Hand, level: Level, random: Random) -> Move:
    if level is Level.EASY or len(hand.choices) == 1:
        return choose_easily(hand, random)
    race, effort = race_for(hand), EFFORTS[level]
    if race.cards_left > effort.solves[race.players]:
        return any_best(explore(race, effort.playouts, random), random)
    worth = solve(race)
    if len(hand.cards) == 1:  # of equal moves, the higher can still gain by a rival's slip
        return max(hand.choices, key=lambda climb: (worth[climb.move], climb.end)).move
    if any(worth.values()):
        return any_best(worth, random)
    # Lost against best play: set a trap, the likelier to work the likelier to be chosen.
    traps = [trap(race, move) ** 2 for move in worth]
    return random.choices(list(worth), traps)[0] if any(traps) else choose_easily(hand, random)


def race_for(hand: Hand) -> Race:
    """With one rival the banana is all that counts. With more, it matters who else gets one."""
    return Race(hand, Odds(hand.public).prizes) if hand.public.players > 2 else Race(hand)


def trap(race: Race, move: Move) -> float:
    """What a move brings if the next player answers it at random."""
    return fmean(race.prospects(after)[-2] for after in race.next_positions(race.choices[move]))


def choose_easily(hand: Hand, random: Random) -> Move:
    """One of the two moves that end highest; with the last card, the highest."""
    climbs = random.sample(hand.choices, len(hand.choices))
    climbs.sort(key=lambda climb: -climb.end)
    if len(hand.cards) == 1:
        return climbs[0].move
    rising = [climb for climb in climbs[:2] if climb.end >= climb.start]
    return random.choice(rising or climbs[:1]).move
