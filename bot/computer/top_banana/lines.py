"""The rest of a round, played out after a move, to show what comes of it."""

from random import Random
from typing import NamedTuple

from bot.computer.top_banana.race import SAME, Position, Race
from bot.computer.top_banana.search import Tree
from bot.games.top_banana.mountain import Barred, Move
from bot.games.top_banana.rules import round_bananas
from bot.games.top_banana.views import Climb, Hand

SAMPLES = 12
LAST_CARDS = 7  # from here on every line is solved


class Line(NamedTuple):
    """A move, and good play from there to the end of the round."""

    climbs: tuple[Climb, ...]
    ledges: tuple[int, ...]  # at the end, by seat
    prize: float  # for whoever made the first move
    forced: bool  # nobody can change who gets the bananas by playing better


def lines_after(
    hand: Hand, race: Race, tree: Tree | None, move: Move, random: Random
) -> list[Line]:
    """Some ways in which the round may go on. Without a `tree`, everyone plays their best."""
    start = race.choices[move]
    forced = race.players == 2 or (
        race.cards_left - 1 <= LAST_CARDS
        and len({round_bananas(ledges) for ledges in race.endings(start)}) == 1
    )
    lines = []
    for _ in range(SAMPLES):
        way = [start]
        for cards_left in range(race.cards_left - 1, 0, -1):
            if tree and cards_left > LAST_CARDS:
                way.append(tree.likely_way(way[-1], cards_left))
            else:
                way.append(_best_way(race, way[-1], random))
        climbs, ledges = _climbs(hand, race, move, way)
        mover = -race.cards_left % race.players  # counted from the round's opener
        lines.append(Line(climbs, ledges, race.prospects(way[-1])[mover], forced))
    return lines


def _best_way(race: Race, position: Position, random: Random) -> Position:
    """Of moves that come to the same for everyone, the highest looks the most natural."""
    ways = sorted(race.next_positions(position), key=lambda way: race.step(position, way)[1])
    highest = {race.prospects(way): way for way in ways}
    most = max(prospects[-1] for prospects in highest)
    return random.choice([way for prospects, way in highest.items() if prospects[-1] > most - SAME])


def _climbs(
    hand: Hand, race: Race, first: Move, way: list[Position]
) -> tuple[tuple[Climb, ...], tuple[int, ...]]:
    """The moves that lead through these positions, and the ledges on which they end."""
    ledges, climbs = list(hand.public.ledges), list[Climb]()
    for turn, (before, after) in enumerate(zip([race.start, *way], way, strict=False)):
        seat, (card, end) = (hand.seat + turn) % race.players, race.step(before, after)
        others = ledges[:seat] + ledges[seat + 1 :]
        for move in (Move(card, up=True), Move(card, up=False)) if turn else (first,):
            path = hand.public.mountain.path(ledges[seat], move, others)
            if not isinstance(path, Barred) and path[-1] == end:
                climbs.append(Climb(seat, move, ledges[seat], path))
                break
        ledges[seat] = end
    return tuple(climbs), tuple(ledges)
