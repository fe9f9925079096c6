"""Everything that a lesson states is worked out again here, by the rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.chat.games.kit import hint_text
from bot.computer import Level, choose, hint, review, top_banana, top_oder_flop
from bot.computer.coaching import Suspect
from bot.computer.top_oder_flop.foresight import Foresight
from bot.computer.top_oder_flop.hints import avoided
from bot.games.top_oder_flop.moves import parse_move
from bot.locales import LANGUAGES, words
from tests.computer.claims import (
    NO_PURPOSE,
    climb_achieves,
    film_achieves,
    film_claims,
    film_numbers,
    judge_of,
    round_endings,
)
from tests.computer.games import BANANA, FILMS, record_of, view_of
from tests.games.builders import random_game
from tests.sweeps import sized

pytestmark = pytest.mark.usefixtures("brief_thought")


def lessons_of(records):
    for seed, record in enumerate(records):
        states = list(record.states())
        for lesson in review(record, seed):
            yield lesson, states[lesson.number]


def has_purpose(lesson):
    return lesson.reason.reason.removeprefix("hint-reason-") not in NO_PURPOSE


def played_out(state, move, line):
    """The round that the rules make of a line, which must be whole, and as it is told."""
    rounds = len(state.rounds)
    assert str(line.climbs[0].move) == move
    for climb in line.climbs:
        assert len(state.rounds) == rounds
        state = state.play(climb.move)
        assert state.log[-1] == climb
    assert state.rounds[rounds].scores == line.ledges
    return state.rounds[rounds]


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_mountain_lesson_tells_the_truth(players):
    options = [
        {"rounds": 2},
        {"rounds": 1, "height": 9, "foot": "bounce"},
        {"rounds": 2, "monkeys": "stay"},
    ]
    records = [random_game(BANANA, players, seed, **each) for seed, each in enumerate(options)]
    forced, purposes = Counter(), Counter()
    for lesson, state in lessons_of(records):
        lines = {lesson.played: lesson.after_played, lesson.better: lesson.after_better}
        bad, good = (played_out(state, move, line).bananas for move, line in lines.items())
        if players == 2:
            assert (bad[lesson.seat], good[lesson.seat]) == (0, 1)
        assert lesson.after_played.prize < lesson.after_better.prize
        for (move, line), won in zip(lines.items(), (bad, good), strict=True):
            forced[line.forced] += 1
            if line.forced and players == 2:
                lead = won[lesson.seat] - won[1 - lesson.seat]
                assert judge_of(state.mountain).worth(state, line.climbs[0].move) == lead
            elif line.forced:
                ends = round_endings(state.play(move), len(state.rounds))
                assert {end.rounds[-1].bananas for end in ends} == {won}
        purposes[has_purpose(lesson)] += 1
        if has_purpose(lesson):
            assert climb_achieves(lesson.reason, state, lesson.better), lesson
            assert not climb_achieves(lesson.reason, state, lesson.played), lesson
    assert forced[True] and bool(forced[False]) == (players > 2)
    assert purposes[True] > 3 * purposes[False]


def the_end(state):
    while state.turn is not None:
        state = state.play(choose(FILMS, view_of(state), Level.NORMAL, 0))
    return state.public_view().reveal


def assert_avoids(reason, state, played):
    better, harm = parse_move(reason.move), reason.reason.removeprefix("lesson-avoids-")
    assert reason.values == film_numbers(state, played, played.film)
    assert film_claims(replace(reason, move=str(played)), state, str(played))[harm]
    spared = film_numbers(state, better, played.film)
    assert (spared["value"], spared["share"]) == (spared["before"], spared["had"])


def test_a_harm_that_the_better_move_avoids_is_true_of_the_played_one():
    harms = set()
    for state in list(record_of(FILMS, 3, 0).states())[:-1]:
        moves = state.legal_moves()
        for better, played in zip(moves, reversed(moves), strict=True):
            if reason := avoided(view_of(state), better, played, Foresight(flop=True)):
                harms.add(reason.reason)
                assert_avoids(reason, state, played)
                assert all(hint_text(reason, words(each)) for each in LANGUAGES)
    assert len(harms) == 5


@pytest.mark.slow
@pytest.mark.sweep
def test_a_film_lesson_tells_the_truth_and_what_it_calls_likely_mostly_happens():
    records = [record_of(FILMS, 2 + seed % 4, seed) for seed in range(sized(4, 40))]
    forced, near, owned, purposes = 0, Counter(), Counter(), Counter()
    for lesson, state in lessons_of(records):
        reason, better = lesson.reason, parse_move(lesson.better)
        purposes[has_purpose(lesson)] += 1
        if reason.reason.startswith("lesson-avoids-"):
            assert_avoids(reason, state, parse_move(lesson.played))
        else:
            assert reason.values == film_numbers(state, better, better.film)
            if has_purpose(lesson):
                assert film_achieves(reason, state, lesson.better), lesson
                assert not film_achieves(reason, state, lesson.played), lesson
        if reason.drawback:
            drawback = reason.drawback.removeprefix("hint-drawback-")
            assert film_claims(reason, state, lesson.better)[drawback], lesson
        sequels = {lesson.played: lesson.after_played, lesson.better: lesson.after_better}
        for move, fates in sequels.items():
            assert fates[0].film == parse_move(move).film
            end = the_end(after := state.play(move))
            for fate in fates:
                score = end.films[fate.film]
                assert fate.forced == (after.films[fate.film].finished or after.turn is None)
                if fate.forced:
                    forced += 1
                    assert fate.value == score.value
                else:
                    near[abs(fate.value - score.value) <= 4] += 1
                if fate.owners is not None:
                    owners = tuple(seat for seat, place in enumerate(score.places) if place == 1)
                    owned[fate.owners == owners] += 1
    assert forced and near[True] > near[False] and owned[True] > owned[False]
    assert purposes[True] > 3 * purposes[False]


@pytest.mark.parametrize("game", [BANANA, FILMS])
def test_a_suspicion_that_the_second_search_does_not_share_is_no_lesson(game):
    """The first search is made to accuse the better move of each lesson."""
    accused = list(lessons_of([record_of(game, 3, 1)]))
    assert len(accused) >= 3
    for lesson, state in accused:
        moves = {str(move): move for move in state.legal_moves()}
        wrongly = Suspect(0, view_of(state), moves[lesson.better], moves[lesson.played], cost=0.5)
        assert {"top-banana": top_banana, "top-oder-flop": top_oder_flop}[game].confirm(
            wrongly, Random(0)
        ) is None


@pytest.mark.parametrize("players", [3, 4])
def test_where_the_round_is_solved_the_coach_never_faults_the_hint(players):
    """In rounds that can't end the game too, where bananas and the chance of winning differ."""
    for seed in range(12):
        record = record_of(BANANA, players, seed, moves=10 * players - 8)
        early = range(len(record.moves))
        for _ in range(8):
            given = hint(BANANA, view_of(record.replay()), seed)
            record = replace(record, moves=(*record.moves, given.move))
        assert review(record, seed, early) == ()
