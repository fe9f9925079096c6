"""A move and its taps show nothing that is out of date."""

import pytest

from bot.locales import words
from tests.backstage import Stacked

DE, SV = words("de"), words("sv")


@pytest.fixture
async def game(club):
    """Ann is to move, and her hand stands in her DMs."""
    club.env.bot.services.tables.factory.random = Stacked()
    return await club.start(3, "top-oder-flop")


async def tap(person):
    return await person.click(person.hand, person.hand.ids("pick:")[0])


@pytest.mark.storage
async def test_a_tap_follows_a_language_chosen_since_the_hand_was_sent(game):
    ann = game.people[0]
    await ann.slash("preferences", language="de")
    assert DE("button-back") in (await tap(ann)).buttons


@pytest.mark.storage
async def test_a_tap_shows_a_name_that_has_changed_since(club, game):
    ann, ben = game.people[:2]
    club.env.backend.get_member(club.guild.id, ben.id).nick = "Benjamin"
    await ben.slash("tables")
    assert "Benjamin" in (await tap(ann)).text


@pytest.mark.storage
@pytest.mark.slow
async def test_a_tap_and_a_move_are_refused_once_the_game_is_paused(game):
    ann = game.people[0]
    first, last = ann.hand, await tap(ann)
    for person in game.people:
        await person.slash("pause")
    for hand, kind in ((first, "pick:"), (last, "move:")):
        assert words()("refused-paused") in (await ann.click(hand, hand.ids(kind)[0])).text
    assert (await game.stored()).moves == []


@pytest.mark.parametrize("kind", ["move", "pick"])
async def test_a_refusal_is_in_the_chosen_language_with_a_table_or_without(club, game, kind):
    ben, stranger = club.people[1], club.people[4]
    for person, table, why in [
        (ben, game.id, "not-your-turn"),
        (ben, game.id + 1, "no-such-table"),
        (stranger, game.id, "not-seated"),
    ]:
        await person.slash("preferences", language="sv")
        click = person.tap(game.board, f"{kind}:{table}:0:up")
        await club.env.settle()
        assert SV(f"refused-{why}") in club.answer(click).text


async def test_a_move_by_dm_keeps_the_locale_fresh_for_the_next_hand(club):
    club.env.bot.services.tables.factory.random = Stacked()
    game = await club.start(2)
    ann = game.people[0]
    club.locales[ann.id] = "sv-SE"
    await game.play(2)
    assert SV("hand-your-turn") in ann.hand.text
