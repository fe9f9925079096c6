"""Every fact that a hint states is worked out again here, from the rules' own states."""

import re
from collections import Counter
from functools import partial
from itertools import product
from pathlib import Path

import pytest

from bot import computer
from bot.chat.games.kit import hint_text
from bot.computer import Hint, Level, choose, hint
from bot.games.top_oder_flop.moves import parse_move
from bot.locales import FOLDER, LANGUAGES, words
from tests.computer.claims import (
    NO_PURPOSE,
    climb_achieves,
    film_achieves,
    film_claims,
    film_numbers,
)
from tests.computer.games import BANANA, FILMS, record_of, view_of

pytestmark = pytest.mark.usefixtures("brief_thought")
SELDOM = 0.2  # a move that was found with brief thought often has no purpose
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
                text = hint_text(given, words(language))
                assert len(re.findall(r"\.( |$)", text)) == 1 + bool(given.drawback), text
                assert len(text) <= LONGEST and not re.search(r"-\d", text), text
            reason = given.reason.removeprefix("hint-reason-")
            drawback = given.drawback and given.drawback.removeprefix("hint-drawback-")
            yield reason, drawback, given, state, state.play(given.move)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_has_its_line_and_no_line_is_unused(language):
    source = "".join(path.read_text() for path in Path(computer.__file__).parent.glob("*/hints.py"))
    named = "".join(re.findall(r"(?:yield|ending =|next\(telling,) .*", source))
    catalogue = (FOLDER / language / "coach.ftl").read_text(encoding="utf-8")
    keys = re.findall(r"^hint-(?:reason|drawback)-([\w-]+) =", catalogue, re.MULTILINE)
    assert set(keys) == {*re.findall(r'"([a-z-]+)"(?!:)', named), "descends"}


@pytest.mark.parametrize(("game", "level"), list(product([BANANA, FILMS], Level)))
def test_a_hint_is_the_move_that_its_level_would_make(game, level):
    view = view_of(record_of(game, 3, 0, moves=8).replay())
    for seed in range(3):
        assert hint(game, view, seed, level).move == choose(game, view, level, seed)


def test_a_hint_reads_like_the_buttons():
    values = {"film": 1, "before": 6, "value": -2, "share": 3, "rival": 5}
    given = Hint("B5 B flop", "hint-reason-sinks-rival", values, "hint-drawback-lowers-own")
    assert hint_text(given, words()) == (
        "It lowers Big Wave (value 6 → −2), where a rival shows a share of 5, more than yours. "
        "The catch: you have a share of 3 in the film that it lowers."
    )


@pytest.mark.parametrize(
    ("players", "level"), [(2, Level.HARD), (3, Level.HARD), (4, Level.HARD), (4, Level.EASY)]
)
def test_a_mountain_hint_is_true_tells_the_move_from_its_rivals_and_is_seldom_general(
    players, level
):
    heights = enumerate([9, 13, 13, 13])
    records = [record_of(BANANA, players, seed, rounds=2, height=top) for seed, top in heights]
    reasons = Counter()
    for reason, drawback, given, before, after in hints(BANANA, records, level):
        reasons[reason] += 1
        climb = after.log[-1]
        assert (given.values["start"], given.values["ledge"]) == (climb.start, climb.end)
        had_choice = len(before.legal_moves()) > 1 and len(before.hands[climb.seat]) > 1
        assert bool(drawback) == (climb.end < climb.start and had_choice)
        if reason in NO_PURPOSE:
            continue
        assert climb_achieves(given, before, given.move), given
        others = [each for each in view_of(before).choices if each != climb]
        other_way = [each for each in others if each.move.card == climb.move.card]
        for other in other_way + sorted(others, key=lambda each: each.end)[-1:]:
            assert not climb_achieves(given, before, str(other.move)), (given, other)
    assert len(reasons) >= 6
    assert reasons["sound"] < SELDOM * reasons.total() or level is Level.EASY, reasons


def is_beside(move, other):
    """Whether a hand offers both on the screen of the first."""
    (piece, film, *_), (other_piece, other_film, *_) = move.split(), other.split()
    return move != other and piece == other_piece and (film == other_film or piece[-1].isdigit())


def came_true(reason, film, seat, state):
    """For a reason that says "likely": whether it does when `normal` plays the real cards out."""
    if "likely" not in reason and reason not in (
        "ends-ahead",
        "ends-behind",
        "hurries",
        "lifts-to-join",
    ):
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
        "lifts-to-join": score.places[seat] == 1,
        "sinks-likely-rival": score.places[seat] != 1 and 1 in score.places,
    }[reason]


@pytest.mark.parametrize("level", Level)
def test_a_film_hint_is_true_tells_the_move_from_its_rivals_and_admits_its_cost(level):
    levels = [Level.NORMAL, Level.EASY] * 3
    records = [record_of(FILMS, players, players, levels=levels) for players in (2, 3, 4, 5)]
    reasons, forecasts = Counter(), Counter()
    for reason, drawback, given, before, after in hints(FILMS, records, level):
        move, holds = parse_move(given.move), film_claims(given, before, given.move)
        reasons[reason] += 1
        assert given.values == film_numbers(before, move, move.film)
        assert (after.turn is None) == reason.startswith("ends-")
        if plain_cost := next((cost for cost in PLAIN_COSTS if holds[cost]), None):
            assert drawback == plain_cost, given
        for claim in {reason, drawback} - {None, *NO_PURPOSE}:
            assert holds[claim], given
            forecasts[came_true(claim, move.film, before.turn, after)] += 1
        if reason not in NO_PURPOSE:
            for other in filter(partial(is_beside, given.move), map(str, before.legal_moves())):
                assert not film_achieves(given, before, other), (given, other)
    assert len(reasons) >= 15
    assert sum(reasons[each] for each in NO_PURPOSE) < SELDOM * reasons.total(), reasons
    if level is Level.EASY:
        assert forecasts.keys() == {None}  # it looks no further than the move
    else:
        assert forecasts[True] > forecasts[False]
