"""Each rule of Top Banana, on the smallest position that shows it."""

from dataclasses import replace

import pytest

from bot.games.game import BadSetup, Illegal
from bot.games.top_banana import TOP_BANANA
from bot.games.top_banana.mountain import Barred
from tests.games.builders import legal, play, refusal

FULL_HAND = (1, 2, 3, 4, 5)


def monkeys_on(*ledges, **options):
    return replace(TOP_BANANA.start(len(ledges), options), ledges=ledges)


def path(state, move):
    return state.play(move).log[-1].path


def round_ends_on(*ledges, bananas=None, opener=0, **options):
    """The game after seat 0 has played the round's last card, a 1, to get there."""
    start, move = (1, "1d") if ledges[0] == 0 else (ledges[0] - 1, "1u")
    assert start == 0 or start not in ledges
    return replace(
        monkeys_on(start, *ledges[1:], **options),
        hands=((1,), *[()] * len(ledges[1:])),
        scores=bananas or (0,) * len(ledges),
        opener=opener,
    ).play(move)


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(BadSetup, match="2 to 4 players"):
        TOP_BANANA.start(players)


def test_all_start_at_the_foot_with_cards_1_to_5_and_seat_0_opens():
    start = TOP_BANANA.start(3)
    assert (start.ledges, start.hands, start.turn) == ((0, 0, 0), (FULL_HAND,) * 3, 0)


def test_turns_go_round_the_seats():
    state = TOP_BANANA.start(3)
    assert [(state := state.play(move)).turn for move in ("1u", "2u", "3u")] == [1, 2, 0]


def test_a_monkey_moves_exactly_its_card_up_or_down():
    assert monkeys_on(6, 0).play("3u").ledges == (9, 0)
    assert monkeys_on(6, 0).play("3d").ledges == (3, 0)


def test_a_card_must_differ_from_the_one_just_played():
    state = monkeys_on(0, 0).play("3u")
    assert refusal(state, "3u") is Barred.SAME_CARD
    assert state.seat_view(1).barred == 3


def test_only_the_very_last_card_played_bars():
    assert "3u" in legal(play(monkeys_on(0, 0, 0), "3u", "2u"))


def test_my_last_card_may_equal_the_one_just_played():
    state = replace(monkeys_on(0, 0), hands=((3,), (3,))).play("3u")
    assert legal(state) == {"3u"}
    assert state.seat_view(1).barred is None


def test_a_rounds_last_card_does_not_bar_the_next_rounds_first():
    assert "1u" in legal(round_ends_on(5, 2))


def test_a_card_is_played_once_a_round():
    assert refusal(play(monkeys_on(0, 0), "3u", "2u"), "3u") is Illegal.CARD_NOT_HELD


def test_another_monkeys_ledge_is_jumped_and_is_no_step():
    assert path(monkeys_on(3, 4, 5), "2u") == (6, 7)
    assert path(monkeys_on(6, 4, 5), "2d") == (3, 2)


def test_the_ledge_that_i_leave_is_free_again():
    assert path(monkeys_on(12, 0), "2u") == (13, 12)


def test_the_foot_holds_any_number_and_is_always_a_step():
    assert monkeys_on(2, 0, 0).play("2d").ledges == (0, 0, 0)


def test_a_monkey_turns_at_the_summit():
    assert path(monkeys_on(10, 0), "5u") == (11, 12, 13, 12, 11)
    assert path(monkeys_on(10, 12), "5u") == (11, 13, 11, 10, 9)


def test_if_the_summit_is_taken_it_turns_on_the_highest_free_ledge():
    assert path(monkeys_on(10, 13, 12), "3u") == (11, 10, 9)


@pytest.mark.parametrize("ledges", [(13, 0), (12, 13), (11, 12, 13)])
def test_up_is_no_move_with_no_free_ledge_above(ledges):
    assert refusal(monkeys_on(*ledges), "1u") is Barred.NOTHING_ABOVE


def test_going_down_the_whole_value_must_fit():
    assert refusal(monkeys_on(3, 0), "4d") is Barred.PAST_THE_FOOT
    assert refusal(monkeys_on(3, 2), "3d") is Barred.PAST_THE_FOOT


@pytest.mark.parametrize("foot", ["stop", "bounce"])
def test_down_is_no_move_at_the_foot(foot):
    start = monkeys_on(0, 0, foot=foot)
    assert refusal(start, "1d") is Barred.AT_THE_FOOT
    assert legal(start) == {"1u", "2u", "3u", "4u", "5u"}


def test_played_cards_stay_face_up():
    board = play(monkeys_on(0, 0), "3u", "2u", "1u").public_view()
    assert (board.played(0), board.played(1)) == ((3, 1), (2,))


