"""Every fact that a hint states is worked out again here, from the rules' own states."""

import re
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from benchmarks.strength.minimax import Minimax
from bot import computer
from bot.chat.games.kit import hint_text
from bot.computer import Hint, Level, choose, hint
from bot.games.top_banana.mountain import Move
from bot.games.top_oder_flop.cards import DECK
from bot.games.top_oder_flop.moves import Change, Influence, Invest, Mark, Marker, parse_move
from bot.locales import FOLDER, LANGUAGES, words
from tests.computer.games import BANANA, FILMS, record_of, view_of

pytestmark = pytest.mark.usefixtures("brief_thought")
GENERAL = "sound"
LONGEST = 230  # characters
PLAIN_COSTS = [
    "lowers-own",
    "lifts-rival",
    "doubles-own-loss",
    "doubles-rivals-gain",
    "owns-flop",
    "leaves-hit",
]


def hints(game, records, level):
    """A hint for each move of the games, with the state before and after the hint's move."""
    for record in records:
        for seed, state in enumerate(list(record.states())[:-1]):
            given = hint(game, view_of(state), seed, level)
            for language in LANGUAGES:
                text = hint_text(game, given, words(language))
                assert len(re.findall(r"\.( |$)", text)) == 1 + bool(given.drawback), text
                assert len(text) <= LONGEST and not re.search(r"-\d", text), text
            reason = given.reason.removeprefix("hint-reason-")
            drawback = given.drawback and given.drawback.removeprefix("hint-drawback-")
            yield reason, drawback, given, state, state.play(given.move)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_has_its_line_and_no_line_is_unused(language):
    source = "".join(path.read_text() for path in Path(computer.__file__).parent.glob("*/hints.py"))
    yields = "".join(re.findall(r"yield .*", source))
    catalogue = (FOLDER / language / "coach.ftl").read_text(encoding="utf-8")
    keys = re.findall(r"^hint-(?:reason|drawback)-([\w-]+) =", catalogue, re.MULTILINE)
    assert set(keys) == {*re.findall(r'"([a-z-]+)"(?!:)', yields), "descends"}


@pytest.mark.parametrize(("game", "level"), list(product([BANANA, FILMS], Level)))
def test_a_hint_is_the_move_that_its_level_would_make(game, level):
    view = view_of(record_of(game, 3, 0, moves=8).replay())
    for seed in range(3):
        assert hint(game, view, seed, level).move == choose(game, view, level, seed)


def test_a_hint_reads_like_the_buttons():
    values = {"film": 1, "before": 6, "value": -2, "share": 3, "rival": 5}
    given = Hint("B5 B flop", "hint-reason-sinks-rival", values, "hint-drawback-lowers-own")
    assert hint_text(FILMS, given, words()) == (
        "It lowers Big Wave (value 6 → −2), where a rival shows a share of 5, more than yours. "
        "The catch: you have a share of 3 in the film that it lowers."
    )


def round_endings(state, rounds):
    if len(state.rounds) > rounds:
        return [state]
    return [end for move in state.legal_moves() for end in round_endings(state.play(move), rounds)]


def finishes_alone(state, seat):
    """The ledges on which a monkey can end its hand, if nobody else moves."""
    if not state.hands[seat]:
        return {state.ledges[seat]}
    # A card left to everyone else keeps the round from ending.
    hands = tuple(hand if each == seat else (1,) for each, hand in enumerate(state.hands))
    state = replace(state, turn=seat, last_card=None, hands=hands)
    return {end for move in state.legal_moves() for end in finishes_alone(state.play(move), seat)}


