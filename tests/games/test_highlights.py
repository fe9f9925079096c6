"""Each headline is checked against what the record's states say, over seeded games."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bot.games.record import Said
from bot.games.top_banana import highlights as banana
from bot.games.top_banana.mountain import Move
from bot.games.top_oder_flop import highlights as flop
from bot.games.top_oder_flop.cards import FILMS
from bot.games.top_oder_flop.films import Film, score_film
from bot.games.top_oder_flop.reveal import order, totals
from tests.games.builders import film, investor, position, random_game
from tests.sweeps import sized

pytestmark = pytest.mark.sweep


def with_claims(record, seed):
    """Now and then the mover first claims something, true or not."""
    random, talk = Random(seed), []
    for made, state in enumerate(record.states()):
        if state.turn is not None and made >= 2 * record.players and random.random() < 0.2:
            claim = f"{random.choice(FILMS)} {random.choice(['>=', '<='])} {random.randrange(8)}"
            talk.append(Said(made, state.turn, f"claim {claim}"))
    return replace(record, talk=tuple(talk))


def check_round(told, record, states, number):
    end = states[-1].rounds[number - 1]
    ledges, summit = end.scores, record.options["height"]
    highest = max(ledges)
    made = max(at for at in range(end.last_move) if states[at].turn == told.seat)
    before, move = states[made].ledges, Move.parse(record.moves[made])
    start, finish = before[told.seat], ledges[told.seat]
    free_above = [ledge for ledge in range(start + 1, summit + 1) if ledge not in before]
    turned = move.up and summit in free_above and move.card > len(free_above)
    if told.figures:
        assert told.figures == {"start": start, "end": finish}
    match told.kind:
        case "turned-and-lost" | "fell":
            assert start == max(before) and finish < highest < start
            assert turned == (told.kind == "turned-and-lost")
        case "turned-and-won":
            assert turned and finish == highest
        case "summit":
            assert finish == summit
        case "overtook":
            assert start < before[told.rival] and ledges[told.rival] < finish == highest
        case "one-ledge":
            assert finish == highest == ledges[told.rival] + 1
        case _:
            pytest.fail(told.kind)


def check_banana_game(told, record, states):
    end = states[-1]
    leads = [state.scores[told.rival or 0] - state.scores[told.seat] for state in states]
    match told.kind:
        case "comeback":
            assert end.places[told.seat] == 1 and max(leads) == told.figures["behind"] >= 2
        case "tie-break":
            assert end.places[told.seat] == 1 and leads[-1] == 0
            assert end.ledges[told.seat] > end.ledges[told.rival]
        case "sweep":
            assert told.figures["rounds"] == len(end.rounds) > 1
            assert all(each.scores[told.seat] == max(each.scores) > 0 for each in end.rounds)
        case _:
            assert end.ledges[end.places.index(1)] == max(end.ledges)
            check_round(told, record, states, len(end.rounds))


def test_what_is_said_of_top_banana_is_true():
    kinds = Counter()
    options = [{}, {"height": 8}, {"rounds": 2}, {"monkeys": "stay", "foot": "bounce"}]
    for seed in range(sized(120, 3000)):
        record = random_game("top-banana", 2 + seed % 3, seed, **options[seed % 4])
        states = list(record.states())
        for number, ended in enumerate(states[-1].rounds, start=1):
            told = banana.of_round(states[ended.last_move].public_view(), number)
            assert told == banana.of_round(states[-1].public_view(), number)
            if told:
                check_round(told, record, states, number)
            kinds[told and told.kind] += 1
        assert banana.of_game(states[-2].public_view()) is None
        if told := banana.of_game(states[-1].public_view()):
            check_banana_game(told, record, states)
            kinds[told.kind] += 1
    assert kinds.keys() == {None, *banana.Decided}


def check_flop_game(told, record, states):
    end, at = states[-1], told.figures.get("film")
    winner = end.places.index(1)
    if at is not None:
        without = replace(
            end, films=tuple(Film() if n == at else f for n, f in enumerate(end.films))
        )
        assert without.places[winner] > 1
        points = end.scores[told.seat] - without.scores[told.seat]
    assert (told.seat == winner) == (told.kind != "flop")
    match told.kind:
        case "bluff":
            about = f"claim {FILMS[at]}"
            said = zip(record.talk, end.stamps, strict=True)
            assert any(it.seat == winner and about in it.says and s == "bluff" for it, s in said)
        case "flop":
            assert end.films[at].value < 0 and told.figures["points"] == -points
            assert without.places[told.seat] == 1
        case "hit":
            assert end.films[at].value > 0 and told.figures["points"] == points
        case "one-point":
            assert end.scores[winner] == end.scores[told.rival] + 1
        case "face-down":
            seen = [
                each._replace(shares=tuple(share for share in each.shares if share.face_up))
                for each in end.players
            ]
            assert replace(end, players=tuple(seen)).places[told.rival] == 1
        case _:
            pytest.fail(told.kind)


def test_what_is_said_of_top_oder_flop_is_true():
    kinds = Counter()
    for seed in range(sized(80, 2000)):
        record = with_claims(
            random_game("top-oder-flop", 2 + seed % 4, seed, unplayed=seed % 3), seed
        )
        states = list(record.states())
        assert flop.of_game(states[-2].public_view()) is None
        if told := flop.of_game(states[-1].public_view()):
            check_flop_game(told, record, states)
        kinds[told and told.kind] += 1
    assert kinds.keys() == {None, *flop.Decided}


def steps_open(end, films):
    """For how many steps some face-down cards, at their best or worst, could still tie it."""
    winner, reveal = end.places.index(1), end.public_view().reveal

    def points(at, lucky, seat):
        """With the lucky seat's face-down cards all 5, and the others' all −3; or the reverse."""
        shares = [
            sum(
                share.value if share.face_up else 5 if (each == seat) == lucky else -3
                for share in player.shares
                if share.film == at
            )
            for each, player in enumerate(end.players)
        ]
        return score_film(end.films[at].value, shares).points[seat]

    def bound(pick, seat, step):
        rest = (pick(points(at, True, seat), points(at, False, seat)) for at in films[step:])
        return totals(reveal, films[:step])[seat] + sum(rest)

    others = set(range(len(end.players))) - {winner}
    return sum(any(bound(max, o, s) >= bound(min, winner, s) for o in others) for s in range(5))


@pytest.mark.parametrize("players", [2, 3, 5])
def test_no_order_keeps_the_winner_open_longer(players):
    for seed in range(sized(2, 40)):
        end = random_game("top-oder-flop", players, seed).replay()
        films = order(end.public_view())
        assert totals(end.public_view().reveal, films) == end.scores
        assert steps_open(end, films) == max(steps_open(end, o) for o in permutations(range(5)))


def test_the_film_whose_hidden_card_decides_comes_last():
    before = position(
        investor("AB4", A=1, B=2), investor("up", A=3, C=1),
        A=film("A5 AB2"), B=film("AB1"), C=film("CD2"),
    )  # fmt: skip
    end = before.play("AB4 A share").public_view()
    assert order(end)[-1] == 0
    assert flop.of_game(end) == ("face-down", 0, {}, 1)