def test_reaching_the_summit_wins_nothing():
    state = monkeys_on(12, 0).play("1u")
    assert (state.ledges[0], state.scores, state.turn) == (13, (0, 0), 1)


def test_a_round_ends_when_all_cards_are_played():
    state = play(monkeys_on(0, 0), "1u", "2u", "3u", "4u", "5u", "1u", "2d", "3u", "4d")
    assert not state.rounds
    assert [round.last_move for round in state.play("5d").rounds] == [10]


def test_of_two_the_highest_gets_1_banana():
    assert round_ends_on(5, 9).scores == (0, 1)


def test_of_three_or_four_the_highest_gets_2_and_the_second_1():
    assert round_ends_on(5, 9, 2).scores == (1, 2, 0)
    assert round_ends_on(5, 9, 2, 13).scores == (0, 1, 0, 2)


def test_a_monkey_at_the_foot_gets_nothing():
    assert round_ends_on(0, 9, 0).scores == (0, 2, 0)
    assert round_ends_on(0, 0).scores == (0, 0)


def test_a_new_round_starts_from_the_foot_with_full_hands():
    state = round_ends_on(5, 9)
    assert (state.ledges, state.hands) == ((0, 0), (FULL_HAND,) * 2)


def test_the_rounds_winner_opens_and_the_order_of_seats_stays():
    state = round_ends_on(5, 2, 9)
    assert (state.turn, state.play("1u").turn) == (2, 0)


def test_if_all_end_at_the_foot_the_opener_opens_again():
    assert round_ends_on(0, 0, 0, opener=2).turn == 2


def test_two_play_until_3_bananas():
    assert round_ends_on(9, 5, bananas=(1, 2)).turn is not None
    assert round_ends_on(9, 5, bananas=(2, 2)).turn is None


def test_three_or_four_play_until_5_bananas():
    assert round_ends_on(9, 5, 2, bananas=(2, 3, 4)).turn is not None
    assert round_ends_on(9, 5, 2, bananas=(0, 4, 0)).turn is None


def test_an_agreed_number_of_rounds_is_played_whatever_the_bananas():
    assert round_ends_on(9, 5, rounds=1).turn is None
    assert round_ends_on(9, 5, rounds=2, bananas=(7, 0)).turn is not None


def test_most_bananas_is_top_banana():
    assert round_ends_on(9, 5, 2, bananas=(0, 4, 3)).places == (3, 1, 2)


def test_equal_bananas_are_ranked_by_the_higher_monkey():
    end = round_ends_on(5, 9, 2, bananas=(4, 3, 0))
    assert (end.scores, end.places) == ((5, 5, 0), (2, 1, 3))


def test_equal_bananas_at_the_foot_share_a_place():
    assert round_ends_on(9, 0, 0, rounds=1).places == (1, 2, 2)


def test_after_the_last_move_the_monkeys_stay_and_nobody_moves():
    end = round_ends_on(9, 5, rounds=1)
    assert end.ledges == (9, 5)
    assert refusal(end, "1u") is Illegal.GAME_OVER


def test_the_game_pays_the_bananas_of_its_rounds():
    end = round_ends_on(9, 5, bananas=(2, 1))
    assert end.bananas(end.places) == (3, 1)


def test_height_sets_the_summit():
    assert path(monkeys_on(7, 0, height=8), "3u") == (8, 7, 6)


def test_monkeys_that_stay_keep_their_ledges_and_may_open_downward():
    state = round_ends_on(9, 5, monkeys="stay")
    assert state.ledges == (9, 5)
    assert "2d" in legal(state)


def test_with_bounce_a_monkey_turns_at_the_foot():
    assert path(monkeys_on(2, 0, foot="bounce"), "5d") == (1, 0, 1, 2, 3)
    assert path(monkeys_on(2, 1, foot="bounce"), "3d") == (0, 2, 3)


def test_two_moves_that_end_on_one_ledge_are_two_moves():
    state = monkeys_on(4, 8, 7, 6, height=8, foot="bounce")
    assert path(state, "5u")[-1] == path(state, "5d")[-1]
    assert {"5u", "5d"} <= legal(state)


@pytest.mark.parametrize(
    "options",
    [{"height": 7}, {"height": 16}, {"rounds": 0}, {"rounds": 11}, {"rounds": True}, {"foot": ""}],
)
def test_an_option_takes_only_its_values(options):
    with pytest.raises(BadSetup, match="must be one of"):
        TOP_BANANA.start(2, options)


@pytest.mark.parametrize("text", ["", "4", "u", "0u", "6u", "4x", "44u", "4u 2d"])
def test_a_move_is_a_value_and_a_direction(text):
    assert refusal(monkeys_on(6, 0), text) is Illegal.NOT_A_MOVE
