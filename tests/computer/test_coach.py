from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.strength.minimax import Minimax
from bot.chat.games.kit import lesson_cost
from bot.computer import Level, review
from bot.computer.proof import secures_win
from bot.games.record import Record
from bot.games.top_banana.mountain import Move
from bot.locales import LANGUAGES, words
from tests.computer.games import BANANA, FILMS, record_of
from tests.games.builders import random_game

pytestmark = pytest.mark.usefixtures("brief_thought")


def test_a_duel_is_reviewed_exactly():
    record, judge = record_of(BANANA, 2, 4, rounds=2, height=9), Minimax()
    states = list(record.states())
    blunders = {
        number
        for number, move in enumerate(record.moves)
        if judge.best(states[number]) == 1 > judge.worth(states[number], Move.parse(move))
    }
    lessons = review(record, 0)
    assert lessons
    for seat in range(2):
        latest = sorted(number for number in blunders if states[number].turn == seat)[::-1][:3]
        assert [lesson.number for lesson in lessons if lesson.seat == seat] == latest
    for lesson in lessons:
        assert (lesson.exact, lesson.cost, lesson.played) == (True, 1, record.moves[lesson.number])
        assert judge.worth(states[lesson.number], Move.parse(lesson.better)) == 1


def test_perfect_play_leaves_nothing_to_teach():
    assert review(record_of(BANANA, 2, 0, levels=[Level.HARD] * 2, rounds=1), 0) == ()


def test_a_cut_short_game_is_reviewed_as_far_as_it_went():
    record = Record(BANANA, 2, {"height": 10}, moves=("5u",))
    (lesson,) = review(record, 0)
    assert (lesson.number, lesson.seat, lesson.played, lesson.better) == (0, 0, "5u", "4u")


@pytest.mark.parametrize("game", [BANANA, FILMS])
def test_skipped_moves_make_room_for_a_seats_other_lessons(game):
    record = random_game(game, 2, 0, **({"rounds": 10} if game == BANANA else {}))
    worst = {lesson.number for lesson in review(record, 0)}
    others = {lesson.number for lesson in review(record, 0, skipped=worst)}
    assert len(others) >= 3 and not others & worst


@pytest.mark.parametrize("game", [BANANA, FILMS])
def test_a_game_without_moves_has_no_lessons(game):
    assert review(replace(record_of(game, 3, 0), moves=()), 0) == ()


@pytest.mark.parametrize(("game", "players"), [(BANANA, 4), (FILMS, 2)])
def test_other_games_get_a_few_estimates_a_seat_the_costliest_first(game, players):
    record = record_of(game, players, 2)
    lessons, states = review(record, 0), list(record.states())
    assert lessons == review(record, 0)
    assert max(Counter(lesson.seat for lesson in lessons).values()) == 3
    costs = [lesson.cost for lesson in lessons]
    assert costs == sorted(costs, reverse=True)
    for lesson in lessons:
        state = states[lesson.number]
        assert not lesson.exact
        assert 0 <= lesson.chance <= lesson.chance + lesson.cost - 0.05 <= 0.95 + 1e-9
        assert (lesson.seat, lesson.played) == (state.turn, record.moves[lesson.number])
        assert lesson.better in {str(move) for move in state.legal_moves()} - {lesson.played}


def test_a_review_judges_by_what_the_player_could_know():
    record = record_of(FILMS, 2, 2, moves=20)
    undrawn = len(record.replay().pile)
    other_pile = record.deck[:-undrawn] + record.deck[-undrawn:][::-1]
    assert review(record, 0) == review(replace(record, deck=other_pile), 0) != ()


def forces_win(state, seat, moves):
    """By the rules, within so many moves."""
    if state.places or not moves:
        return bool(state.places) and state.places[seat] == 1
    ways = (forces_win(state.play(move), seat, moves - 1) for move in state.legal_moves())
    return any(ways) if state.turn == seat else all(ways)


@pytest.mark.parametrize(
    ("game", "players", "options", "last"),
    [
        (FILMS, 2, {}, 3),
        (FILMS, 4, {}, 2),
        (BANANA, 2, {"rounds": 3, "height": 8}, 8),
        (BANANA, 3, {}, 6),
        (BANANA, 4, {"rounds": 2}, 6),
    ],
)
def test_no_lesson_condemns_a_move_that_secures_the_win(game, players, options, last):
    secured = 0
    for seed in range(10):
        record = record_of(game, players, seed, **options)
        states, early = list(record.states()), len(record.moves) - last
        winning = {
            number
            for number in range(early, len(record.moves))
            if forces_win(states[number + 1], states[number].turn, last)
        }
        secured += len(winning)
        assert not winning & {lesson.number for lesson in review(record, seed, range(early))}
    assert secured


def test_a_last_move_is_judged_by_who_wins_and_not_by_how_much():
    narrow = thrown = 0
    for seed in range(20):
        record = record_of(FILMS, 2, seed, levels=[Level.NORMAL] * 2)
        *_, state, _ = record.states()
        ends = {str(move): state.play(move).scores for move in state.legal_moves()}
        leads = {move: end[state.turn] - end[1 - state.turn] for move, end in ends.items() if end}
        worst, best = min(leads, key=leads.get), max(leads.values())
        ended = replace(record, moves=(*record.moves[:-1], worst))
        lessons = review(ended, 0, skipped=range(len(record.moves) - 1))
        if 0 < leads[worst] <= best - 2:
            narrow += 1
            assert lessons == ()
        elif leads[worst] < 0 < best:
            thrown += len(lessons)
    assert narrow and thrown


def test_a_round_lost_after_the_game_is_won_is_no_lesson():
    judge, blunders = Minimax(), 0
    for seed in range(8):
        record = random_game(BANANA, 2, seed, rounds=3, height=8)
        states = list(record.states())
        if 2 in states[20].scores:
            winner = states[20].scores.index(2)
            blunders += sum(
                judge.best(state) == 1 > judge.worth(state, Move.parse(move))
                for state, move in zip(states[20:], record.moves[20:], strict=False)
                if state.turn == winner
            )
            assert winner not in {lesson.seat for lesson in review(record, 0, range(20))}
    assert blunders


def test_a_win_is_secure_only_if_no_answer_stops_it():
    answers = set()
    for seed in range(10):
        for state in list(record_of(BANANA, 3, seed, rounds=1).states())[-6:]:
            for seat in range(3):
                answers.add(secure := secures_win(state, seat, 3))
                assert secure == forces_win(state, seat, 5)
    assert answers == {True, False}


def test_a_lessons_cost_is_told_as_the_chance_of_winning():
    (exact,) = review(Record(BANANA, 2, {"height": 10}, moves=("5u",)), 0)
    estimate = replace(exact, cost=0.204, exact=False, chance=0.25)
    assert lesson_cost(estimate, words()) == (
        "It cut the chance of winning the game from about 45% to 25%."
    )
    assert "gave away a round" in lesson_cost(exact, words())
    for lesson in (estimate, exact):
        assert len({lesson_cost(lesson, words(each)) for each in LANGUAGES}) == 3
