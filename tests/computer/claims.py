"""What each reason claims, worked out from the rules' own states.

A claim is judged for any move: the one that it is made of, and others that must fall short of it.
"""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import fmean

from benchmarks.strength.minimax import Minimax
from bot.games.top_banana.mountain import Move
from bot.games.top_oder_flop.cards import DECK
from bot.games.top_oder_flop.films import score_film
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Marker, parse_move
from tests.computer.games import view_of

NO_PURPOSE = ("sound", "ends-anyway")


def round_endings(state, rounds):
    if len(state.rounds) > rounds:
        return [state]
    return [end for move in state.legal_moves() for end in round_endings(state.play(move), rounds)]


def can_force(state, seat, rounds, holds):
    """Whether a seat can make this true at the round's end, whatever the others do."""
    if len(state.rounds) > rounds:
        return holds(state)
    ways = (can_force(state.play(move), seat, rounds, holds) for move in state.legal_moves())
    return any(ways) if state.turn == seat else all(ways)


def alone(state, seat):
    """A seat's turn, with a card left to everyone else, which keeps the round from ending."""
    hands = tuple(hand if each == seat else (1,) for each, hand in enumerate(state.hands))
    return replace(state, turn=seat, last_card=None, hands=hands)


def finishes_alone(state, seat):
    """Where each way of playing its hand takes a monkey, if nobody else moves."""
    if not state.hands[seat]:
        return [state.ledges[seat]]
    state = alone(state, seat)
    return [end for move in state.legal_moves() for end in finishes_alone(state.play(move), seat)]


def go_up(state, seat, cards):
    """Whether these cards all lead straight up, if nobody else moves."""
    for card in cards:
        state = alone(state, seat)
        if Move(card, up=True) not in state.legal_moves():
            return False
        state = state.play(Move(card, up=True))
        if any(lower >= higher for lower, higher in pairwise(state.log[-1].path)):
            return False
    return True


@cache
def judge_of(mountain):
    return Minimax()


def climb_achieves(given, before, move):
    """Whether this move does what is said of the hint's, or more."""
    seat, values, rounds, after = before.turn, given.values, len(before.rounds), before.play(move)
    end, judge = after.log[-1].end, judge_of(before.mountain)

    def forces(holds):
        return can_force(after, seat, rounds, holds)

    def slips(state):
        return fmean(judge.worth(state, answer) == -1 for answer in state.legal_moves())

    match given.reason.removeprefix("hint-reason-"):
        case "only-move":
            return len(before.legal_moves()) == 1
        case "secures-game":
            return forces(lambda end: end.places and end.places[seat] == 1)
        case "secures-bananas" | "forces-bananas":
            return forces(lambda end: end.rounds[-1].bananas[seat] >= values["bananas"] > 0)
        case "holds-leader":
            rivals = set(range(len(before.ledges))) - {seat}
            most = max(before.scores[each] for each in rivals)
            (leader,) = (each for each in rivals if before.scores[each] == most)
            return forces(lambda end: end.rounds[-1].bananas[leader] <= values["bananas"] < 2)
        case "wins-round":
            return judge.worth(before, Move.parse(move)) == 1
        case "sets-trap":
            return 1 > slips(after) >= slips(before.play(given.move)) > 0
        case "highest-finish" | "climbs-highest":
            return end == max(climb.end for climb in view_of(before).choices)
        case "sets-up-finish":
            finish = max(finishes_alone(after, seat), default=0)
            return values["cards"] == len(after.hands[seat]) and finish >= values["finish"]
        case "keeps-ways":
            ways = sum(ledge >= values["finish"] for ledge in finishes_alone(after, seat))
            return ways >= values["ways"]
        case "makes-room":
            return values["card"] in after.hands[seat] and go_up(after, seat, [values["card"]])
        case "all-fit":
            return go_up(after, seat, after.hands[seat])
        case "bars-card":
            return view_of(after).barred == values["card"] and end >= values["ledge"]
        case "above-all":
            return sum(ledge >= end for ledge in after.ledges) == 1
        case "spends-card":
            return values["card"] not in after.hands[seat] and end >= values["ledge"]
        case "keeps-card":
            return values["card"] in after.hands[seat] and end >= values["ledge"]
    raise LookupError(given.reason)


def face_up(state, seat, film):
    """What each rival shows of a film."""
    return [
        sum(share.value for share in player.shares if share.film == film and share.face_up)
        for each, player in enumerate(state.players)
        if each != seat
    ]


def futures(film, number):
    """Every film that further moves can make of one, the nearest first: there may be millions."""
    cards = {card.value: card for card in DECK if not card.is_change}
    moves = [
        move
        for top in (True, False)
        for move in (
            *(Influence(card, number, top) for card in cards.values()),
            *(Change(DECK[-1], number, top, value) for value in cards),
            *(Mark(marker, number, top) for marker in Marker),
        )
    ]
    found, fresh = {film}, {film}
    while fresh:
        yield from fresh
        fresh = {each.after(move)[0] for each in fresh for move in moves if not each.bars(move)}
        fresh -= found
        found |= fresh


