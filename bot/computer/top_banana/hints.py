"""What a move of Top Banana is for, and what it gives up."""

from collections.abc import Collection, Iterator
from random import Random

from bot.computer.computer import Hint, Level
from bot.computer.top_banana.levels import choose, trap
from bot.computer.top_banana.odds import Odds, may_end
from bot.computer.top_banana.race import Race
from bot.games.top_banana.mountain import CARDS, FOOT, Barred, Mountain, Move
from bot.games.top_banana.rules import round_bananas
from bot.games.top_banana.views import Climb, Hand

BIG_CARD = 4
SHORT_PLAN = 2  # cards; the others will have moved too far for a longer one to mean much

Purpose = tuple[str, dict[str, int]]


def hint(hand: Hand, level: Level, random: Random) -> Hint:
    move = choose(hand, level, random)
    climb = next(climb for climb in hand.choices if climb.move == move)
    purpose, values = next(_purposes(hand, climb, solved=level is Level.HARD))
    descends = climb.end < climb.start and len(hand.cards) > 1 and len(hand.choices) > 1
    return Hint(
        str(move),
        f"hint-reason-{purpose}",
        {"start": climb.start, "ledge": climb.end, **values},
        "hint-drawback-descends" if descends else None,
    )


def _purposes(hand: Hand, climb: Climb, solved: bool) -> Iterator[Purpose]:
    """All that a move achieves, the most telling first."""
    race = Race(hand)
    if len(hand.choices) == 1:
        yield "only-move", {}
    if len(hand.cards) == 1:
        yield from _of_last_card(hand, race, climb)
    elif solved and race.players == 2:
        if race.prospects(race.choices[climb.move])[-1] == 1:
            yield "wins-round", {}
        if trap(race, climb.move):
            yield "sets-trap", {}
    yield from _on_the_way(hand, climb)
    yield "sound", {}


def _of_last_card(hand: Hand, race: Race, climb: Climb) -> Iterator[Purpose]:
    endings = list(race.endings(race.choices[climb.move]))
    if may_end(hand.public):
        odds = Odds(hand.public)
        if all(odds.chances(ledges)[hand.seat] == 1 for ledges in endings):
            yield "secures-game", {}
    if bananas := min(round_bananas(ledges)[hand.seat] for ledges in endings):
        yield "secures-bananas", {"bananas": bananas}
    if climb.end > FOOT and climb.end == max(each.end for each in hand.choices):
        yield "highest-finish", {}


def _on_the_way(hand: Hand, climb: Climb) -> Iterator[Purpose]:
    board, card = hand.public, climb.move.card
    others = [ledge for seat, ledge in enumerate(board.ledges) if seat != hand.seat]
    kept = set(hand.cards) - {card}
    finish = _highest_finish(board.mountain, climb.end, kept, others) if kept else FOOT
    next_holds = set(CARDS) - set(board.played((hand.seat + 1) % board.players))
    bars = card in next_holds and len(next_holds) > 1
    if len(kept) <= SHORT_PLAN and finish >= board.mountain.height - 1:
        yield "sets-up-finish", {"cards": len(kept), "finish": finish}
    if bars and len(next_holds) <= 3:
        yield "bars-card", {"card": card}
    if climb.end > max(others):
        yield "above-all", {}
    if kept and max(kept) >= BIG_CARD and card < max(kept):
        yield "keeps-card", {"card": max(kept)}
    if bars:
        yield "bars-card", {"card": card}
    if finish > max(climb.end, climb.start):
        yield "sets-up-finish", {"cards": len(kept), "finish": finish}


def _highest_finish(
    mountain: Mountain, start: int, cards: set[int], others: Collection[int]
) -> int:
    """How high a monkey can end by playing all these cards, if the others stand still."""
    if not cards:
        return start
    moves = [Move(card, up) for card in cards for up in (True, False)]
    finishes = [
        _highest_finish(mountain, path[-1], cards - {move.card}, others)
        for move in moves
        if not isinstance(path := mountain.path(start, move, others), Barred)
    ]
    return max(finishes, default=FOOT)
