"""The engines that the searches run on agree with the rules."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from bot.computer.top_banana.race import Race
from bot.computer.top_oder_flop.dealer import Dealer, known_table
from bot.computer.top_oder_flop.engine import CARD_NUMBER, OVER, action_of
from bot.computer.top_oder_flop.instinct import Instinct
from bot.games import TOP_BANANA, TOP_ODER_FLOP
from bot.games.top_oder_flop.moves import Invest, Mark


def true_table(state):
    table = known_table(state.seat_view(state.turn))
    table.hands = [[CARD_NUMBER[card] for card in player.cards] for player in state.players]
    table.pile = [CARD_NUMBER[card] for card in reversed(state.pile)]
    table.shares = [[player.share_of(film) for player in state.players] for film in range(5)]
    return table


def random_game(players, seed):
    """Each state with its move. Games differ in what they shun, so as to reach every ending."""
    random = Random(seed)
    shunned = [(), Invest, Mark, (Invest, Mark)][seed % 4]
    state = TOP_ODER_FLOP.start(
        players, {"unplayed": seed % 3}, TOP_ODER_FLOP.shuffle(players, random)
    )
    while state.turn is not None:
        legal = state.legal_moves()
        move = random.choice([each for each in legal if not isinstance(each, shunned)] or legal)
        yield state, move
        state = state.play(move)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_film_engine_follows_the_rules_through_random_games(players):
    instinct = Instinct(players)
    for seed in range(12):
        table = None
        for state, move in random_game(players, seed):
            table = table or true_table(state)
            assert table == true_table(state)
            legal = sorted(action_of(each) for each in state.legal_moves())
            assert sorted(table.actions()) == legal
            assert sorted(action for _, action in instinct.gains(table)) == legal
            table.play(action_of(move))
        assert table.turn == OVER
        assert tuple(table.scores()) == state.play(move).scores


@pytest.mark.parametrize("players", [2, 5])
def test_a_deal_agrees_with_what_the_seat_knows(players):
    for seed in range(4):
        for state, _ in random_game(players, seed):
            seat, truth = state.turn, true_table(state)
            deal = Dealer(state.seat_view(seat)).deal(Random(seed))
            assert sorted(deal.hands[seat]) == sorted(truth.hands[seat])
            assert [film[seat] for film in deal.shares] == [film[seat] for film in truth.shares]
            assert list(map(len, deal.hands)) == list(map(len, truth.hands))
            assert len(deal.pile) == len(truth.pile)
            face_down = [
                CARD_NUMBER[share.card]
                for rival in state.players[:seat] + state.players[seat + 1 :]
                for share in rival.shares
                if not share.face_up
            ]
            dealt = Counter(sum(deal.hands, deal.pile))
            assert dealt <= Counter(sum(truth.hands, truth.pile + face_down))


def test_every_rival_can_open_with_the_hand_that_a_deal_gives_them():
    state, _ = next(random_game(5, 0))
    dealer, random = Dealer(state.seat_view(0)), Random(0)
    for _ in range(1000):
        deal = dealer.deal(random)
        for deal.turn in range(1, 5):
            assert deal.actions()


@pytest.mark.parametrize(
    ("players", "monkeys", "foot"), list(product([2, 3, 4], ["reset", "stay"], ["stop", "bounce"]))
)
def test_the_mountain_engine_follows_the_rules_through_random_games(players, monkeys, foot):
    for height in range(8, 16):
        random = Random(height)
        options = {"height": height, "monkeys": monkeys, "foot": foot, "rounds": 3}
        state = TOP_BANANA.start(players, options)
        while state.turn is not None:
            race = Race(state.seat_view(state.turn))
            assert set(race.next_positions(race.start)) == set(race.choices.values())
            move, mover = random.choice(state.legal_moves()), state.turn
            state = state.play(move)
            if race.cards_left > 1:
                assert race.choices[move] == Race(state.seat_view(state.turn)).start
            else:
                won = state.rounds[-1].bananas
                assert race.prospects(race.choices[move]) == won[mover + 1 :] + won[: mover + 1]
