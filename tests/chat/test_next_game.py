"""Going through all the games that wait, by taps alone."""

from dataclasses import replace

import pytest

from bot.computer import Level
from bot.tables.lobby.seating import Player
from tests.backstage import game_with_places
from tests.chat.slow import UNPLAYED


def before(record, move):
    return replace(record, moves=record.moves[:move])


@pytest.mark.slow
@pytest.mark.parametrize("dm", [True, False])
async def test_five_daily_games_are_played_through_whatever_the_move_leads_to(club, dm):
    """The game's end, a round's, and a turn that comes straight back."""
    ann, ben = club.people[:2]
    won = game_with_places(2, 1, name="top-banana", rounds=1)
    games = []
    for players, record in (
        ([ben, ann], before(won, -1)),
        ([ann, Player(Level.EASY)], UNPLAYED),
        ([ben, ann], replace(before(won, -1), options=UNPLAYED.options)),
        ([ann, ben], UNPLAYED),
        ([ann, ben], UNPLAYED),
    ):
        games.append(await club.set_up(players, record, pace="daily"))
    await club.restart()
    await club.wait(hours=1)
    made = [len((await game.stored()).moves) for game in games]

    hand = await games[0].hand_of(ann, dm=dm)
    for game in games:
        assert hand.ids(f"move:{game.id}:")
        await ann.move(hand)
        here = [each for each in ann.private if each.ephemeral != dm]
        (answer,) = (e for e in here if e.ids(f"look:{game.id}:", f"replay:{game.id}"))
        hand = await ann.click(answer, "Next game")
        assert answer.now
    now = [len((await game.stored()).moves) for game in games]
    assert [after - first for after, first in zip(now, made, strict=True)] == [1, 2, 1, 1, 1]
