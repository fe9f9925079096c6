"""Each rule of Top oder Flop's deal, opening and turns, on the smallest position that shows it."""

from collections import Counter
from random import Random

import pytest

from bot.games.game import BadSetup, Illegal
from bot.games.top_oder_flop import TOP_ODER_FLOP
from bot.games.top_oder_flop.cards import DECK
from bot.games.top_oder_flop.films import Barred
from tests.games.builders import cards, deck_with, film, investor, legal, play, position, refusal

A, B = 0, 1
CANNOT_OPEN = "A5 A5 up up up up up up"


def dealt(*hands, players=2):
    return TOP_ODER_FLOP.start(players, deck=deck_with(*hands, players=players))


def holding(hand, markers=2, pile="DE4", shares=None, **films):
    """Seat 0 is on turn with these cards, and has a share of D and E unless told otherwise."""
    return position(investor(hand, markers, **shares or {}), investor("DE3", 2), pile=pile, **films)


def last_share(state):
    share = state.players[0].shares[-1]
    return share.card.name, share.film, share.value, share.face_up


def test_the_deck_has_70_cards_in_this_mix():
    pairs = ["AB", "AC", "AD", "AE", "BC", "BD", "BE", "CD", "CE", "DE"]
    assert Counter(map(str, DECK)) == {
        **{f"{pair}{value}": 1 for pair in pairs for value in (1, 2, 3, 4)},
        **{f"{letter}5": 2 for letter in "ABCDE"},
        **{"up": 7, "down": 7, "any": 6},
    }


@pytest.mark.parametrize(
    ("deck", "complaint"),
    [
        ((), "missing or empty"),
        (deck_with()[:-1], "lacks any"),
        ((*deck_with(), "up"), "too many of up"),
        (("A5", *deck_with()[1:]), "lacks AB1; it has too many of A5"),
        (("BA1", *deck_with()[1:]), "'BA1', which is no card"),
    ],
)
def test_a_deck_that_is_not_the_70_cards_is_refused(deck, complaint):
    with pytest.raises(BadSetup, match=complaint):
        TOP_ODER_FLOP.start(2, deck=deck)


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with pytest.raises(BadSetup, match="2 to 5 players"):
        dealt(players=players)


def test_each_seat_holds_the_next_eight_cards_and_the_rest_is_the_pile():
    state = TOP_ODER_FLOP.start(2, deck=deck_with())
    assert [player.cards for player in state.players] == [DECK[:8], DECK[8:16]]
    assert state.pile == DECK[16:]


@pytest.mark.parametrize(("players", "markers"), [(2, 2), (3, 2), (4, 1), (5, 1)])
def test_two_or_three_players_have_2_markers_and_more_have_1(players, markers):
    assert {player.markers for player in dealt(players=players).players} == {markers}


@pytest.mark.parametrize("hand", [CANNOT_OPEN, "AB1 up up up up up up up"])
def test_a_deal_that_cannot_open_is_refused(hand):
    with pytest.raises(BadSetup, match="seat 1 cannot open"):
        dealt("", hand)


def test_a_deal_that_cannot_open_is_shuffled_again():
    good = deck_with("AB1", "CD1")
    deals = iter([deck_with("", CANNOT_OPEN), good])

    class Rigged(Random):
        def sample(self, population, k):
            return cards(" ".join(next(deals)))

    assert TOP_ODER_FLOP.shuffle(2, Rigged()) == good


def test_the_opening_goes_twice_around_face_up_and_nobody_draws():
    start = dealt("A5 B5", "C5 D5")
    state = play(start, "A5 A share", "C5 C share", "B5 B share")
    assert state.public_view().opening
    board = state.play("D5 D share").public_view()
    assert (board.opening, board.turn, board.pile) == (False, 0, len(start.pile))
    assert [(len(each.face_up), each.cards) for each in board.investors] == [(2, 6), (2, 6)]


@pytest.mark.parametrize("move", ["A5 A top", "up A +3", "up A top 1", "stop A top"])
def test_an_opening_move_is_an_influence_card_as_a_share(move):
    assert refusal(dealt("A5 up"), move) is Barred.OPENING_NEEDS_SHARE


