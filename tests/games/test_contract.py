"""What holds for every game, at every table size and under every option."""

import json
from collections import Counter
from copy import deepcopy
from itertools import pairwise, product
from random import Random

import pytest

from bot.games import GAMES
from bot.games.game import BadSetup
from bot.games.record import BadMove, Record, summary
from bot.games.top_oder_flop.cards import DECK
from bot.games.top_oder_flop.moves import Change
from tests.games.builders import legal, random_game, refusal


def setups():
    """Each value of each option by itself, and all options changed at once."""
    for game in GAMES.values():
        singly = [{option.name: value} for option in game.options for value in option.others]
        together = {option.name: option.others[0] for option in game.options}
        choices = [{}, *singly, *([together] if together not in singly else [])]
        for players, options in product(game.seats, choices):
            words = [game.name, players, *(f"{name}={value}" for name, value in options.items())]
            yield pytest.param((game.name, players, options), id="-".join(map(str, words)))


def spell(*words):
    return [" ".join(each) for each in product(*words)]


CHANGE_CARDS, SIDES = ("up", "down", "any"), ("top", "flop")
INFLUENCE_CARDS = sorted({card.name for card in DECK} - set(CHANGE_CARDS))
EVERY_MOVE = {
    "top-banana": [f"{card}{way}" for card in range(1, 6) for way in "ud"],
    "top-oder-flop": [
        *spell(INFLUENCE_CARDS, "ABCDE", ("share", *SIDES)),
        *spell(CHANGE_CARDS, "ABCDE", ("+3", "-3")),
        *spell(CHANGE_CARDS, "ABCDE", SIDES, "12345"),
        *spell(("double", "stop"), "ABCDE", SIDES),
    ],
}


def top_banana_has_its_cards(state):
    board = state.public_view()
    return all(
        sorted((*hand, *board.played(seat))) == [1, 2, 3, 4, 5]
        for seat, hand in enumerate(state.hands)
    )


def top_oder_flop_has_its_cards(state):
    sides = [side for film in state.films for side in film]
    cards = [
        *state.pile,
        *(card for holder in (*state.players, *sides) for card in holder.cards),
        *(share.card for player in state.players for share in player.shares),
        *(seen.move.card for seen in state.log if isinstance(seen.move, Change)),
    ]
    markers = sum(each.markers for each in state.players) + sum(bool(each.marker) for each in sides)
    return (
        Counter(cards) == Counter(DECK) and markers == {2: 4, 3: 6, 4: 4, 5: 5}[len(state.players)]
    )


HAS_ITS_CARDS = {
    "top-banana": top_banana_has_its_cards,
    "top-oder-flop": top_oder_flop_has_its_cards,
}


@pytest.fixture(scope="module", params=list(setups()))
def record(request):
    name, players, options = request.param
    return random_game(name, players, seed=Random(repr(request.param)).getrandbits(32), **options)


@pytest.fixture(scope="module")
def states(record):
    return list(record.states())


@pytest.fixture(scope="module")
def some_states(states):
    """The first, the last, and a few between, for checks that are too dear for all."""
    return [*states[: -1 : len(states) // 6], states[-1]]


def test_the_game_ends_with_places_scores_and_bananas(record, states):
    end = states[-1]
    assert end.turn is None and not end.legal_moves()
    assert len(end.places) == len(end.scores) == record.players
    assert all(place == 1 + sum(other < place for other in end.places) for place in end.places)
    assert end.rounds[-1].last_move == len(record.moves)
    by_seat = zip(*(round.bananas for round in end.rounds), strict=True)
    assert end.bananas(end.places) == tuple(map(sum, by_seat))


def test_until_then_the_player_on_turn_has_a_move(record, states):
    for state in states[:-1]:
        assert state.turn in range(record.players) and state.places is None
        assert len(state.legal_moves()) == len(legal(state)) > 0


def test_every_card_is_accounted_for(record, states):
    assert all(map(HAS_ITS_CARDS[record.name], states))


def test_exactly_the_legal_moves_are_accepted_and_trying_changes_nothing(record, some_states):
    for state in some_states:
        before = deepcopy(state)
        tried = ["", "nonsense", *EVERY_MOVE[record.name]]
        assert {move for move in tried if not refusal(state, move)} == legal(state)
        assert state == before


def test_the_past_stays_as_it_was(states):
    for before, after in pairwise(states):
        assert after.public_view().log[:-1] == before.public_view().log
        assert after.rounds[: len(before.rounds)] == before.rounds


def test_only_the_seat_on_turn_is_offered_moves(record, some_states):
    for state, seat in product(some_states, range(record.players)):
        view = state.seat_view(seat)
        assert (view.seat, view.public, view.public.turn) == (seat, state.public_view(), state.turn)
        assert set(map(str, view.legal_moves)) == (legal(state) if seat == state.turn else set())


def test_a_record_replays_to_the_same_state_through_json(record, states):
    read = Record.from_json(json.loads(json.dumps(record.to_json() | {"names": ["ann"]})))
    assert read == record and read.replay() == states[-1]
    line = summary(record, states[-1])
    assert json.loads(json.dumps(line)) == line


@pytest.mark.parametrize("name", GAMES)
def test_notation_round_trips_however_it_is_typed(name):
    for move in EVERY_MOVE[name]:
        assert GAMES[name].notation(move) == GAMES[name].notation(f" {move.swapcase()} ") == move


@pytest.mark.parametrize("name", GAMES)
def test_a_bad_move_in_a_record_is_named(name):
    data = random_game(name, 2, moves=3).to_json()
    with pytest.raises(BadMove) as caught:
        Record.from_json(data | {"moves": [*data["moves"], "pass"]}).replay()
    assert (caught.value.number, caught.value.move) == (4, "pass")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"options": {"colour": 1}}, "unknown option"),
        ({"format": 2}, "reads format 1"),
        ({"game": "chess"}, "unknown game"),
        ({"players": "2"}, "whole number"),
        ({"moves": [4]}, "must be text"),
    ],
)
def test_a_bad_record_is_refused_with_the_reason(name, change, complaint):
    with pytest.raises(BadSetup, match=complaint):
        Record.from_json(random_game(name, 2, moves=0).to_json() | change)
