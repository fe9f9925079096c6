"""Who knows what in Top oder Flop."""

import pytest

from bot.games.top_oder_flop.views import FaceDown
from tests.games.builders import cards, film, investor, position, random_game, twin

A = 0
VIEWERS = [(players, viewer) for players in range(2, 6) for viewer in (None, *range(players))]


def views(record, viewer):
    """What the viewer is shown at each point of the game, until all is turned up."""
    return [
        state.public_view() if viewer is None else state.seat_view(viewer)
        for state in record.states()
        if state.turn is not None
    ]


@pytest.fixture
def after_a_hidden_share():
    players = investor("any AB1", markers=2, A=2, B=1), investor("C5", markers=1)
    return position(*players, pile="D5 E5", A=film("A5 double")).play("any A -3")


def test_everyone_sees_films_markers_face_up_shares_and_numbers_of_cards(after_a_hidden_share):
    board = after_a_hidden_share.public_view()
    mover = board.investors[0]
    assert (board.films[A], board.pile) == (film("A5 double"), 2)
    assert (mover.cards, mover.markers, mover.face_down) == (1, 2, (1, 0, 0, 0, 0))
    assert [share.value for share in mover.face_up] == [2, 1]


def test_the_log_tells_only_the_film_of_a_face_down_card(after_a_hidden_share):
    assert after_a_hidden_share.public_view().log[-1].move == FaceDown(A)


def test_i_know_my_own_hand_and_face_down_cards(after_a_hidden_share):
    hand = after_a_hidden_share.seat_view(0)
    assert (hand.cards, hand.share_of(A)) == (cards("AB1"), -1)
    assert [str(made.move) for made in hand.made] == ["any A -3"]


def test_shares_are_turned_up_when_the_game_is_over():
    state = position(investor("any", A=2, B=1), investor("C5"))
    assert state.public_view().reveal is None
    assert state.play("any A -3").public_view().reveal.shares[0][-1].value == -3


@pytest.mark.parametrize("moves", [0, 3, 25, 2000])
@pytest.mark.parametrize(("players", "viewer"), VIEWERS)
def test_games_that_differ_only_in_secrets_look_alike(players, viewer, moves):
    record = random_game("top-oder-flop", players, seed=moves + players, moves=moves)
    other = twin(record, viewer)
    assert other != record
    assert views(other, viewer) == views(record, viewer)


def test_a_twin_changes_every_kind_of_secret():
    record = random_game("top-oder-flop", 3, moves=30)
    one, other = record.replay(), twin(record, viewer=0).replay()
    assert one.pile != other.pile
    for seat in (1, 2):
        assert one.seat_view(seat).cards != other.seat_view(seat).cards
        assert one.seat_view(seat).shares != other.seat_view(seat).shares