def test_the_two_opening_cards_are_for_different_films():
    state = play(dealt("A5 AB1", "C5"), "A5 A share", "C5 C share")
    assert refusal(state, "AB1 A share") is Barred.OPENING_SAME_FILM
    assert "AB1 B share" in legal(state)


def test_a_first_card_must_leave_a_legal_second():
    state = dealt("A5 AB1 up up up up up up")
    assert refusal(state, "AB1 A share") is Barred.OPENING_NO_SECOND
    assert legal(state) == {"A5 A share", "AB1 B share"}


@pytest.mark.parametrize("move", ["AB2 A share", "AB2 A top", "up D +3"])
def test_only_a_held_card_is_played(move):
    assert refusal(holding("AB3"), move) is Illegal.CARD_NOT_HELD


@pytest.mark.parametrize("move", ["AB3 C share", "AB3 C top"])
def test_an_influence_card_serves_only_a_film_that_it_shows(move):
    assert refusal(holding("AB3"), move) is Barred.WRONG_FILM


def test_my_first_share_of_a_film_lies_face_up_and_later_ones_face_down():
    state = holding("AB3", shares={"A": 1})
    assert last_share(state.play("AB3 B share")) == ("AB3", B, 3, True)
    assert last_share(state.play("AB3 A share")) == ("AB3", A, 3, False)


@pytest.mark.parametrize("move", ["AB3 A share", "up A +3"])
def test_a_finished_film_still_takes_shares(move):
    state = holding("AB3 up", shares={"A": 1}, A=film("stop", "stop"))
    assert state.play(move).players[0].share_of(A) == 4


def test_an_influence_card_joins_the_side_named():
    assert holding("AB3").play("AB3 B top").films[B] == film(top="AB3")
    assert holding("AB3").play("AB3 B flop").films[B] == film(flop="AB3")


@pytest.mark.parametrize("move", ["AB1 A top", "AB2 A top"])
def test_on_a_full_side_a_card_must_be_higher_than_the_lowest(move):
    assert refusal(holding("AB1 AB2", A=film("AC4 AC2 A5")), move) is Barred.TOO_LOW


def test_the_replaced_card_joins_my_shares_face_up():
    state = holding("AB3", shares={"A": 1}, A=film("AC4 AC2 A5")).play("AB3 A top")
    assert state.films[A] == film("AC4 A5 AB3")
    assert last_share(state) == ("AC2", A, 2, True)


@pytest.mark.parametrize(
    ("move", "value"), [("up A +3", 3), ("down A -3", -3), ("any A +3", 3), ("any A -3", -3)]
)
def test_a_change_card_is_a_face_down_share_of_3(move, value):
    state = holding("up down any", shares={"A": 1}).play(move)
    assert last_share(state) == (move.split()[0], A, value, False)


def test_a_change_card_is_a_share_only_of_a_film_that_i_have_a_card_for():
    assert refusal(holding("up"), "up A +3") is Barred.NO_SHARE_YET


@pytest.mark.parametrize("share", [0, -2])
def test_it_does_not_matter_what_those_cards_add_up_to(share):
    assert "up A +3" in legal(holding("up", shares={"A": share}))


@pytest.mark.parametrize("move", ["up D -3", "down D +3", "up A flop 1", "down A top 2"])
def test_up_and_down_work_one_way(move):
    assert refusal(holding("up down", A=film("AB1", "AB2")), move) is Barred.WRONG_WAY


@pytest.mark.parametrize(
    ("move", "after"),
    [
        ("up A top 2", film(top="AB1 AB2")),
        ("any A top 2", film(top="AB1 AB2")),
        ("down A flop 1", film(flop="AB2 AB1")),
        ("any A flop 1", film(flop="AB2 AB1")),
    ],
)
def test_a_change_card_moves_a_card_to_the_side_named(move, after):
    assert holding("up down any", A=film("AB1", "AB2")).play(move).films[A] == after