def film_numbers(before, move, film):
    """Those that a hint may give, about a film that need not be the move's."""
    seat, after = before.turn, before.play(move)
    me, shown = after.players[seat], face_up(after, seat, film)
    kept, value = me.cards[:-1] if after.log[-1].drew else me.cards, after.films[film].value
    numbers = {
        "film": film,
        "before": before.films[film].value,
        "value": value,
        "had": before.players[seat].share_of(film),
        "share": me.share_of(film),
        "rival": max(shown),
        "cards": sum(film in card.films for card in kept),
        "left": len(kept) + me.markers,
        "points": score_film(value, [me.share_of(film), *shown]).points[0],
    }
    if not isinstance(move, Invest):
        numbers["side"] = "top" if move.top else "flop"
    if isinstance(move, Influence):
        numbers["card"] = move.card.value
    return numbers


def film_claims(given, before, move):
    """For each reason and drawback: whether this move does what it says of the hint's, or more."""
    seat, said, move, hinted = before.turn, given.values, parse_move(move), parse_move(given.move)
    film, after, top = said["film"], before.play(move), said.get("side") == "top"
    numbers, was, now = film_numbers(before, move, film), before.films[film], after.films[film]
    had, has, rival, cards = (numbers[name] for name in ("had", "share", "rival", "cards"))
    me, seen = after.players[seat], after.log[-1]
    kept = me.cards[:-1] if seen.drew else me.cards
    ahead = sum(share > max(has, 0) for share in face_up(after, seat, film))
    up, down = was.value < now.value >= said["value"], was.value > now.value <= said["value"]
    more, fewer = max(had, 0) < has >= said["share"], had > has <= max(said["share"], 0)
    finishes, ends = now.finished > was.finished, after.turn is None
    invests = isinstance(move, Invest) and move.film == film
    doubles = now.side(top).marker is Marker.DOUBLE
    reason, later = given.reason.removeprefix("hint-reason-"), futures(now, film)
    other_films = set(hinted.card.films) - {film} if isinstance(hinted, Invest) else ()
    return {
        "only-move": len(before.legal_moves()) == 1,
        **dict.fromkeys(["ends-ahead", "ends-behind", "ends-game"], ends),
        "ends-scoring": ends and numbers["points"] >= said["points"] > 0,
        "hurries": not seen.drew,
        "steps-out": has <= 0 < had,
        "discards": has <= 0 and invests,
        "takes-lead": more and had <= rival < has and now.value > 0,
        "widens-lead": more and rival < had and now.value > 0,
        "takes-second": more and ahead == 1 and now.value > 0,
        "joins-hit": more and now.value > 0,
        "joins-likely-hit": more,
        "holds-more": more and cards > 0 and not now.finished,
        "claims-film": more and has > rival and not now.finished,
        "fewer-rivals": more and any(rival < max(face_up(after, seat, e)) for e in other_films),
        "draws-level": more and had < rival <= has,
        "sheds-card": rival < had < has and invests,
        "leaves-flop": now.value < 0 and has <= 0 < had,
        "shrinks-flop": fewer and now.value < 0,
        "leaves-likely-flop": fewer and not me.shares[-1].face_up,
        "finishes-hit": finishes and now.value >= said["value"] > 0 and has >= max(rival, 1),
        "finishes-flop": finishes and now.value <= said["value"] < 0 and ahead,
        "lifts-own": up and has >= max(rival, 1),
        "sinks-rival": down and ahead,
        "gains-share": more and seen.replaced and seen.drew,
        "lifts-likely-own": up and has > 0,
        "lifts-to-join": up and has <= 0,
        "lifts-for-later": up and cards > 0,
        "sinks-likely-rival": down,
        "plans-exit": down and 0 < has <= 3 * sum(card.name in ("down", "any") for card in kept),
        "spoils-film": down and has <= 0,
        "lifts-share": up and has > 0 and ahead <= 1,
        "stops-rise": reason == "stops-rise" and all(each.value <= said["value"] for each in later),
        "stops-fall": reason == "stops-fall" and all(each.value >= said["value"] for each in later),
        "doubles-own-gain": doubles and top and has >= max(rival, 1),
        "doubles-own-cards": doubles and top and cards > 0,
        "doubles-rivals-loss": doubles and not top and ahead,
        "doubles-others-risk": doubles and not top and has <= 0,
        "takes-place": said.get("card", 5) <= 2
        and len(now.side(top).cards) > len(was.side(top).cards),
        "lowers-own": down and has > 0,
        "lifts-rival": up and ahead,
        "doubles-own-loss": isinstance(move, Mark) and doubles and not top and has > 0,
        "doubles-rivals-gain": isinstance(move, Mark) and doubles and top and ahead,
        "owns-flop": now.value < 0 and more,
        "owns-likely-flop": more,
        "leaves-hit": now.value > 0 and had > max(has, 0),
    }


def film_achieves(given, before, move):
    return film_claims(given, before, move)[given.reason.removeprefix("hint-reason-")]
