"""The easy computer climbs, and never plans ahead."""

from random import Random

from bot.games.top_banana.mountain import Move
from bot.games.top_banana.views import Hand


def choose(hand: Hand, random: Random) -> Move:
    """One of the two moves that end highest; with the last card, the highest."""
    climbs = random.sample(hand.choices, len(hand.choices))
    climbs.sort(key=lambda climb: -climb.end)
    if len(hand.cards) == 1:
        return climbs[0].move
    rising = [climb for climb in climbs[:2] if climb.end >= climb.start]
    return random.choice(rising or climbs[:1]).move
