"""What the computers say in Top oder Flop, and what they make of what they hear."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks import farming
from bot.computer import Level, choose, speak
from bot.computer.top_oder_flop.dealer import Dealer
from bot.computer.top_oder_flop.engine import action_of
from bot.games.top_oder_flop.sayings import Deed, Promise
from bot.games.top_oder_flop.talk import keeps
from tests.games.builders import film, investor, position, random_game, twin

GAME = "top-oder-flop"
every_level = pytest.mark.parametrize("level", Level)
pytestmark = pytest.mark.usefixtures("brief_thought")


def answer(state, offer, level, seed=0):
    """Seat 1's, to seat 0."""
    return speak(GAME, state.say(0, offer).seat_view(1), level, seed)


def duel():
    """Seat 1 owns the hit A, and has the cards to lift it or to ruin it."""
    state = position(
        investor("BC1 BC2 CD1 CD2", B=4, C=1),
        investor("A5 AD4 DE1", A=9, D=1),
        pile="CE1 CE2 BE1 BE2",
        A=film("AE4 double", "AB1"),
    )
    return replace(state, log=random_game(GAME, 2, moves=4).replay().log)  # an opening


def test_the_engine_knows_what_keeps_a_promise():
    promises = [Promise(deed, number) for deed in Deed for number in range(5)]
    for state in list(random_game(GAME, 3, seed=2).states())[6:-1:3]:
        hand = state.seat_view(state.turn)
        table = Dealer(hand).deal(Random(0))
        for move in hand.legal_moves:
            kept = [keeps(hand.public, move, each) for each in promises]
            assert [table.keeps(action_of(move), each) for each in promises] == kept


@pytest.mark.parametrize("seed", range(5))
def test_easy_takes_a_bad_deal_and_keeps_its_word(seed):
    offer = "offer 1 sink A spare E"
    assert answer(duel(), offer, Level.EASY, seed) == "accept 0"
    state = duel().say(0, offer).say(1, "accept 0").play("BC1 B top")
    assert state.play(choose(GAME, state.seat_view(1), Level.EASY, seed)).stamps == ("kept", "kept")


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_the_others_weigh_an_offer(level):
    assert answer(duel(), "offer 1 sink A spare E", level) == "decline 0"
    assert answer(duel(), "offer 1 spare A spare A", level) == "accept 0"


@every_level
def test_nobody_promises_what_its_hand_cannot_do(level):
    assert answer(duel(), "offer 1 back B sink B", level) == "decline 0"


@every_level
def test_a_broken_promise_is_remembered(level):
    def answered(promise):
        state = duel().say(0, promise).play("BC1 B top").play("DE1 E top")
        return answer(state, "offer 1 spare B spare B", level)

    assert (answered("promise back B"), answered("promise sink B")) == ("accept 0", "decline 0")


def test_hard_breaks_a_promise_that_would_cost_it_the_game():
    state = duel().say(1, "promise sink A").play("BC1 B top")
    assert state.play(choose(GAME, state.seat_view(1), Level.HARD, 0)).stamps == ("broken",)


def test_a_claim_moves_easy_and_never_hard():
    def moves(state, level):
        return [choose(GAME, state.seat_view(1), level, seed) for seed in range(4)]

    quiet = duel().play("BC1 B top")
    told = quiet.say(0, "claim A >= 20").say(0, "promise sink A")
    assert moves(told, Level.EASY) != moves(quiet, Level.EASY)
    assert moves(told, Level.HARD) == moves(quiet, Level.HARD)


def test_a_claim_of_hard_tells_nothing_of_its_cards():
    compared = 0
    for moves in range(12, 30):
        record = random_game(GAME, 2, seed=1, moves=moves)
        one, other = record.replay(), twin(record, viewer=None).replay()
        seat = one.log[-1].seat
        said = [speak(GAME, each.seat_view(seat), Level.HARD, moves) for each in (one, other)]
        assert said[0] == said[1]
        compared += said[0] is not None
    assert compared


@every_level
def test_computers_speak_seldom_and_sometimes_bluff(level):
    """Three of them, and one person who never speaks."""
    games, heard = 10, Counter()
    for seed in range(games):
        state = random_game(GAME, 4, seed, moves=0).replay()
        while (seat := state.turn) is not None:
            luck = 1000 * seed + len(state.log)
            state = state.play(choose(GAME, state.seat_view(seat), Level.NORMAL, luck))
            if seat and (words := speak(GAME, state.seat_view(seat), level, luck, people=[0])):
                assert words.startswith(("claim", "offer 0"))
                state = state.say(seat, words)
        assert len(state.talk) <= len(state.log) / 5
        heard.update(state.stamps)
    assert heard["true"] and heard["bluff"] and heard["lapsed"]  # the last are its offers
    assert heard.total() >= games


@pytest.mark.slow
def test_whatever_is_offered_hard_enters_few_deals():
    for talker in farming.TALKERS.values():
        outcome = farming.Sitting(2, "test", 0).play(talker)
        assert outcome.deals < outcome.offers / 3
