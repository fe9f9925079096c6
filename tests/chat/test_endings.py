"""The short ending, its details, its animation, and the score between two people."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.tables.screens import ending
from bot.games import GAMES
from bot.games.record import Record
from bot.locales import LANGUAGES, words
from tests.backstage import Backstage, game_with_places
from tests.chat.moderating import void
from tests.chat.test_sizes import Player, assert_within_limits
from tests.club import NAMES
from tests.games.builders import random_game
from tests.sweeps import sized

# Seat 0 is on ledge 12, and has only the 5 left.
OVER_THE_TOP = ("1u", "2u", "3u", "1u", "4u", "3u", "2u", "5d", "5u", "4u")


def texts(screen):
    labels = [button.label for part in screen if isinstance(part, list) for button in part]
    return " ".join([*(part for part in screen if isinstance(part, str)), *labels])


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
@pytest.mark.sweep
async def test_the_fullest_tables_end_in_80_words_in_every_language(database, name):
    backstage = Backstage(database, lambda: datetime(2026, 3, 1, tzinfo=UTC))
    people = [Player(at + 1, NAMES[at]) for at in range(GAMES[name].seats[-1])]
    for seed in range(sized(5, 10)):
        table = await backstage.play(people, random_game(name, len(people), seed))
        for say in map(words, LANGUAGES):
            for screen in (ending.end(table, say), ending.end_for(table, table.seats[-1], say)):
                assert len(re.findall(r"\w+", texts(screen))) <= 80, texts(screen)
                assert ("⚔️" in texts(screen)) == (seed > 0)
            assert_within_limits(ending.details(table, table.seats[0], say))


@pytest.mark.parametrize("name", GAMES)
async def test_an_ending_has_the_picture_and_the_places_and_says_once_that_it_is_over(club, name):
    game = await club.finish(club.people[:3], game_with_places(3, 1, 2, name=name))
    assert club.messages()[-1].id == game.board.id
    for end in (game.board, *(person.dms[-1] for person in game.people)):
        assert set(end.files) == {"board.png"}
        assert re.findall(r"([🥇🥈🥉]).*?\*\*(\w+)", end.text) == [
            ("🥇", "Ben"), ("🥈", "Cy"), ("🥉", "Ann")
        ]  # fmt: skip
        assert "+5 🍌" in end.text or "+6 🍌" in end.text
        assert len(re.findall(r"\bover\b|game ends", end.text)) == 1
        assert list(end.buttons)[:3] == ["Rematch", "Details", "Replay"]


async def test_details_have_the_rest_in_private_for_anyone_who_sees_the_ending(club):
    ann, ben, visitor = club.people[:3]
    game = await club.finish([ann, ben], game_with_places(1, 2))
    assert "rating" not in game.board.text and "is worth" not in game.board.text
    for person, end in ((visitor, game.board), (ben, ben.dms[-1])):
        details = await person.click(end, "Details")
        assert details.ephemeral and end.now.text == end.text
        assert details.text.count("is worth") == 5 and "The game ends: " in details.text
        assert "**Ann** · +3 🍌 this season · rank 1 · provisional rating 1105\n" in details.text


@pytest.mark.storage
@pytest.mark.slow
async def test_two_who_have_met_before_see_their_score_which_a_void_corrects(club):
    ann, ben, cy = club.people[:3]
    first = await club.finish([ann, ben], game_with_places(1, 2))
    assert "⚔️" not in first.board.text
    second = await club.finish([ann, ben], game_with_places(2, 1))
    assert "**Ben** and **Ann** are level, 1 to 1" in second.board.text
    await club.finish([ann, ben], game_with_places(1, 2))
    third = await club.finish([cy, ben, ann], game_with_places(1, 3, 2))
    for end in (third.board, ann.dms[-1], ben.dms[-1]):
        assert "**Ann** leads **Ben** 3 to 1" in end.text
    assert "⚔️" not in cy.dms[-1].text

    await void(club.person("Mod", moderator=True), first)
    assert "**Ann** leads **Ben** 2 to 1" in third.board.text


async def test_a_round_and_a_game_end_with_what_decided_them(club):
    ann, ben = club.people[:2]
    record = Record("top-banana", 2, {"rounds": 1}, (), OVER_THE_TOP)
    line = "The last card turned at the summit, and still left 🔴 **Ann** highest."
    game = await club.finish([ann, ben], record)
    assert line in game.board.text and line in ann.dms[-1].text
    game = await club.finish([ann, ben], replace(record, options={}))
    assert line in club.messages()[-2].text
    assert all(line in game.hands_of(person)[-1].text for person in game.people)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
async def test_the_animation_is_one_tap_from_the_ending(club, name):
    game = await club.finish(club.people[:2], game_with_places(1, 2, name=name))
    ann = game.people[0]
    for end in (game.board, ann.dms[-1]):
        shown = await ann.click(end, f"animation:{game.id}")
        (film,) = shown.files.values()
        assert shown.ephemeral and Image.open(BytesIO(film)).n_frames >= 7
