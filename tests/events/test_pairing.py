import pickle
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from bot.events.evening.pairing import Entrant, Played, pair
from tests.sweeps import sized

SIZES = (2, 3, 4, 5)


def level(people):
    return [Entrant(id, Fraction()) for id in range(people)]


def scored(ids, random):
    return [Entrant(id, Fraction(random.randrange(40), random.choice((1, 2, 3)))) for id in ids]


def event(people, size, games, seed, *, coming=1.0):
    """Each game's entrants, the games before it, and its seating. Scores are anything at all."""
    random, history = Random(seed), []
    for _ in range(games):
        entrants = scored([id for id in range(people) if random.random() < coming], random)
        game = pair(entrants, history, size, seed, games)
        yield entrants, history, game
        history = [*history, game]


def played(*args):
    return [game for _, _, game in event(*args)]


def meetings(history):
    tables = [sorted(table) for game in history for table in game.tables]
    return Counter(two for table in tables for two in combinations(table, 2))


def check_rules(entrants, history, game, size):
    ids = sorted(entrant.id for entrant in entrants)
    assert sorted([*game.sat_out, *(id for table in game.tables for id in table)]) == ids
    assert len(game.sat_out) == (len(ids) == 1 or (size == 2 and len(ids) % 2 == 1))
    lengths = [len(table) for table in game.tables]
    assert all(2 <= length <= size and max(lengths) - length <= 1 for length in lengths)
    assert (len(lengths) - 1) * size < sum(lengths)

    rests = Counter(id for earlier in history for id in earlier.sat_out)
    assert all(rests[id] == min(rests[other] for other in ids) for id in game.sat_out)
    starts = Counter(table[0] for earlier in history for table in earlier.tables)
    assert all(starts[table[0]] == min(starts[id] for id in table) for table in game.tables)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.sweep
def test_every_field_gets_even_tables(size):
    for people in sized([*range(32), *Random(size).sample(range(32, 200), 8), 200], range(201)):
        check_rules(level(people), [], pair(level(people), [], size, people, 3), size)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("people", "games"), [(3, 9), (6, 9), (11, 5), (23, 5), (60, 3)])
def test_the_rules_hold_while_people_come_and_go(people, games, size):
    for entrants, history, game in event(people, size, games, seed=people, coming=0.8):
        check_rules(entrants, history, game, size)


@pytest.mark.parametrize(("people", "size"), [(199, 2), (200, 3), (198, 4), (200, 5)])
def test_a_large_field_has_no_repeats_and_close_scores(people, size):
    *_, (entrants, history, game) = event(people, size, 3, seed=1)
    check_rules(entrants, history, game, size)
    assert max(meetings([*history, game]).values()) == 1
    points = {entrant.id: entrant.points for entrant in entrants}
    spreads = [max(map(points.get, table)) - min(map(points.get, table)) for table in game.tables]
    assert sum(spreads) / len(spreads) < 2  # of scores from 0 to 39


@pytest.mark.parametrize(("size", "seeds"), [(2, 5), (3, 5), (4, 25)])
@pytest.mark.slow
def test_fourteen_people_never_meet_twice_in_three_games(size, seeds):
    for seed in range(seeds):
        assert max(meetings(played(14, size, 3, seed)).values()) == 1


@pytest.mark.parametrize(("people", "size", "games"), [(6, 2, 5), (7, 2, 7), (16, 4, 5)])
@pytest.mark.slow
def test_a_game_leaves_room_for_the_later_ones(people, size, games):
    for seed in range(6):
        met = meetings(played(people, size, games, seed))
        assert met == Counter(combinations(range(people), 2))


def seatings(ids, lengths):
    if not ids:
        yield []
    for length in set(lengths):
        other_lengths = list(lengths)
        other_lengths.remove(length)
        for others in combinations(ids[1:], length - 1):
            rest = [id for id in ids[1:] if id not in others]
            for tables in seatings(rest, other_lengths):
                yield [(ids[0], *others), *tables]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("people", range(2, 11))
def test_no_seating_of_a_small_field_is_better(people, size):
    random, history = Random(people * size), []
    for number in range(1, 6):
        entrants = scored(range(people), random)
        game = pair(entrants, history, size, number, games=number)
        met, points = meetings(history), [int(entrant.points * 6) for entrant in entrants]
        rests = Counter(id for earlier in history for id in earlier.sat_out)

        def cost(tables, met=met, points=points, rests=rests):
            pairs = [two for table in tables for two in combinations(sorted(table), 2)]
            out = [table[0] for table in tables if len(table) == 1]
            return (
                sum(rests[id] for id in out),
                sum(met[two] for two in pairs),
                sum((points[one] - points[other]) ** 2 for one, other in pairs)
                + sum((points[id] - min(points)) ** 2 for id in out),
            )

        ours = [*game.tables, *((id,) for id in game.sat_out)]
        best = min(map(cost, seatings(range(people), [len(table) for table in ours])))
        # Those who have not played yet are spared sitting out, at a cost in scores.
        compared = 2 if game.sat_out and number == 2 else 3
        assert cost(ours)[:compared] == best[:compared]
        history.append(game)


@pytest.mark.parametrize("people", [3, 5, 9])
def test_all_sit_out_once_before_anyone_does_twice(people):
    out = [game.sat_out[0] for game in played(people, 2, 9, 0)]
    assert sorted(out[:people]) == list(range(people))


def test_a_low_score_sits_out_but_not_a_latecomer():
    entrants = [Entrant(id, Fraction(points)) for id, points in enumerate((24, 8, 24, 16, 0))]
    assert pair(entrants, [Played(((0, 1), (2, 3), (4, 5)), ())], 2, 0, 2).sat_out == (4,)
    assert pair(entrants, [Played(((0, 1), (2, 3)), ())], 2, 0, 2).sat_out in {(1,), (3,)}


@pytest.mark.parametrize("size", SIZES)
def test_at_a_single_table_everyone_has_every_seat_once(size):
    for seed in range(10):
        tables = [game.tables[0] for game in played(size, size, size, seed)]
        assert all(len(set(seat)) == size for seat in zip(*tables, strict=True))


def test_the_leaders_have_the_first_table():
    entrants = [Entrant(id, Fraction(id)) for id in range(12)]
    tables = pair(entrants, [], 4, 0, 1).tables
    assert [sorted(table) for table in tables] == [[8, 9, 10, 11], [4, 5, 6, 7], [0, 1, 2, 3]]


@pytest.mark.parametrize("people", [9, 30])
def test_the_seed_decides_and_the_order_of_signing_up_does_not(people):
    for entrants, history, game in event(people, 4, 3, seed=5):
        assert pair(entrants[::-1], history, 4, 5, 3) == game
    assert len({pair(level(people), [], 4, seed, 3) for seed in range(5)}) == 5


def test_it_can_be_sent_to_a_worker():
    *_, (entrants, history, game) = event(6, 3, 2, seed=0)
    function, *arguments = pickle.loads(pickle.dumps((pair, entrants, history, 3, 0, 2)))
    assert pickle.loads(pickle.dumps(function(*arguments))) == game


def test_a_wrong_call_is_refused_with_its_cause():
    with pytest.raises(ValueError, match="two seats"):
        pair(level(4), [], 1, 0, 3)
    with pytest.raises(ValueError, match="twice"):
        pair(level(4) * 2, [], 4, 0, 3)
