"""Hints during a game of Top Banana, and lessons after it."""

from collections.abc import Container, Iterator
from random import Random
from typing import cast

from bot.computer.computer import Hint, Lesson, Level, any_best
from bot.computer.top_banana.levels import EFFORTS, choose, trap
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import estimate, solve
from bot.games.game import with_item
from bot.games.record import Record
from bot.games.top_banana.mountain import CARDS, FOOT, Move
from bot.games.top_banana.rules import round_bananas
from bot.games.top_banana.views import Climb, Hand

BIG_CARD = 4
COSTLY = 0.5  # bananas
REVIEWED_ROUNDS = 10  # a game has no longest length, but its review must
REVIEW_PLAYOUTS = 60_000  # shared among a game's moves


def hint(hand: Hand, level: Level, random: Random) -> Hint:
    move = choose(hand, level, random)
    climb = next(climb for climb in hand.choices if climb.move == move)
    reason, values = next(_reasons(hand, climb, solved=level is Level.HARD))
    return Hint(str(move), f"hint-reason-{reason}", values)


def _reasons(hand: Hand, climb: Climb, solved: bool) -> Iterator[tuple[str, dict[str, int]]]:
    """All that is true of a move, the most telling first."""
    board, race, card = hand.public, Race(hand), climb.move.card
    ledges = with_item(board.ledges, hand.seat, climb.end)
    kept = [each for each in hand.cards if each != card]
    if len(hand.choices) == 1:
        yield "only-move", {}
    if race.cards_left == 1:
        if bananas := round_bananas(ledges)[hand.seat]:
            yield "takes-bananas", {"bananas": bananas}
    elif solved and board.players == 2:
        if race.prospects(race.choices[climb.move])[-1] == 1:
            yield "wins-round", {}
        if trap(race, climb.move):
            yield "sets-trap", {}
    if not kept and climb.end > FOOT and climb.end == max(each.end for each in hand.choices):
        yield "highest-finish", {"ledge": climb.end}
    played_next = board.played((hand.seat + 1) % board.players)
    bars = card not in played_next and len(played_next) < len(CARDS) - 1
    if bars and len(played_next) >= 2:
        yield "bars-card", {"card": card}
    if climb.end > FOOT and climb.end == max(ledges):
        yield "above-all", {}
    if kept and max(kept) >= BIG_CARD:
        yield "keeps-card", {"card": max(kept)}
    if bars:
        yield "bars-card", {"card": card}
    yield "sound", {}


def lessons(record: Record, random: Random, skipped: Container[int]) -> Iterator[Lesson]:
    turns = list(enumerate(zip(record.moves, record.states(), strict=False)))
    turns = turns[-REVIEWED_ROUNDS * len(CARDS) * record.players :]
    exact, solves = record.players == 2, EFFORTS[Level.HARD].solves[record.players]
    playouts = REVIEW_PLAYOUTS // max(len(turns), 40)
    for number, (move, state) in turns:
        assert state.turn is not None
        race, played = Race(cast(Hand, state.seat_view(state.turn))), Move.parse(move)
        if number in skipped or played not in race.choices or len(race.choices) == 1:
            continue
        worth = solve(race) if race.cards_left <= solves else estimate(race, playouts, random)
        better = any_best(worth, random)
        cost = round(worth[better] - worth[played], 2)
        if worth[better] == 1 > worth[played] if exact else cost >= COSTLY:
            yield Lesson(number, state.turn, str(played), str(better), float(cost), exact)
