"""Each rule of Top oder Flop's end and scoring, on the smallest position that shows it."""

from dataclasses import replace

import pytest

from bot.games.game import Illegal
from tests.games.builders import film, investor, position, refusal

FINISHED = film("stop", "stop")
MARKED = film("double", "double")  # open to cards, but with no place for a marker
NO_PLACE_FOR_A_MARKER = dict.fromkeys("ABCDE", MARKED)
WORTH_7, WORTH_MINUS_7 = film("A5 AB2"), film(flop="A5 AB2")


def ended(*players, **more):
    return replace(position(*players, **more), turn=None)


def points(film, *shares):
    return ended(*(investor(A=share) for share in shares), A=film).scores


def test_the_game_ends_when_all_five_films_are_finished():
    films = {"A": film("stop"), **dict.fromkeys("BCDE", FINISHED)}
    state = position(investor("AB1 AB2", 1), investor("AB3"), **films)
    assert state.play("AB1 A flop").turn == 1
    assert state.play("stop A flop").turn is None


def test_the_game_ends_when_the_mover_has_neither_cards_nor_markers():
    assert position(investor("AB1"), investor("AB2"), pile="A5").play("AB1 A share").turn is None
    assert position(investor(markers=1), investor("AB2")).play("stop A top").turn is None


def test_a_marker_alone_keeps_the_game_going():
    assert position(investor("AB1", 1), investor("AB2")).play("AB1 A share").turn == 1


def test_the_draw_comes_before_the_end():
    assert position(investor("AB1"), investor("AB2"), pile="A5").play("AB1 A top").turn == 1


def test_a_player_with_no_legal_move_is_passed_over_and_that_is_no_move():
    players = investor("AB1 AB2"), investor(markers=1), investor("AB3")
    state = position(*players, **NO_PLACE_FOR_A_MARKER).play("AB1 A share")
    assert state.turn == 2
    assert [seen.passed_over for seen in state.log] == [(1,)]


def test_if_all_others_are_passed_over_the_mover_goes_again():
    state = position(investor("AB1 AB2"), investor(markers=1), **NO_PLACE_FOR_A_MARKER)
    assert state.play("AB1 A share").turn == 0


def test_the_game_ends_if_nobody_can_move():
    state = position(investor("AB1", 1), investor(markers=1), **NO_PLACE_FOR_A_MARKER)
    assert state.play("AB1 A share").turn is None


def test_nobody_moves_after_the_end():
    assert refusal(ended(investor("AB1"), investor()), "AB1 A top") is Illegal.GAME_OVER


def test_there_are_no_points_or_places_before_the_end():
    state = position(investor("AB1", A=1), investor(), A=WORTH_7)
    assert (state.scores, state.places, state.rounds) == (None, None, ())


def test_a_films_value_is_top_minus_flop_after_doubling():
    assert film("A5 AB1", "AB4 double").value == -2


def test_every_film_is_scored_finished_or_not():
    end = ended(investor(A=1, B=1), investor(), A=film("A5 stop", "stop"), B=film("AB2"))
    assert end.scores == (7, 0)


def test_the_largest_share_scores_the_value_and_the_second_half():
    assert points(film("AB4"), 2, 6, 1) == (2, 4, 0)


def test_losses_are_scored_too():
    assert points(film(flop="AB4"), 2, 6, 1) == (-2, -4, 0)


def test_a_share_is_the_sum_of_my_cards_for_the_film():
    state = position(investor("AB3", A=2), investor("AB1", A=4), A=film("AB4"))
    assert state.play("AB3 A share").scores == (4, 2)


def test_only_a_share_above_zero_counts():
    assert points(WORTH_7, 1, 0, -2) == (7, 0, 0)
    assert points(WORTH_MINUS_7, 0, -2) == (0, 0)


def test_players_tied_for_first_pool_both_places():
    assert points(WORTH_MINUS_7, 6, 6, 2) == (-5, -5, 0)
    assert points(WORTH_7, 6, 6, 6) == (3, 3, 3)


def test_players_tied_for_second_split_it():
    assert points(WORTH_MINUS_7, 6, 2, 2) == (-7, -1, -1)


def test_points_are_rounded_toward_zero():
    assert (points(WORTH_7, 2, 1), points(WORTH_MINUS_7, 2, 1)) == ((7, 3), (-7, -3))


def test_points_are_rounded_film_by_film():
    end = ended(investor(A=2, B=2), investor(A=1, B=1), A=film("AB1"), B=film("BC1"))
    assert end.scores == (2, 0)


def test_most_points_wins_and_equal_points_share_a_place():
    end = ended(investor(A=1), investor(B=1), investor(), investor(A=1), A=WORTH_7, B=WORTH_MINUS_7)
    assert (end.scores, end.places) == ((5, -7, 0, 5), (1, 4, 3, 1))


@pytest.mark.parametrize("unplayed", [0, 1, 2])
def test_unplayed_pays_for_each_card_and_marker_still_held(unplayed):
    end = ended(investor("AB1 up", markers=1), investor(), unplayed=unplayed)
    assert end.scores == (3 * unplayed, 0)


@pytest.mark.parametrize(
    ("places", "bananas"),
    [
        ((2, 1), (0, 3)),
        ((1, 1), (1, 1)),
        ((1, 3, 2), (5, 0, 2)),
        ((1, 1, 3), (3, 3, 0)),
        ((1, 2, 2, 2), (5, 0, 0, 0)),
    ],
)
def test_places_pay_bananas_and_ties_pool_them(places, bananas):
    assert ended(*[investor()] * len(places)).bananas(places) == bananas


def test_a_game_cut_short_pays_the_one_left_1_banana():
    assert position(investor("AB1"), investor(), investor()).bananas((2, 1, 3)) == (0, 1, 0)
