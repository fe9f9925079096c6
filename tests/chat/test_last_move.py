"""A move that would end Top oder Flop says so first, and the end says why it came."""

import pytest

from bot.chat.games import top_oder_flop as kit
from bot.chat.games.kit import Cast, Pick
from bot.locales import words
from tests.games.builders import film, investor, position, random_game
from tests.sweeps import sized

FULL = film("AB1 AB2 AB3", "AC1 AC2 AC3")
CAST = Cast(("Ann", "Ben"), (), words(), markdown=False)


def offered(state, path=()):
    """Each move's control, with its step's prompt."""
    choices = kit.choices(state.seat_view(state.turn), path, words(), brief=True)
    for choice in (each for row in choices.rows for each in row):
        if isinstance(choice, Pick):
            yield from offered(state, choice.path)
        else:
            yield choice, choices.prompt


def assert_warned_exactly_of_the_end(state):
    for play, _ in offered(state):
        ends = state.play(play.move).turn is None
        assert (play.ends_game, play.label.startswith("ends the game")) == (ends, ends), play


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.sweep
def test_the_warning_agrees_with_the_rules_all_through_random_games(players):
    for seed in range(sized(1, 5)):
        *states, _ = random_game("top-oder-flop", players, seed).states()
        for state in states:
            assert_warned_exactly_of_the_end(state)
        assert any(play.ends_game for play, _ in offered(states[-1]))


@pytest.mark.parametrize(
    ("state", "move", "why"),
    [
        (
            position(investor("AB4", A=1, B=1), investor("up", A=1, B=1)),
            "AB4 A share",
            "Ann has no cards or markers left",
        ),
        (
            position(
                investor("E5 up", A=1, B=1),
                investor("up", A=1, B=1),
                **dict.fromkeys("ABCD", FULL),
                E=film("DE1 DE2", "CE1 CE2 CE3"),
            ),
            "E5 E top",
            "all five films are finished",
        ),
        (
            position(
                investor("up", markers=1, A=1, B=1),
                investor(markers=1, A=1, B=1),
                **dict.fromkeys("ABCD", FULL),
                E=film("double", "double"),
            ),
            "up A +3",
            "nobody can move",
        ),
    ],
)
def test_each_kind_of_end_is_announced_and_explained(state, move, why):
    assert_warned_exactly_of_the_end(state)
    end = state.play(move).public_view()
    assert why in kit.why_it_ended(end, CAST)
    assert why in kit.round_result(end, CAST)[1]
