"""What a hand is like on a phone: its notification, As text, and hints."""

from dataclasses import replace

import pytest

from bot.chat.games import KITS
from bot.chat.tables.screens.table import cast_of
from bot.chat.ui.screen import Button, Headline, Menu, render
from bot.games import GAMES
from bot.locales import words
from bot.tables import facts
from tests.backstage import Stacked
from tests.games.builders import random_game
from tests.seen import Seen

each_game = pytest.mark.parametrize("name", GAMES)


@pytest.fixture(autouse=True)
def seats_in_order(club):
    club.env.bot.services.tables.factory.random = Stacked()


def first_line(message):
    return message.notification.splitlines()[0]


@pytest.mark.parametrize(
    ("players", "rivals"), [(2, "Ben"), (4, "Ben, Cy and Di"), (5, "Ben, Cy and 2 more")]
)
async def test_a_notification_says_whose_turn_which_game_and_against_whom(club, players, rivals):
    game = await club.start(players, "top-oder-flop")
    ann, ben, *_ = game.people
    assert first_line(ann.hand) == f"Your turn! 🍉 Top oder Flop against {rivals}"
    assert first_line(ben.dms[0]).startswith("Your hand 🍉 Top oder Flop against Ann")


async def test_a_mention_notifies_as_well_and_pings_only_its_player(club):
    ann, ben = club.person(f"<@{club.people[2].id}>"), club.people[1]
    await ben.slash("preferences", dms=False)
    await (await club.start([ann, ben])).play_moves("4u")
    call = club.messages()[-1]
    assert first_line(call).startswith(f"Your turn, <@{ben.id}>! 🍉 Top Banana against \\<\\@")
    assert call.pinged == [ben.id]


async def test_two_tables_against_the_same_rival_have_different_first_lines(club):
    elsewhere = club.guild.create_text_channel("more")
    ann, ben = club.people[:2]
    await club.start([ann, ben])
    await club.start([ann.at(elsewhere), ben.at(elsewhere)])
    assert len({first_line(hand) for hand in ann.dms}) == 2


@each_game
@pytest.mark.slow
async def test_as_text_has_every_fact_and_lasts(club, name):
    game = await club.start(2, name)
    await game.play(4)
    ann, table = game.people[0], await game.stored()
    told = KITS[name].facts(facts.public_view(table), cast_of(table, words()))
    picture = ann.hand
    assert len(picture.files) == 1 and told not in picture.text

    text = await ann.click(picture, "As text")
    assert (await ann.click(text, "As picture")).files == picture.files
    text = await ann.click(ann.hand, "As text")
    while True:
        assert (text.id, text.files) == (picture.id, {})
        assert told in text.text and "Your cards" in text.text
        if not text.ids("pick:"):
            break
        text = await ann.click(text, text.ids("pick:")[0])
    await ann.move(text)
    await game.play(1)
    assert not ann.hand.files


async def test_preferences_make_text_the_default_and_the_picture_stays_a_tap_away(club):
    ann = club.people[0]
    preferences = await ann.slash("preferences", text=True)
    await club.start(2, "top-oder-flop")
    assert not ann.hand.files
    assert first_line(ann.hand).startswith("Your turn!")
    picture = await ann.click(ann.hand, "As picture")
    assert (await ann.click(picture, picture.ids("pick:")[0])).files

    await ann.click(preferences, "Hands as pictures")
    assert (await ann.slash("hand")).files


async def test_a_waiting_hand_changes_its_look_and_catches_up_with_the_game(club):
    game = await club.start(3)
    cy = game.people[2]
    text = await cy.click(cy.dms[0], "As text")
    await game.play_moves("4u")
    assert (await cy.click(text, "As picture")).files == game.board.files


@each_game
async def test_the_rules_open_beside_the_hand(club, name):
    (ann, _) = (await club.start(2, name)).people
    for dm in (True, False):
        hand = await ann.slash("hand", dm=dm)
        rules = await ann.click(hand, f"rules:{name}:1")
        assert rules.ephemeral and rules.id != hand.id
        assert hand.now.buttons == hand.buttons


async def test_a_hand_chosen_from_a_list_takes_its_place_as_a_classic_message(club):
    game = await club.start(2)
    ann = game.people[0]
    tables = await ann.slash("tables")
    hand = await ann.click(tables, f"hand:{game.id}")
    assert hand.ephemeral and first_line(hand).startswith("Your turn!")
    assert tables.now is None
    assert (await ann.click(hand, "My hand")).id == (await ann.move(hand)).id == hand.id


@each_game
async def test_a_hint_marks_its_move_in_the_hand_and_goes_away_with_it(club, name):
    (ann,) = (await club.start(1, name, computers=1)).people
    hand = ann.hand
    hinted = await ann.click(hand, "Hint")
    assert (hinted.id, hinted.files, "💡" in hinted.text) == (hand.id, hand.files, True)
    (marked,) = (part for part in hinted.parts if part.get("emoji", {}).get("name") == "💡")
    assert hinted.ids("move:", "pick:") == [marked["custom_id"]]
    others = await ann.click(hinted, "Back")
    assert marked["custom_id"] in others.ids("move:") and "💡" not in others.text
    await ann.click(others, marked["custom_id"])
    left = club.env.backend.messages[hand.channel_id].values()
    assert left and not any("💡" in Seen(club.env, each).text for each in left)


@pytest.mark.parametrize(("name", "options", "why"), [
    ("top-banana", {}, "reached 3 bananas"),
    ("top-banana", {"rounds": 2}, "round 2 was the last"),
    ("top-oder-flop", {}, "has no cards or markers left"),
])  # fmt: skip
async def test_only_the_details_say_why_the_game_ended(club, name, options, why):
    record = random_game(name, 2, **options)
    assert why in await (await club.finish(club.people[:2], record)).details()
    cast = replace(
        cast_of(await club.env.bot.services.tables.finder.table(1), words()), markdown=False
    )
    *running, _ = record.states()
    assert {KITS[name].why_it_ended(state.public_view(), cast) for state in running} == {""}


async def test_text_that_is_too_long_for_a_classic_message_goes_on_below_it(club):
    screen = [
        Headline("News"),
        "a" * 1500,
        "b" * 1500,
        [Button("Go", "go")],
        Menu("m", "?", {"a": "A"}),
    ]
    message = await render(screen)
    with club.env._bot_scope():
        channel = club.env.bot.get_partial_messageable(club.channel.id)
        sent = await channel.send(**message.to_send())
        (seen,) = club.messages()
        assert seen.text.split() == screen[:3]
        assert (list(seen.buttons), list(seen.options)) == (["Go"], ["A"])
        assert message.is_shown_by(sent)
        assert not (await render(screen[:2])).is_shown_by(sent)
        await sent.edit(**(await render(["No news"])).to_edit())
    assert seen.now.text == "No news"