def is_true_of_climb(reason, given, before, after, judge):
    seat, values, rounds = before.turn, given.values, len(before.rounds)
    ends = {str(climb.move): climb.end for climb in view_of(before).choices}
    match reason:
        case "only-move":
            return len(before.legal_moves()) == 1
        case "secures-game":
            return all(end.places[seat] == 1 for end in round_endings(after, rounds))
        case "secures-bananas":
            won = [end.rounds[-1].bananas[seat] for end in round_endings(after, rounds)]
            return min(won) == values["bananas"] > 0
        case "wins-round":
            return judge.worth(before, Move.parse(given.move)) == 1
        case "sets-trap":
            return {judge.worth(after, answer) for answer in after.legal_moves()} >= {1, -1}
        case "highest-finish":
            return len(before.hands[seat]) == 1 and values["ledge"] == max(ends.values())
        case "sets-up-finish":
            cards = len(after.hands[seat])
            return values["cards"] == cards and values["finish"] in finishes_alone(after, seat)
        case "bars-card":
            return view_of(after).barred == values["card"]
        case "above-all":
            return sum(ledge >= ends[given.move] for ledge in after.ledges) == 1
        case "keeps-card":
            return values["card"] in after.hands[seat]
    return reason == GENERAL


@pytest.mark.parametrize(
    ("players", "level"), [(2, Level.HARD), (3, Level.HARD), (4, Level.HARD), (4, Level.EASY)]
)
def test_a_mountain_hint_is_true_and_seldom_general(players, level):
    records = [record_of(BANANA, players, seed, rounds=2, height=9) for seed in range(4)]
    judge, reasons = Minimax(), Counter()
    for reason, drawback, given, before, after in hints(BANANA, records, level):
        reasons[reason] += 1
        climb = after.log[-1]
        assert (given.values["start"], given.values["ledge"]) == (climb.start, climb.end)
        assert is_true_of_climb(reason, given, before, after, judge), given
        had_choice = len(before.legal_moves()) > 1 and len(before.hands[climb.seat]) > 1
        assert bool(drawback) == (climb.end < climb.start and had_choice)
    assert len(reasons) >= 5
    assert reasons[GENERAL] < 0.05 * reasons.total()


def face_up(state, seat, film):
    """What each rival shows of a film."""
    return [
        sum(share.value for share in player.shares if share.film == film and share.face_up)
        for each, player in enumerate(state.players)
        if each != seat
    ]


def futures(film, number):
    """Every film that further moves can make of one."""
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
        fresh = {each.after(move)[0] for each in fresh for move in moves if not each.bars(move)}
        fresh -= found
        found |= fresh
    return [(each, [move for move in moves if not each.bars(move)]) for each in found]


