"""A clock that is kind among friends: more time, and a pause for someone who has stepped out."""

import pytest

from bot.outbox.notifications import MOST
from tests.backstage import Stacked


@pytest.fixture
async def game(club):
    """Ann is on turn, and has been told."""
    club.env.bot.services.tables.factory.random = Stacked()
    return await club.start(3)


async def seconds_left(club, game):
    return ((await game.stored()).deadline - club.env.now()).total_seconds()


async def as_an_event(club):
    await club.sql("UPDATE tables SET source = 'event'")


@pytest.mark.storage
async def test_the_others_give_up_to_three_more_turns_and_the_board_says_who(club, game):
    ann, ben, cy = game.people
    assert "More time" not in ann.hand.buttons
    (first,) = ben.hands
    await ben.click(first, "More time")
    await ben.click(first, "More time")  # a double tap
    assert await seconds_left(club, game) == 360
    assert "More time from 🟡 **Ben**." in game.board.text

    await cy.click(cy.hands[0], "More time")
    late = cy.hands[0]
    await ben.click(ben.hands[0], "More time")
    assert "can't be given more time" in (await cy.click(late, "More time")).text
    assert await seconds_left(club, game) == 720
    assert "More time" not in ben.hands[0].buttons
    for shown in (game.board, ann.hand):
        assert "**Ben**, 🔵 **Cy**." in shown.text
        assert f"<t:{int(club.env.now().timestamp()) + 720}:R>" in shown.text

    await club.wait(seconds=700)
    await game.play_moves("4u")
    assert "More time from" not in game.board.text and "More time" in cy.hands[0].buttons
    await cy.click(first, "More time")
    assert await seconds_left(club, game) == 180


async def test_time_that_is_given_before_the_notice_comes_on_top(club, game):
    await game.play_moves("4u")
    ann = game.people[0]
    await ann.click(ann.hands[0], "More time")
    await club.wait(seconds=20)
    assert await seconds_left(club, game) == 360


@pytest.mark.parametrize("where", ["daily", "event"])
async def test_there_is_no_more_time_in_a_daily_game_or_at_an_event(club, where):
    club.env.bot.services.tables.factory.random = Stacked()
    game = await club.start(2, pace="daily" if where == "daily" else "normal")
    if where == "event":
        await as_an_event(club)
    ben, before = game.people[1], await seconds_left(club, game)
    hand = await ben.slash("hand")
    assert "More time" not in hand.buttons
    ben.tap(hand, f"moretime:{game.id}:0:0")
    await club.env.settle()
    assert await seconds_left(club, game) == before


@pytest.mark.storage
async def test_the_others_pause_without_the_player_on_turn_whose_move_ends_it(club, game):
    ann, ben, cy = game.people
    assert "everyone but the player on turn" in (await ben.slash("pause")).text
    assert "(1 of 2)" in game.board.text
    await cy.slash("pause")
    assert "Paused until 🔴 **Ann** moves" in game.board.text
    await club.wait(minutes=30)

    assert (await game.stored()).moves == [] and "Your move ends the pause" in ann.hand.text
    assert "Resume" in ben.hands[0].buttons
    await ann.play(ann.hand, "4u")
    assert "**Ben** to move" in game.board.text and await seconds_left(club, game) == 180
    assert not any("paused" in each.text for person in game.people for each in person.dms)


async def test_resume_on_a_hand_leaves_it_the_hand(club, game):
    ann, ben, cy = game.people
    for person in (ben, cy):
        await person.slash("pause")
    after = await ben.click(ben.hands[0], "Resume")
    assert "**Ann** to move" in after.text and after.id == ben.hands[0].id and ann.hand


async def test_an_events_table_pauses_only_if_everyone_agrees(club, game):
    await as_an_event(club)
    for person in game.people[1:]:
        await person.slash("pause")
    assert (await game.stored()).paused_until is None and "(2 of 3)" in game.board.text


async def test_pausing_and_resuming_notifies_the_player_on_turn_within_the_bound(club):
    club.env.bot.services.tables.factory.random = Stacked()
    game = await club.start(2, pace="daily")
    ann, ben = game.people
    for _ in range(MOST):
        await ben.click(await ben.slash("pause"), "Resume")
    assert "too often this hour" in (await ben.slash("pause")).text
    assert len(ann.notifications) == 1 + MOST and (await game.stored()).paused_until is None
