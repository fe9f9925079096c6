from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.strength.rollout import random_action
from bot.computer import Level, choose
from bot.computer.top_oder_flop.dealer import Dealer
from bot.computer.top_oder_flop.engine import action_of
from bot.games.top_oder_flop.cards import DECK, card_named
from bot.games.top_oder_flop.films import Film, Side
from bot.games.top_oder_flop.legal import Player
from bot.games.top_oder_flop.moves import Mark, Marker, parse_move
from bot.games.top_oder_flop.rules import TopOderFlop
from bot.games.top_oder_flop.views import FaceDown, Seen, Share
from tests.computer.games import FILMS, record_of, view_after, view_of

pytestmark = pytest.mark.usefixtures("brief_thought")
SEARCHING = [Level.NORMAL, Level.HARD]


def cards(names):
    return tuple(map(card_named, names.split()))


def player(hand, shares):
    """Each share is a card for the first of its films."""
    laid = tuple(Share(card, card.films[0], card.value, face_up=True) for card in cards(shares))
    return Player(cards(hand), markers=0, shares=laid)


def table(me, rival, film_a):
    """Seat 0 is on turn, after the opening. Only film A has cards."""
    opening = Seen(0, parse_move("A5 A share"), Film(), Film(), None, False, ())
    return TopOderFlop((me, rival), (), films=(film_a, *[Film()] * 4), log=(opening,) * 4)


def moves_chosen(state, level):
    return {choose(FILMS, view_of(state), level, seed) for seed in range(4)}


FLOP = Film(Side(marker=Marker.STOP), Side(cards("A5 AB4 AC4"), Marker.DOUBLE))
HIT = Film(FLOP.flop, FLOP.top)


@pytest.mark.parametrize("level", SEARCHING)
def test_it_gets_out_of_a_flop(level):
    state = table(player("down DE1", "AB3 BC1"), player("DE2", "CD1 DE3"), FLOP)
    assert moves_chosen(state, level) == {"down A -3"}


@pytest.mark.parametrize("level", SEARCHING)
def test_it_takes_over_a_finished_hit(level):
    state = table(player("AD4 AE1", "BC1 CD2"), player("DE2", "AB3 DE3"), HIT)
    assert moves_chosen(state, level) == {"AD4 A share"}


def test_hard_ends_the_game_with_a_move_that_wins_it():
    checked = 0
    for seed in range(12):
        *_, state, _ = record_of(FILMS, 2, seed, levels=[Level.NORMAL] * 2).states()
        scores = [state.play(move).scores for move in state.legal_moves()]
        leads = [score[state.turn] - score[1 - state.turn] for score in scores if score]
        if max(leads) > 10:
            checked += 1
            for move in moves_chosen(state, Level.HARD):
                assert (state.play(move).places or (1, 1))[state.turn] == 1
    assert checked


def test_hard_uses_both_markers_and_lays_cards_face_down():
    played = [
        seen.move
        for seed in range(2)
        for seen in record_of(FILMS, 2, seed, levels=[Level.HARD] * 2).replay().log
    ]
    assert {move.marker for move in played if isinstance(move, Mark)} == set(Marker)
    assert any(isinstance(move, FaceDown) for move in played)


def test_a_bluff_works_in_the_search_since_rivals_see_only_the_back_of_a_card():
    view = view_of(table(player("AD1 A5 DE1", "AB3 BC1"), player("DE2", "CD1 DE3"), Film()))
    small, large = (Dealer(view).deal(Random(0)) for _ in range(2))
    small.play(action_of(parse_move("AD1 A share")))
    large.play(action_of(parse_move("A5 A share")))
    assert small.shown == large.shown
    assert (small.shares[0][0], large.shares[0][0]) == (4, 8)


def test_a_deal_is_found_when_only_one_fits():
    view = view_of(table(player("DE1", "AB3 BC1"), player("", "CD1 DE3"), Film()))
    spare = cards("AB1 AC2")
    laid = [Seen(1, FaceDown(film), Film(), Film(), None, False, ()) for film in (0, 1)]
    seen = [share.card for investor in view.public.investors for share in investor.face_up]
    everything_else = tuple((Counter(DECK) - Counter([*spare, *seen])).elements())
    board = replace(view.public, log=(*view.public.log, *laid))
    dealer = Dealer(replace(view, cards=everything_else, public=board))
    for seed in range(20):
        shares = dealer.deal(Random(seed)).shares
        assert (shares[0][1], shares[1][1]) == (2, 1)


def test_the_peers_random_moves_are_legal_and_equally_likely():
    random = Random(0)
    for moves in (2, 12, 30, 45):
        deal = Dealer(view_after(FILMS, 4, moves)).deal(random)
        legal = deal.actions()
        drawn = Counter(random_action(deal, random) for _ in range(200 * len(legal)))
        assert drawn.keys() == set(legal)
        assert all(140 < times < 260 for times in drawn.values())