def film_facts(given, before, after):
    """The numbers that a hint may give, and whether each reason and drawback holds of its move."""
    seat, move = before.turn, parse_move(given.move)
    was, now = (state.films[move.film] for state in (before, after))
    had, has = (state.players[seat].share_of(move.film) for state in (before, after))
    me, seen, shown = after.players[seat], after.log[-1], face_up(after, seat, move.film)
    kept = me.cards[:-1] if seen.drew else me.cards
    rival, ahead = max(shown), sum(share > max(has, 0) for share in shown)
    numbers = {
        "film": move.film,
        "before": was.value,
        "value": now.value,
        "had": had,
        "share": has,
        "rival": rival,
        "cards": sum(move.film in card.films for card in kept),
        "left": len(kept) + me.markers,
    }
    if not isinstance(move, Invest):
        numbers["side"] = "top" if move.top else "flop"
    if isinstance(move, Influence):
        numbers["card"] = move.card.value
    up, down, finishes = now.value > was.value, now.value < was.value, now.finished > was.finished
    stops = isinstance(move, Mark) and move.marker is Marker.STOP
    doubles = isinstance(move, Mark) and now.side(move.top).marker is Marker.DOUBLE
    later = futures(now, move.film) if stops else []
    low = isinstance(move, Influence) and move.card.value <= 2
    return numbers, {
        GENERAL: True,
        "only-move": len(before.legal_moves()) == 1,
        **dict.fromkeys(["ends-ahead", "ends-behind", "ends-game"], after.turn is None),
        "hurries": not seen.drew,
        "steps-out": has <= 0 < had,
        "discards": has <= 0 and len(me.cards) < len(before.players[seat].cards),
        "takes-lead": had <= rival < has and now.value > 0,
        "widens-lead": rival < had < has and now.value > 0,
        "takes-second": ahead == 1 and has > max(had, 0) and now.value > 0,
        "joins-hit": has > max(had, 0) and now.value > 0,
        "joins-likely-hit": has > max(had, 0),
        "holds-more": numbers["cards"] > 0 and not now.finished,
        "claims-film": has > rival and not now.finished,
        "sheds-card": rival < had < has,
        "small-stake": 0 < has <= 3,
        "opens": before.public_view().opening and had == 0 < has,
        "leaves-flop": now.value < 0 and has <= 0 < had,
        "shrinks-flop": now.value < 0 < has < had,
        "leaves-likely-flop": has < had and not me.shares[-1].face_up,
        "finishes-hit": finishes and now.value > 0 and has >= max(rival, 1),
        "finishes-flop": finishes and now.value < 0 and ahead,
        "lifts-own": up and has >= max(rival, 1),
        "sinks-rival": down and ahead,
        "gains-share": seen.replaced and has == had + seen.replaced.value,
        "lifts-likely-own": up,
        "sinks-likely-rival": down,
        "plans-exit": down and 0 < has <= 3 * sum(card.name in ("down", "any") for card in kept),
        "spoils-film": down and has <= 0,
        "lifts-share": up and has > 0 and ahead <= 1,
        "stops-rise": stops and max(film.value for film, _ in later) == now.value,
        "stops-fall": stops and min(film.value for film, _ in later) == now.value,
        "stops-changes": stops
        and not any(isinstance(each, Change) for _, moves in later for each in moves),
        "doubles-later": doubles,
        "takes-place": low and len(now.side(move.top).cards) > len(was.side(move.top).cards),
        "trades-card": low
        and seen.drew
        and all(card.value >= move.card.value for card in kept if not card.is_change),
        "lowers-own": down and has > 0,
        "lifts-rival": up and ahead,
        "doubles-own-loss": doubles and not move.top and has > 0,
        "doubles-rivals-gain": doubles and move.top and ahead,
        "owns-flop": now.value < 0 and has > max(had, 0),
        "owns-likely-flop": has > max(had, 0),
        "leaves-hit": now.value > 0 and had > max(has, 0),
    }


def came_true(reason, film, seat, state):
    """For a reason that says "likely": whether it does when `normal` plays the real cards out."""
    if "likely" not in reason and reason not in ("ends-ahead", "ends-behind", "hurries"):
        return None
    while state.turn is not None:
        state = state.play(choose(FILMS, view_of(state), Level.NORMAL, 0))
    score, won = state.public_view().reveal.films[film], state.places[seat] == 1
    return {
        "ends-ahead": won,
        "ends-behind": not won,
        "hurries": won,
        "joins-likely-hit": score.value > 0,
        "leaves-likely-flop": score.value < 0,
        "owns-likely-flop": score.value < 0,
        "lifts-likely-own": score.places[seat] == 1,
        "sinks-likely-rival": score.places[seat] != 1 and 1 in score.places,
    }[reason]


@pytest.mark.parametrize("level", Level)
def test_a_film_hint_is_true_admits_its_cost_and_is_seldom_general(level):
    levels = [Level.NORMAL, Level.EASY] * 3
    records = [record_of(FILMS, players, players, levels=levels) for players in (2, 3, 4, 5)]
    reasons, forecasts = Counter(), Counter()
    for reason, drawback, given, before, after in hints(FILMS, records, level):
        numbers, holds = film_facts(given, before, after)
        reasons[reason] += 1
        assert given.values == numbers
        assert (after.turn is None) == reason.startswith("ends-")
        if plain_cost := next((cost for cost in PLAIN_COSTS if holds[cost]), None):
            assert drawback == plain_cost, given
        for claim in filter(None, (reason, drawback)):
            assert holds[claim], given
            forecasts[came_true(claim, numbers["film"], before.turn, after)] += 1
    assert len(reasons) >= 15
    assert reasons[GENERAL] < 0.05 * reasons.total()
    if level is Level.EASY:
        assert forecasts.keys() == {None}  # it looks no further than the move
    else:
        assert forecasts[True] > forecasts[False]