def test_a_change_needs_a_card_of_that_value_on_the_other_side():
    assert refusal(holding("up", A=film("AB1", "AB2")), "up A top 1") is Barred.NOTHING_TO_MOVE


def test_a_change_needs_room_on_the_side_named():
    assert refusal(holding("up", A=film("AB1 AB2 AB3", "A5")), "up A top 5") is Barred.SIDE_FULL


def test_a_change_card_on_a_film_leaves_the_game():
    before = holding("up", pile="", A=film(flop="AB2"))
    after = before.play("up A top 2")
    assert after.players[0] == before.players[0]._replace(cards=())
    assert not after.pile


@pytest.mark.parametrize("side", ["", "AB1", "AB1 AB2 AB3"])
@pytest.mark.parametrize("marker", ["double", "stop"])
def test_a_marker_doubles_or_stops_any_side_empty_or_full(marker, side):
    state = holding("", A=film(side)).play(f"{marker} A top")
    assert (state.films[A], state.players[0].markers) == (film(f"{side} {marker}"), 1)


@pytest.mark.parametrize("marker", ["double", "stop"])
def test_a_side_takes_one_marker(marker):
    state = holding("", A=film(marker))
    assert refusal(state, "double A top") is refusal(state, "stop A top") is Barred.MARKED
    assert "stop A flop" in legal(state)


def test_markers_run_out():
    assert refusal(holding("AB1", markers=0), "stop A top") is Barred.NO_MARKER


def test_a_doubled_side_counts_twice_later_cards_too():
    assert holding("AB3", A=film("AB1 double", "A5")).play("AB3 A top").films[A].value == 3


@pytest.mark.parametrize("move", ["AB3 A top", "any A top 2", "any A flop 1"])
def test_no_card_joins_a_stopped_side_and_none_leaves_it(move):
    state = holding("AB3 any", A=film("AB1 stop", "AB2"))
    assert refusal(state, move) is Barred.STOPPED
    assert "AB3 A flop" in legal(state)


@pytest.mark.parametrize(
    ("top", "flop", "finished"),
    [
        ("AB1 AB2 AB3", "AC1 AC2 AC3", True),
        ("AB1 AB2 AB3", "stop", True),
        ("stop", "stop", True),
        ("AB1 AB2 AB3", "AC1 AC2 double", False),
        ("", "stop", False),
    ],
)
def test_a_film_is_finished_once_each_side_is_full_or_stopped(top, flop, finished):
    assert film(top, flop).finished is finished


@pytest.mark.parametrize("move", ["A5 A top", "any A flop 1", "double A top"])
def test_a_finished_film_takes_no_card_change_or_marker(move):
    state = holding("A5 any", A=film("AB1 AB2 AB3", "AC1 AC2 AC3"))
    assert refusal(state, move) is Barred.FINISHED


@pytest.mark.parametrize("move", ["AB3 A top", "up A top 2", "stop A top"])
def test_a_move_on_a_film_draws_from_the_front_of_the_pile(move):
    state = holding("AB3 up", pile="C5 D5", A=film(flop="AB2")).play(move)
    assert (state.players[0].cards[-1:], state.pile) == (cards("C5"), cards("D5"))


@pytest.mark.parametrize("move", ["AB3 A share", "up D +3"])
def test_a_share_draws_nothing(move):
    state = holding("AB3 up", pile="C5").play(move)
    assert (len(state.players[0].cards), state.pile) == (1, cards("C5"))


def test_with_the_pile_empty_play_goes_on_without_drawing():
    state = holding("AB3 up", pile="").play("AB3 A top")
    assert (state.players[0].cards, state.turn, state.log[-1].drew) == (cards("up"), 1, False)


@pytest.mark.parametrize(
    "text",
    ["", "AB3", "AB3 F top", "AB5 A top", "AB3 A +3", "AB3 A top 3", "up A share", "up A top"],
)
def test_other_text_is_no_move(text):
    assert refusal(holding("AB3 up"), text) is Illegal.NOT_A_MOVE
