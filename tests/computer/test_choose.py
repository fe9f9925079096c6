"""What holds for every game and level."""

import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from bot.computer import COMPUTERS, Level, choose, hint
from bot.games import GAMES
from tests.computer.games import BANANA, FILMS, record_of, view_after, view_of

pytestmark = pytest.mark.usefixtures("brief_thought")


def test_every_game_has_a_computer():
    assert COMPUTERS.keys() == GAMES.keys()


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        (BANANA, 2, {"rounds": 2, "height": 15, "monkeys": "stay"}),
        (BANANA, 3, {"foot": "bounce"}),
        (BANANA, 4, {"height": 8, "monkeys": "stay"}),
        (FILMS, 2, {"unplayed": 2}),
        (FILMS, 3, {}),
        (FILMS, 5, {"unplayed": 1}),
    ],
)
def test_the_levels_play_a_whole_game_by_the_rules(game, players, options):
    levels = [Level.HARD, Level.NORMAL, Level.EASY, Level.NORMAL, Level.EASY]
    assert record_of(game, players, 1, levels=levels, **options).replay().turn is None


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_that_is_not_on_turn_gets_no_move(game):
    view = record_of(game, 2, 0, moves=0).replay().seat_view(1)
    with pytest.raises(ValueError, match="seat 1 is not on turn"):
        choose(game, view, Level.NORMAL, 0)
    with pytest.raises(ValueError, match="seat 1 is not on turn"):
        hint(game, view, 0)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", Level)
def test_the_seed_varies_the_play(game, level):
    views = [view_after(game, 3, moves) for moves in range(7)]
    assert any(len({choose(game, view, level, seed) for seed in range(4)}) > 1 for view in views)


REPLAY = """
import itertools, sys
from bot.computer import Level, choose
from bot.computer.top_oder_flop import levels
from tests.computer.games import BANANA, FILMS, view_after

levels.HARD = levels.HARD._replace(moves=300)
asked = list(itertools.product((BANANA, FILMS), (8, 13, 28), Level))
print(sorted(
    (game, moves, level, choose(game, view_after(game, 3, moves), level, 7))
    for game, moves, level in asked[:: int(sys.argv[1])]
))
"""


@pytest.mark.processes
def test_a_seed_repeats_its_move_whatever_the_hash_seed_and_what_was_thought_before(pytestconfig):
    forwards, backwards = (
        subprocess.check_output(
            [sys.executable, "-c", REPLAY, order],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            cwd=pytestconfig.rootpath,
        )
        for order, hash_seed in (("1", "1"), ("-1", "2"))
    )
    assert forwards == backwards


def with_other_secrets(state, random):
    """The same game to the seat on turn, with the pile, hands and face-down cards dealt anew."""
    hidden = list(state.pile)
    rivals = [seat for seat in range(len(state.players)) if seat != state.turn]
    hidden += [card for seat in rivals for card in state.players[seat].cards]
    random.shuffle(hidden)

    def swapped(share):
        fitting = [card for card in hidden if share.film in card.films]
        if share.face_up or not fitting:
            return share
        hidden[hidden.index(fitting[0])] = share.card
        return share._replace(card=fitting[0], value=fitting[0].value)

    players = list(state.players)
    for seat in rivals:
        shares = tuple(map(swapped, players[seat].shares))
        cards = tuple(hidden.pop() for _ in players[seat].cards)
        players[seat] = players[seat]._replace(cards=cards, shares=shares)
    return replace(state, players=tuple(players), pile=tuple(hidden))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [2, 4])
def test_what_a_seat_cannot_see_never_changes_its_move(level, players):
    shares_differed = False
    for seed, state in enumerate(list(record_of(FILMS, players, 3).states())[:-1:5]):
        other = with_other_secrets(state, Random(seed))
        assert other.players != state.players
        shares_differed |= [p.shares for p in other.players] != [p.shares for p in state.players]
        moves = {choose(FILMS, view_of(each), level, seed) for each in (state, other)}
        assert len(moves) == 1
    assert shares_differed


@pytest.mark.parametrize(("game", "games"), [(BANANA, 10), (FILMS, 20)])
def test_normal_beats_easy(game, games):
    won = 0
    for seed in range(games):
        levels = [Level.EASY, Level.EASY]
        levels[seed % 2] = Level.NORMAL
        won += record_of(game, 2, seed, levels=levels).replay().places[seed % 2] == 1
    assert won >= 0.8 * games
