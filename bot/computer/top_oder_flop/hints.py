"""What a move of Top oder Flop achieves that its rivals don't, and what it gives up.

Of all that is true of the move, playing the game on decides which is told: whose film it will be,
and whether a hit or a flop.
"""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from random import Random

from bot.computer.computer import Hint, Level
from bot.computer.top_oder_flop.effect import Effect
from bot.computer.top_oder_flop.foresight import TO_THE_END, Foresight, foresee
from bot.computer.top_oder_flop.levels import choose
from bot.computer.top_oder_flop.search import Search
from bot.games.top_oder_flop.cards import CHANGE_SHARE
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Marker, Move
from bot.games.top_oder_flop.views import Hand

FORESIGHT = {Level.EASY: 0, Level.NORMAL: 1000, Level.HARD: 3000}  # moves to play
LOW_CARD = 2
NEARLY_OUT = 3  # cards and markers

Purpose = tuple[str, Callable[[Effect], float]]  # its name, and how far any move achieves it


def hint(hand: Hand, level: Level, random: Random) -> Hint:
    move = choose(hand, level, random)
    deals = Search(hand, random).compare([move], FORESIGHT[level], TO_THE_END)
    likely = foresee([playout for (playout,) in deals], hand.seat, move.film)
    return explain(hand, move, obvious_others(hand, move), likely)


def obvious_others(hand: Hand, move: Move) -> list[Move]:
    """All else that the same card, or a marker, can do to that film; for a 1 to 4, to either."""

    def is_alike(other: Move) -> bool:
        if isinstance(move, Mark) or isinstance(other, Mark):
            return isinstance(other, Mark) == isinstance(move, Mark) and other.film == move.film
        return other.card == move.card and other.film in (move.film, *move.card.films)

    return [other for other in hand.legal_moves if other != move and is_alike(other)]


def explain(hand: Hand, move: Move, others: Sequence[Move], likely: Foresight) -> Hint:
    """With the most telling purpose that the move achieves better than each of these others."""
    effect, rivals = Effect(hand, move, move.film), [Effect(hand, e, move.film) for e in others]
    telling = (
        purpose
        for purpose, measure in _purposes(effect, likely)
        if all(measure(effect) > measure(rival) for rival in rivals)
    )
    purpose = next(telling, "ends-anyway" if effect.ends_game else "sound")
    drawback = next(_drawbacks(effect, likely), None)
    return Hint(
        str(move),
        f"hint-reason-{purpose}",
        effect.values(),
        drawback and f"hint-drawback-{drawback}",
    )


def avoided(hand: Hand, better: Move, played: Move, likely: Foresight) -> Hint | None:
    """A reason from the played move's harm to its film, if the better move leaves that alone."""
    bad, good = (Effect(hand, move, played.film) for move in (played, better))
    if (good.after, good.share) != (good.before, good.had):
        return None
    harm = next((each for each in _drawbacks(bad, likely) if not each.startswith("doubles")), None)
    return Hint(str(better), f"lesson-avoids-{harm}", bad.values()) if harm else None


def _higher(effect: Effect) -> float:
    return effect.after.value


def _lower(effect: Effect) -> float:
    return -effect.after.value


def _larger_share(effect: Effect) -> float:
    return effect.share


def _smaller_share(effect: Effect) -> float:
    return -max(effect.share, 0)


def _purposes(it: Effect, likely: Foresight) -> Iterator[Purpose]:
    """The most telling first."""
    move = it.move
    if it.ends_game:
        ending = "ends-ahead" if likely.win else "ends-behind" if likely.loss else "ends-game"
        yield ending, lambda each: each.ends_game
        if it.points > 0:
            yield "ends-scoring", lambda each: each.points
        return
    if len(it.hand.legal_moves) == 1:
        yield "only-move", _higher
    if isinstance(move, Invest):
        yield from _of_more_shares(it, move, likely) if move.value > 0 else _of_fewer(it, likely)
    else:
        yield from _of_new_value(it, likely)
        yield from _of_marker(it, move, likely) if isinstance(move, Mark) else _of_card(it, move)
    if likely.win and not it.draws and it.left <= NEARLY_OUT:
        yield "hurries", lambda each: not each.draws
    if it.share <= 0 < it.had:
        yield "steps-out", _smaller_share
    if it.share <= 0 and isinstance(move, Invest):
        yield "discards", lambda each: each.share <= 0 and each.invests


