from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from bot.events.scoring import Standing, shown, standings


def table(*ids):
    return {id: place for place, id in enumerate(ids, 1)}


def points(games, sat_out=(), entrants=None):
    everyone = entrants or {id for game in games for places in game for id in places}
    return {line.id: line.points for line in standings(games, sat_out, everyone)}


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ((1, 2), [24, 0]),
        ((1, 2, 3), [24, 12, 0]),
        ((1, 2, 3, 4), [24, 16, 8, 0]),
        ((1, 2, 3, 4, 5), [24, 18, 12, 6, 0]),
        ((1, 1, 3, 4), [20, 20, 8, 0]),
        ((1, 1, 2, 3), [20, 20, 8, 0]),
        ((1, 2, 2), [24, 6, 6]),
        ((1,), [12]),
    ],
)
def test_points_go_by_place_and_ties_share_them(places, expected):
    assert points([[dict(enumerate(places))]]) == dict(enumerate(expected))


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_every_table_pays_whole_points_and_twelve_a_head(size):
    for places in product(range(1, 4), repeat=size):
        paid = points([[dict(enumerate(places))]]).values()
        assert sum(paid) == 12 * size
        assert all(each.denominator == 1 for each in paid)


def test_sitting_out_is_worth_ones_own_average_and_half_a_win_until_there_is_one():
    games, sat_out = [[table(1, 2)], [table(3, 2)], [table(1, 3)]], [[3], [1], [2]]
    assert points(games[:1], sat_out[:1], [1, 2, 3]) == {1: 24, 2: 0, 3: 12}
    assert points(games, sat_out) == {1: 72, 2: 0, 3: 36}


def test_stronger_opponents_break_a_tie():
    games = [[table(1, 2), table(3, 4)], [table(1, 3), table(2, 5)], [table(5, 4)]]
    assert standings(games, [], range(1, 6)) == [
        Standing(1, 1, 48, 12, 2, 2),
        Standing(2, 2, 24, 18, 2, 1),
        Standing(3, 3, 24, 12, 2, 1),
        Standing(5, 4, 24, 6, 2, 1),
        Standing(4, 5, 0, 12, 2, 0),
    ]


def test_wins_break_a_tie_that_opponents_do_not():
    lines = standings([[table(1, 2, 3)], [table(3, 2, 1)]], [], [1, 2, 3])
    assert [(line.id, line.rank, line.points) for line in lines] == [
        (1, 1, 24),
        (3, 1, 24),
        (2, 3, 24),
    ]


def test_someone_excluded_has_no_line_and_changes_nobodys_points():
    games = [[table(9, 1, 2)]]
    assert standings(games, [[8]], [1, 2]) == [
        replace(line, rank=line.rank - 1) for line in standings(games, [], [1, 2, 9])[1:]
    ]


def test_before_any_game_all_are_level():
    assert standings([], [], [2, 1]) == [Standing(id, 1, 0, 0, 0, 0) for id in (1, 2)]


@pytest.mark.parametrize("seed", range(10))
def test_neither_ids_nor_the_order_of_signing_up_count(seed):
    random = Random(seed)
    orders = [random.sample(range(8), 8) for _ in range(2)]
    games = [[{id: random.randint(1, 2) for id in t} for t in (o[:4], o[4:7])] for o in orders]
    sat_out = [order[7:] for order in orders]
    new = random.sample(range(100), 8)
    renamed = standings(
        [[{new[id]: place for id, place in t.items()} for t in game[::-1]] for game in games],
        [[new[id] for id in ids] for ids in sat_out],
        random.sample(new, 8),
    )
    lines = standings(games, sat_out, range(8))
    assert set(renamed) == {replace(line, id=new[line.id]) for line in lines}


def test_points_are_shown_as_the_nearest_whole_number():
    assert [shown(Fraction(sixths, 6)) for sixths in (0, 2, 3, 15, 144)] == [0, 0, 1, 3, 24]
