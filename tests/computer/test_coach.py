import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.strength.minimax import Minimax
from bot import computer, locales
from bot.computer import Level, hint, review
from bot.computer.top_banana import coach as banana_coach
from bot.computer.top_oder_flop import coach as film_coach
from bot.games.record import Record
from bot.games.top_banana.mountain import Move
from tests.computer.games import BANANA, FILMS, record_of, view_of
from tests.games.builders import random_game

pytestmark = pytest.mark.usefixtures("brief_thought")
LANGUAGES = ["en", "de", "sv"]


@pytest.fixture(autouse=True)
def brief_reviews(monkeypatch):
    monkeypatch.setattr(banana_coach, "REVIEW_PLAYOUTS", 4000)
    monkeypatch.setattr(film_coach, "FIRST_PASS", 5000)
    monkeypatch.setattr(film_coach, "SECOND_PASS", 5000)


def hints(game, players, level, seeds):
    """Each hint of some games, with the state before and after its move."""
    for seed in range(seeds):
        options = {"rounds": 1, "height": 9} if game == BANANA else {}
        for state in list(record_of(game, players, seed, **options).states())[:-1]:
            given = hint(game, view_of(state), seed, level)
            for language in LANGUAGES:
                assert locales.words(language)(given.reason, **given.values)
            reason = given.reason.removeprefix("hint-reason-")
            yield reason, given, state, state.play(given.move)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_has_its_line_and_no_line_is_unused(language):
    source = "".join(path.read_text() for path in Path(computer.__file__).parent.glob("*/coach.py"))
    yields = "".join(re.findall(r"yield .*", source))
    catalogue = (locales.FOLDER / language / "coach.ftl").read_text(encoding="utf-8")
    keys = re.findall(r"^hint-reason-([\w-]+) =", catalogue, re.MULTILINE)
    assert set(keys) == set(re.findall(r'"([a-z-]+)"(?!:)', yields))


@pytest.mark.parametrize(("players", "level"), [(2, Level.HARD), (2, Level.EASY), (4, Level.EASY)])
def test_a_mountain_hint_is_true(players, level):
    judge, given_reasons = Minimax(), set()
    for reason, given, before, after in hints(BANANA, players, level, seeds=6):
        seat, values = before.turn, given.values
        given_reasons.add(reason)
        match reason:
            case "only-move":
                assert len(before.legal_moves()) == 1
            case "takes-bananas":
                assert after.scores[seat] == values["bananas"] > 0
            case "wins-round":
                assert judge.worth(before, Move.parse(given.move)) == 1
            case "sets-trap":
                assert {judge.worth(after, answer) for answer in after.legal_moves()} >= {1, -1}
            case "highest-finish":
                ends = [before.play(move).ledges[seat] for move in before.legal_moves()]
                assert after.ledges[seat] == values["ledge"] == max(ends)
            case "bars-card":
                assert view_of(after).barred == values["card"]
            case "above-all":
                assert sum(ledge >= after.ledges[seat] for ledge in after.ledges) == 1
            case "keeps-card":
                assert values["card"] in after.hands[seat]
    assert len(given_reasons) >= 4


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_a_film_hint_is_true(level):
    given_reasons = set()
    for reason, given, before, after in hints(FILMS, 3, level, seeds=5):
        film, points = given.values["film"], given.values.get("points")
        was, now = (state.films[film] for state in (before, after))
        had, has = (state.players[before.turn].share_of(film) for state in (before, after))
        latest = after.players[before.turn].shares[-1]
        given_reasons.add(reason)
        assert points is None or points > 0
        assert {
            "finishes-hit": now.finished and now.value == points and has > 0,
            "lifts-film": now.value - was.value == points and has > 0,
            "sinks-film": was.value - now.value == points,
            "gains-share": has - had == points,
            "not-your-film": has <= 0,
            "draws-card": after.log[-1].drew,
            "leaves-flop": now.value < 0 < had and has <= 0,
            "shrinks-flop": now.value < 0 < has < had,
            "joins-hit": now.value == points and has > had,
            "bluffs": not latest.face_up and 0 < latest.value < 3,
            "stays-secret": not latest.face_up,
            "first-share": latest.face_up and had == 0,
        }.get(reason, True), reason
    assert len(given_reasons) >= 9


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
        assert (lesson.seat, lesson.played) == (state.turn, record.moves[lesson.number])
        assert lesson.better in {str(move) for move in state.legal_moves()} - {lesson.played}


def test_a_review_judges_by_what_the_player_could_know():
    record = record_of(FILMS, 2, 2, moves=20)
    undrawn = len(record.replay().pile)
    other_pile = record.deck[:-undrawn] + record.deck[-undrawn:][::-1]
    assert review(record, 0) == review(replace(record, deck=other_pile), 0) != ()
