"""What a move of Top Banana achieves that its rivals don't, and what it gives up."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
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
FEW_CARDS = 8  # on all hands: every way in which the round can end is looked at

# Its name, the numbers in its sentence, and how far any move achieves it.
Purpose = tuple[str, dict[str, int], Callable[[Climb], float]]


def hint(hand: Hand, level: Level, random: Random) -> Hint:
    move = choose(hand, level, random)
    return explain(hand, move, obvious_others(hand, move), solved=level is Level.HARD)


def obvious_others(hand: Hand, move: Move) -> list[Move]:
    """The same card the other way, and the move that ends highest."""
    others = [climb for climb in hand.choices if climb.move != move]
    top = max((climb.end for climb in others), default=FOOT)
    return [climb.move for climb in others if climb.move.card == move.card or climb.end == top]


def explain(hand: Hand, move: Move, others: Sequence[Move], *, solved: bool = True) -> Hint:
    """With the most telling purpose that the move achieves better than each of these others."""
    climbs = {climb.move: climb for climb in hand.choices}
    climb = climbs[move]
    telling = (
        (purpose, values)
        for purpose, values, measure in _purposes(hand, climb, solved)
        if all(measure(climb) > measure(climbs[other]) for other in others)
    )
    purpose, values = next(telling, ("sound", {}))
    descends = climb.end < climb.start and len(hand.cards) > 1 and len(hand.choices) > 1
    return Hint(
        str(move),
        f"hint-reason-{purpose}",
        {"start": climb.start, "ledge": climb.end, **values},
        "hint-drawback-descends" if descends else None,
    )


def _purposes(hand: Hand, climb: Climb, solved: bool) -> Iterator[Purpose]:
    """All that a move achieves, the most telling first."""
    race, is_last = Race(hand), len(hand.cards) == 1
    if len(hand.choices) == 1:
        yield "only-move", {}, _height
    if is_last or (solved and race.players > 2 and race.cards_left <= FEW_CARDS):
        yield from _for_sure(hand, race, climb)
    elif solved and race.players == 2:
        yield from _in_a_duel(race, climb)
    if not is_last:
        yield from _on_the_way(hand, climb)
    elif climb.end > FOOT and climb.end == max(each.end for each in hand.choices):
        yield "highest-finish", {}, _height


def _for_sure(hand: Hand, race: Race, climb: Climb) -> Iterator[Purpose]:
    board, seat, is_last = hand.public, hand.seat, len(hand.cards) == 1

    def sure(worth: Callable[[list[int]], float]) -> Callable[[Climb], float]:
        return cache(lambda each: race.sure_of(each.move, worth))

    if is_last and may_end(board):
        odds = Odds(board)
        wins = sure(lambda ledges: odds.chances(ledges)[seat] == 1)
        if wins(climb):
            yield "secures-game", {}, wins
    bananas = sure(lambda ledges: round_bananas(ledges)[seat])
    if won := int(bananas(climb)):
        yield "secures-bananas" if is_last else "forces-bananas", {"bananas": won}, bananas
    rivals = [each for each in range(board.players) if each != seat]
    *behind, leader = sorted(rivals, key=board.bananas.__getitem__)
    if behind and board.bananas[leader] > board.bananas[behind[-1]]:
        denied = sure(lambda ledges: -round_bananas(ledges)[leader])
        if (most := -int(denied(climb))) < max(round_bananas(range(board.players))):
            yield "holds-leader", {"bananas": most}, denied


def _in_a_duel(race: Race, climb: Climb) -> Iterator[Purpose]:
    def wins(each: Climb) -> bool:
        return race.prospects(race.choices[each.move])[-1] == 1

    if wins(climb):
        yield "wins-round", {}, wins
    elif trap(race, climb.move):
        yield "sets-trap", {}, lambda each: trap(race, each.move)


def _on_the_way(hand: Hand, climb: Climb) -> Iterator[Purpose]:
    board, card = hand.public, climb.move.card
    others = [ledge for seat, ledge in enumerate(board.ledges) if seat != hand.seat]
    kept, high = set(hand.cards) - {card}, board.mountain.height - 1
    biggest = max(kept)

    @cache
    def finishes(each: Climb) -> list[int]:
        return _finishes(board.mountain, each.end, set(hand.cards) - {each.move.card}, others)

    def finish(each: Climb) -> int:
        return max(finishes(each), default=FOOT)

    def ways_up(each: Climb) -> int:
        return sum(ledge >= high for ledge in finishes(each))

    def room(each: Climb) -> int:
        """The steps above where it lands."""
        return sum(ledge not in others for ledge in range(each.end + 1, high + 2))

    def has_room(each: Climb) -> bool:
        return each.move.card != biggest and room(each) >= biggest

    def all_fit(each: Climb) -> bool:
        return room(each) >= sum(hand.cards) - each.move.card

    plan = {"cards": len(kept), "finish": finish(climb)}
    next_holds = set(CARDS) - set(board.played((hand.seat + 1) % board.players))
    rises = climb.end > climb.start
    if len(kept) <= SHORT_PLAN and finish(climb) >= high:
        yield "sets-up-finish", plan, finish
    if len(kept) > 1 and all_fit(climb):
        yield "all-fit", {}, all_fit
    if not rises and has_room(climb):
        yield "makes-room", {"card": biggest}, has_room
    if climb.end > max(others):
        yield "above-all", {}, lambda each: each.end > max(others)
    if ways_up(climb) > 1:
        yield "keeps-ways", {"ways": ways_up(climb), "finish": high}, ways_up
    if rises and card < biggest >= BIG_CARD:
        yield "keeps-card", {"card": biggest}, lambda each: each.end * (each.move.card != biggest)
    if rises and card in next_holds and len(next_holds) > 1:
        yield "bars-card", {"card": card}, lambda each: each.end * (each.move.card == card)
    if card > biggest and card >= BIG_CARD and 2 * climb.end > board.mountain.height:
        yield "spends-card", {"card": card}, lambda each: each.end * (each.move.card == card)
    if has_room(climb):
        yield "makes-room", {"card": biggest}, has_room
    if finish(climb) > max(climb.end, climb.start):
        yield "sets-up-finish", plan, finish
    if rises and all(climb.end > each.end for each in hand.choices if each != climb):
        yield "climbs-highest", {}, _height


def _height(climb: Climb) -> int:
    return climb.end


def _finishes(
    mountain: Mountain, start: int, cards: set[int], others: Collection[int]
) -> list[int]:
    """Where each way of playing all these cards ends, if the others stand still."""
    if not cards:
        return [start]
    return [
        ledge
        for move in (Move(card, up) for card in cards for up in (True, False))
        if not isinstance(path := mountain.path(start, move, others), Barred)
        for ledge in _finishes(mountain, path[-1], cards - {move.card}, others)
    ]