def _of_more_shares(it: Effect, move: Invest, likely: Foresight) -> Iterator[Purpose]:
    if it.share <= 0:
        return
    # What would be as true of the card's other film is no reason for this one.
    instead = [
        Effect(it.hand, other, film)
        for film in move.card.films
        if (other := Invest(move.card, film, move.value)) != move and other in it.hand.legal_moves
    ]
    value = it.after.value
    if value > 0:
        if it.share > it.rival:
            yield "widens-lead" if it.had > it.rival else "takes-lead", _larger_share
        yield "takes-second" if it.rivals_ahead == 1 else "joins-hit", _larger_share
    if likely.hit:
        yield "joins-likely-hit", _larger_share
    if it.had > it.rival and (value < 0 or it.after.finished):
        yield "sheds-card", lambda each: each.invests and each.share > each.had
    if it.after.finished:
        return
    if it.cards_for_film > max((each.cards_for_film for each in instead), default=0):
        yield "holds-more", _larger_share
    if it.share > it.rival and all(each.share <= each.rival for each in instead):
        yield "claims-film", _larger_share
    if it.had < it.rival == it.share and all(each.share < each.rival for each in instead):
        yield "draws-level", _larger_share
    if instead and all(it.rival < each.rival for each in instead):
        yield "fewer-rivals", _larger_share


def _of_fewer(it: Effect, likely: Foresight) -> Iterator[Purpose]:
    if it.had > 0 and it.after.value < 0:
        yield "shrinks-flop" if it.share > 0 else "leaves-flop", _smaller_share
    if it.had > 0 and likely.flop:
        yield "leaves-likely-flop", _smaller_share


def _of_new_value(it: Effect, likely: Foresight) -> Iterator[Purpose]:
    value, finished = it.after.value, it.after.finished
    up, down = value > it.before.value, value < it.before.value
    mine, theirs = it.leads and not likely.theirs, it.rivals_ahead and not likely.mine
    if finished and value > 0 and mine:
        yield "finishes-hit", lambda each: _higher(each) if each.after.finished else -inf
    if finished and value < 0 and theirs:
        yield "finishes-flop", lambda each: _lower(each) if each.after.finished else -inf
    if up and mine:
        yield "lifts-own", _higher
    if down and theirs:
        yield "sinks-rival", _lower
    if it.share > max(0, it.had) and it.draws and (value > 0 or likely.hit):
        yield "gains-share", lambda each: each.share * each.draws
    if up and likely.mine:
        yield "lifts-likely-own" if it.share > 0 else "lifts-to-join", _higher
    if down and likely.theirs:
        yield "sinks-likely-rival", _lower
    ways_out = sum(-1 in card.signs for card in it.kept)
    if down and likely.out and 0 < it.share <= CHANGE_SHARE * ways_out:
        yield "plans-exit", _lower
    if down and it.share <= 0:
        yield "spoils-film", _lower
    # With a single rival, a share that is second only loses ground by a lift.
    scores = it.leads or it.rivals_ahead == 1 < it.hand.public.players - 1
    if up and it.share > 0 and scores:
        yield "lifts-share", _higher
    if up and it.cards_for_film and not (finished or likely.flop):
        yield "lifts-for-later", _higher


def _of_marker(it: Effect, move: Mark, likely: Foresight) -> Iterator[Purpose]:
    def doubled(each: Effect) -> bool:
        return each.after.side(move.top).marker is Marker.DOUBLE

    def closed(each: Effect) -> float:
        """How good the limit is that a stop on this side sets to the value."""
        if not (each.after.side(move.top).stopped or each.after.finished):
            return -inf
        return _lower(each) if move.top else _higher(each)

    if move.marker is Marker.STOP:
        if move.top and not it.leads:
            yield "stops-rise", closed
        if not move.top and (it.share > 0 or likely.mine):
            yield "stops-fall", closed
    elif move.top:
        if it.leads:
            yield "doubles-own-gain", doubled
        if it.cards_for_film:
            yield "doubles-own-cards", doubled
    else:
        if it.rivals_ahead:
            yield "doubles-rivals-loss", doubled
        if it.share <= 0:
            yield "doubles-others-risk", doubled


def _of_card(it: Effect, move: Influence | Change) -> Iterator[Purpose]:
    unwelcome = it.rivals_ahead if move.top else it.share > 0
    is_low = isinstance(move, Influence) and move.card.value <= LOW_CARD
    if is_low and unwelcome and not it.before.side(move.top).full:
        yield "takes-place", lambda each: len(each.after.side(move.top).cards)


def _drawbacks(it: Effect, likely: Foresight) -> Iterator[str]:
    """The most costly first."""
    move, before, value = it.move, it.before.value, it.after.value
    if value < before and it.share > 0:
        yield "lowers-own"
    if value > before and it.rivals_ahead:
        yield "lifts-rival"
    if isinstance(move, Mark) and move.marker is Marker.DOUBLE:
        if not move.top and it.share > 0:
            yield "doubles-own-loss"
        if move.top and it.rivals_ahead:
            yield "doubles-rivals-gain"
    if value < 0 and it.share > max(0, it.had):
        yield "owns-flop"
    if value > 0 and it.had > max(0, it.share):
        yield "leaves-hit"
    if likely.flop and it.share > max(0, it.had):
        yield "owns-likely-flop"
