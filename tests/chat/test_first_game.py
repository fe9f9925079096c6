"""What a learner meets: plain words on the hand, and commands that know what they were playing."""

import pytest

from bot.chat.games import KITS
from bot.locales import LANGUAGES, words
from tests.chat.teaching import forge
from tests.chat.test_replay import LOST_AT_ONCE
from tests.games.builders import film, investor, position, random_game

BANANA, FLOP = "top-banana", "top-oder-flop"


def prompt(player, *path):
    state = position(player, investor("E5"), pile="B5", A=film("AB2"))
    return KITS[FLOP].choices(state.seat_view(0), path, words(), brief=True).prompt.splitlines()


def test_a_hand_asks_only_for_what_it_offers():
    assert prompt(investor("A5", 1)) == ["Choose a card or a marker."]
    assert prompt(investor("A5", 0)) == ["Choose a card."]
    assert prompt(investor("", 1)) == ["Choose what your marker does."]


def test_small_print_explains_a_value_only_where_a_button_has_one():
    player = investor("A5", 1)
    assert prompt(player, "stop", "A")[1:] == ["-# You then draw a card."]
    assert prompt(player, "double", "A")[1] == "-# 2→4 is the film's value, before and after."


async def end(person, table_id):
    question = await forge(person, f"end:{table_id}")
    return await person.click(question, next(iter(question.buttons)))


async def test_rules_open_on_the_game_last_played_and_always_offer_the_other(club):
    ann = club.people[0]
    assert "How to play Top Banana" in (await ann.slash("rules")).text
    await club.start(2, BANANA)
    await club.wait(seconds=10)
    await ann.slash("practice", game=FLOP)
    page = await ann.slash("rules")
    assert "How to play Top oder Flop" in page.text
    assert "How to play Top Banana" in (await ann.click(page, "Rules of Top Banana")).text
    await end(ann, 2)
    assert "How to play Top oder Flop" in (await ann.slash("rules")).text


@pytest.mark.storage
async def test_replay_finds_the_latest_game_with_a_move_practice_or_not(club):
    ann, ben = club.people[:2]
    await club.set_up([ann, ben], LOST_AT_ONCE)
    await ann.move(await ann.slash("practice", game=BANANA))
    assert "Replay" in (await end(ann, 2)).buttons
    await ann.slash("practice", game=FLOP)
    assert list((await end(ann, 3)).buttons) == ["Play again"]

    assert "Table 2" in (await ann.slash("replay")).text
    assert "Table 1" in (await ben.slash("replay")).text
    assert "before its first move" in (await ann.slash("replay", table=3)).text
    assert (await ann.slash("practice")).ids("replay:") == ["replay:2"]


async def test_a_table_that_ends_before_its_first_move_offers_no_replay(club):
    game = await club.start(2)
    ann, ben = game.people
    await ann.click(await ann.slash("leave"), "Yes, leave the game")
    assert "Rematch" in game.board.buttons
    for screen in (game.board, ben.dms[-1], await ben.slash("history")):
        assert not screen.ids("replay:")
    assert "haven't finished a game" in (await ben.slash("replay")).text


async def test_practice_resumed_in_the_dm_is_an_ordinary_message_and_text_outlasts_undo(club):
    ann = club.people[0]
    await ann.slash("practice", game=BANANA)
    await ann.click(await ann.slash("practice", dm=True), "Resume")
    (hand,) = ann.dms
    assert not hand.ephemeral
    undone = await ann.click(await ann.move(await ann.click(hand, "As text")), "Undo")
    assert undone.id == hand.id and "As picture" in undone.buttons and not undone.files


@pytest.mark.slow
@pytest.mark.parametrize("game", [BANANA, FLOP])
async def test_a_lesson_on_another_players_move_speaks_of_them(club, game):
    ann, ben, watcher = club.people[:3]
    await club.set_up([ann, ben], random_game(game, 2, 1))
    label = next(each for each in (await forge(ann, "coach:1:0")).options if "Ann" in each)
    number = int(label.split()[1]) - 1
    for language, as_text in zip(LANGUAGES, (True, False, True), strict=True):
        yours = words(language)("banana-my-cards", cards="").strip("*: ")
        for reader in (ann, ben, watcher):
            await reader.slash("preferences", language=language, text=as_text)
            lesson = await forge(reader, f"better:1:0:{number}")
            assert (yours in lesson.text + str(lesson.alt_texts)) == (reader is ann)
