from dataclasses import replace
from random import Random

import pytest

from benchmarks.strength import minimax
from bot.computer import Level, choose
from bot.computer.top_banana.odds import Odds
from bot.computer.top_banana.race import Race
from bot.computer.top_banana.search import explore, solve
from bot.games import TOP_BANANA
from tests.computer.games import BANANA, record_of, view_after, view_of


def moves_chosen(state, level=Level.HARD, seeds=8):
    return {choose(BANANA, view_of(state), level, seed) for seed in range(seeds)}


@pytest.mark.parametrize(("foot", "winning"), [("stop", "4u"), ("bounce", "3u")])
def test_hard_finds_the_only_winning_opening(foot, winning):
    assert moves_chosen(TOP_BANANA.start(2, {"height": 10, "foot": foot}), seeds=2) == {winning}


@pytest.mark.parametrize(
    "options", [{"height": 9}, {"height": 8, "foot": "bounce", "monkeys": "stay"}]
)
def test_hard_never_gives_away_a_won_round(options):
    assert not any(check.gave_away for check in minimax.check(options, 25, Random(0)))


def test_hard_varies_among_winning_moves_and_plays_no_other():
    views = (view_after(BANANA, 2, 5, seed) for seed in range(50))
    view = next(view for view in views if 1 < sum(solve(Race(view)).values()) < len(view.choices))
    winning = {str(move) for move, won in solve(Race(view)).items() if won}
    assert {choose(BANANA, view, Level.HARD, seed) for seed in range(30)} == winning


def test_hard_in_a_lost_round_leaves_room_for_a_mistake():
    judge, tried = minimax.Minimax(), 0
    for seed in range(40):
        state = record_of(BANANA, 2, seed, moves=6).replay()
        afters = {str(move): state.play(move) for move in state.legal_moves()}
        traps = {
            move
            for move, after in afters.items()
            if any(judge.worth(after, answer) < 1 for answer in after.legal_moves())
        }
        if judge.best(state) < 0 and traps and traps != afters.keys():
            assert moves_chosen(state) <= traps
            tried += 1
    assert tried


def test_the_search_mostly_finds_what_solving_finds():
    lost = 0
    for seed in range(12):
        race = Race(view_after(BANANA, 4, 12 + seed % 3, seed))
        tries, worth = explore(race, 500, Random(seed)), solve(race)
        lost += max(worth.values()) - worth[max(tries, key=tries.get)]
    assert lost < 1


def test_a_round_in_which_all_end_at_the_foot_pays_nobody():
    state = record_of(BANANA, 2, 0, moves=9).replay()
    card = state.hands[1][0]
    worth = solve(Race(view_of(replace(state, ledges=(0, card)))))
    assert {str(move): won for move, won in worth.items()} == {f"{card}u": 1, f"{card}d": 0}


def test_winning_the_game_counts_for_more_than_the_round():
    state = record_of(BANANA, 3, 0, moves=14).replay()
    odds = Odds(replace(state, scores=(4, 0, 3)).public_view())
    assert odds.chances((9, 5, 1)) == odds.chances((5, 9, 1)) == (1, 0, 0)
    assert odds.chances((1, 5, 9)) == (0, 0, 1)
    assert 0 < odds.chances((1, 9, 5))[2] < 1
    assert odds.prizes((5, 1, 9))[2] > odds.prizes((1, 9, 5))[2] > odds.prizes((9, 1, 5))[2]


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {}), (4, {}), (4, {"rounds": 4})])
def test_the_chances_of_winning_add_up_and_grow_with_the_bananas(players, options):
    odds = Odds(TOP_BANANA.start(players, options).public_view())
    chances = odds.chances(range(1, players + 1))
    assert sum(chances) == pytest.approx(1)
    assert chances[-1] > chances[-2] >= chances[0] > 0
    assert odds.chances([0] * players) == pytest.approx([1 / players] * players)


def test_in_a_duel_the_first_banana_of_three_wins_eleven_games_in_sixteen():
    assert Odds(TOP_BANANA.start(2).public_view()).chances((5, 3)) == (11 / 16, 5 / 16)


def test_hard_keeps_a_rival_from_winning_the_game():
    tried = 0
    for seed in range(150):
        state = replace(record_of(BANANA, 3, seed, moves=13).replay(), scores=(0, 0, 4))
        ends = {
            str(move): [after.play(last) for last in after.legal_moves()]
            for move in state.legal_moves()
            for after in [state.play(move)]
        }
        stops = {move for move, each in ends.items() if not any(end.places for end in each)}
        loses = {move for move, each in ends.items() if any(end.places for end in each)}
        if stops and loses:
            tried += 1
            assert moves_chosen(state) <= stops
    assert tried


def test_easy_ends_as_high_as_its_last_card_allows():
    for seed in range(20):
        view = view_after(BANANA, 4, 16 + seed % 4, seed)
        ends = {str(climb.move): climb.end for climb in view.choices}
        assert ends[choose(BANANA, view, Level.EASY, seed)] == max(ends.values())
