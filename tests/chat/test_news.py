"""News reaches people where they play, and goes when it no longer holds."""

import pytest

from bot.locales import words
from tests.backstage import Stacked

ROUND = ("1u", "5u", "2u", "4u", "3u", "2d", "4u", "3d", "5d", "1d")


@pytest.fixture(autouse=True)
def seats_in_order(club):
    club.env.bot.services.tables.factory.random = Stacked()


def saying(messages, text):
    return [message for message in messages if text in message.text]


def mentions(club, person):
    return [message for message in club.messages() if message.pinged == [person.id]]


@pytest.mark.parametrize("locale", ["en-US", "de", "sv-SE"])
async def test_dm_players_hear_who_left_and_of_the_pause_that_follows(club, locale):
    club.locales[club.people[0].id], say = locale, words(locale[:2])
    game = await club.start(3)
    ann, ben, cy = game.people
    for person in (ann, ben):
        await person.slash("pause")
    await cy.click(await cy.slash("leave"), "Yes, leave the game")
    _, left, paused = ann.dms
    assert say("news-seat-lost-left", name="🔵 **Cy**") in left.text
    assert paused.stored.content.startswith(say("heading-paused"))
    assert not saying(cy.dms, "For a pause")

    assert "no longer have your seat" in (await cy.click(game.board, "Resume")).text
    await ann.click(paused, say("button-resume"))
    assert ann.hand and not saying(ann.dms, say("paused")) and not saying(ben.dms, "paused")


@pytest.mark.slow
async def test_dm_players_who_are_away_get_a_rounds_picture_before_their_next_hand(club):
    game = await club.start(2)
    await game.play_moves(*ROUND[:-1])
    await club.wait(minutes=3)
    await game.play_moves(ROUND[-1])
    result, hand = game.people[0].dms
    assert result.files == club.messages()[0].files
    assert "**Ann** gets 1 banana" in result.text and hand.ids("move:")


@pytest.mark.slow
async def test_a_player_without_dms_is_warned_in_the_channel_and_no_secret_is_told(club):
    ann = club.people[0]
    await ann.slash("preferences", dms=False)
    game = await club.start(3, "top-oder-flop", pace="fast")
    await club.wait(seconds=45)
    (warning,) = mentions(club, ann)
    assert "Miss the next turn too" in warning.text and "moved for you" not in warning.text
    await game.play(2)
    await club.wait(seconds=45)
    (lost,) = mentions(club, ann)
    assert saying(game.people[1].dms, "**Ann** missed two turns")
    await ann.click(lost, "I'm back")
    assert mentions(club, ann) == []
    assert not saying(game.people[1].dms, "missed two turns")


@pytest.mark.slow
async def test_a_warning_goes_with_the_next_move(club):
    game = await club.start(2, pace="fast")
    await club.wait(seconds=45)
    assert saying(game.people[0].dms, "Miss the next turn")
    await game.play(2)
    assert not saying(game.people[0].dms, "Miss the next turn")


@pytest.mark.slow
@pytest.mark.parametrize("vote", ["pause", "end"])
@pytest.mark.slow
async def test_a_request_follows_its_state_and_can_be_withdrawn_or_declined(club, vote):
    game = await club.start(3)
    ann, ben, cy = game.people
    await cy.slash("preferences", dms=False)
    mine = await ann.slash(vote)
    request, (mention,) = ben.dms[-1], mentions(club, cy)
    await ben.click(request, f"{vote}:{game.id}")
    assert "(2 of 3)" in request.now.text and "(2 of 3)" in mention.now.text
    assert list(request.now.buttons.values()) == [f"withdraw:{game.id}:{vote}"]
    assert "Only those who asked" in (await cy.click(game.board, f"withdraw:{game.id}:{vote}")).text

    await ann.click(mine, f"withdraw:{game.id}:{vote}")
    assert f"**Ben** (1 of {2 if vote == 'pause' else 3})" in game.board.text  # Ann is on turn
    await cy.click(mention, f"decline:{game.id}:{vote}")
    assert (request.now, mention.now, "(1 of" in game.board.text) == (None, None, False)
    assert "declined your request" in ben.dms[-1].text
    assert "Nobody is asking" in (await cy.click(mention, f"decline:{game.id}:{vote}")).text
    await game.play(1, dm=False)
    assert not saying(ben.dms, "declined")


@pytest.mark.slow
async def test_a_lapsed_request_is_taken_down(club):
    game = await club.start(2)
    await game.people[0].slash("end")
    request = game.people[1].dms[-1]
    await game.play(4, dm=False)
    assert request.now is None
