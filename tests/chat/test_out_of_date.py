"""Controls that the bot doesn't know."""

import pytest

from tests.chat.moderating import speak

OUT_OF_DATE = "That button is out of date"


async def press(person, message, control):
    click = person.tap(message, control)
    await person.club.env.settle()
    return person.club.answer(click)


@pytest.mark.slow
async def test_a_player_gets_their_hand_and_anyone_else_the_board_and_nothing_changes(club):
    game = await club.start(2)
    mover, onlooker = await game.on_turn(), club.people[2]
    forms = ("gone", "gone:{}", "move:{}", "move:{}:x:1u", "move:{}:0:1u:more", "coach:{}")
    for control in (form.format(game.id) for form in (*forms, "giveup:{}", "look:{}:0:other")):
        for message in (mover.hand, game.board):
            answer = await press(mover, message, control)
            assert OUT_OF_DATE in answer.text, control
            assert answer.id == mover.hand.id
        answer = await press(onlooker, game.board, control)
        assert OUT_OF_DATE in answer.text and "to move" in answer.text and answer.ephemeral
        assert not answer.ids("move:", "pick:")
    table = await game.stored()
    assert (table.moves, [seat.forfeit for seat in table.seats]) == ([], [None, None])


async def test_of_two_tables_it_is_the_one_that_the_control_names(club):
    games = [await club.start(2, pace="daily") for _ in range(2)]
    for game in games:
        answer = await press(club.people[0], game.board, f"gone:{game.id}")
        assert f"Table {game.id}" in answer.text


@pytest.mark.parametrize("locale", ["en-US", "de", "sv-SE"])
async def test_with_no_table_it_says_what_to_do(club, locale):
    ann = club.people[0]
    say = speak(club, locale, ann)
    answer = await press(ann, await ann.slash("privacy"), "gone:7")
    assert say("refused-unknown-control") in answer.text and "/help" in answer.text
