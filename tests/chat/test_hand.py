"""The board, the hand, and clicks that are refused."""

import re

import pytest

from bot.games.record import Record
from tests.backstage import Stacked


@pytest.fixture
async def game(club):
    """Ann opens, then Ben."""
    club.env.bot.services.tables.factory.random = Stacked()
    return await club.start(2)


async def test_everyone_gets_a_hand_at_the_deal_but_only_the_opener_gets_moves(club, game):
    (anns,), (bens,) = (person.dms for person in game.people)
    assert list(anns.buttons) == [
        *(f"{card} up → {card}" for card in range(1, 6)),
        "As text",
        "Rules",
    ]
    assert not bens.ids("move:")
    for hand in (anns, bens):
        assert f"<#{club.channel.id}>" in hand.text
        assert hand.files["board.png"] == game.board.files["board.png"]


async def test_the_hand_offers_legal_moves_with_their_outcome_and_explains_the_rest(game):
    await game.play_moves("4u", "5u", "3u")
    hand = game.people[1].hand
    assert hand.buttons["2 up → 9"] == f"move:{game.id}:3:2u"  # over Ann, on ledge 8
    assert "can't play your 3 now" in hand.text
    assert not any(label.startswith(("3", "5")) for label in hand.buttons)
    assert "**Ann**: 3 up → ledge 8" in hand.text
    hand = await game.people[1].click(hand, "As text")
    assert hand.buttons["2 up → ledge 9"] == f"move:{game.id}:3:2u"
    since_my_turn = re.findall(r"> .*\*\*(\w+)\*\*: (.*)", hand.text)
    assert since_my_turn == [("Ben", "5 up → ledge 6"), ("Ann", "3 up → ledge 8")]


async def test_the_board_is_edited_in_place_and_tells_all_as_text(club, game):
    before = game.board
    await game.play_moves("4u")
    (board,) = club.messages()
    assert board.id == before.id
    assert "**Ann** · ledge 4 · 🍌 0 · played 4" in board.text
    deadline = int(club.env.now().timestamp()) + 20 + 180
    assert f"**Ben** to move. Time runs out <t:{deadline}:R>" in board.text
    assert "Ann · ledge 4" in board.alt_texts[0]
    assert len(board.files) == 1
    assert len(board.files["board.png"]) <= 150_000


async def test_a_click_that_is_refused_changes_nothing_and_says_why(club, game):
    ann, ben, stranger = club.people[:3]
    first, board = ann.hand, game.board
    assert "not playing" in (await stranger.click(board, "My hand")).text
    mine = await ann.click(board, "My hand")
    await ann.click(first, "4 up → 4")

    async def forged(person, control):
        record = person.tap(board, control)
        await club.env.settle()
        return club.answer(record)

    for answer, why, gets_hand in [
        (await ann.click(mine, "5 up → 5"), "earlier turn", True),
        (await ann.click(first, "4 up → 4"), "earlier turn", True),
        (await forged(ann, f"move:{game.id}:1:5u"), "not your turn", True),
        (await forged(ben, f"move:{game.id}:1:4u"), "same value", True),
        (await forged(stranger, f"move:{game.id}:1:5u"), "not playing", False),
        (await forged(ben, "move:99:0:5u"), "no such table", False),
        (await forged(ben, "move:x"), "out of date", True),
        (await forged(ben, "dance"), "out of date", True),
    ]:
        assert answer.ephemeral or answer.channel_id == first.channel_id
        assert why in answer.text
        assert ("Your cards" in answer.text) == gets_hand
    assert await club.sql("SELECT notation FROM moves") == [("4u",)]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**b** _i_ ||s|| `c`", r"\*\*b\*\* \_i\_ \|\|s\|\| \`c\`"),
        ("@everyone <@&1>", "\\@\u200beveryone \\<\\@&1\\>"),
        ("[x](https://a.b) {$n}\\", r"\[x\](https\://a.b) {$n}" + "\\\\"),
        ("山田\u202e'; DROP TABLE x", "山田'; DROP TABLE x"),
    ],
)
async def test_a_name_is_shown_as_typed_and_pings_nobody(club, name, shown):
    game = await club.start([club.person(name), club.people[0]])
    await game.play(1)
    assert f"**{shown}**" in game.board.text
    sent = [
        request.json.get("data", request.json)
        for request in club.env.http_requests
        if isinstance(request.json, dict)
    ]
    assert {str(each["allowed_mentions"]) for each in sent if "components" in each} == {
        "{'parse': []}"
    }


async def test_hand_and_leave_work_in_dms_with_a_choice_of_table(club, game):
    ann, ben = game.people
    elsewhere = club.env.create_guild("Friends").create_text_channel("play")
    other = await club.start([ann.at(elsewhere), ben.at(elsewhere)], "top-oder-flop")
    assert "Top Banana" in (await ann.slash("hand")).text
    assert "Top oder Flop" not in (await ann.slash("tables")).text

    choice = await ann.slash("hand", dm=True)
    assert list(choice.buttons) == [
        f"Table {game.id} · Top Banana against Ben",
        f"Table {other.id} · Top oder Flop against Ben",
    ]
    await ann.move(await ann.click(choice, f"hand:{other.id}"))
    assert len((await other.stored()).moves) == 1

    question = await ann.click(await ann.slash("leave", dm=True), f"leave:{game.id}")
    assert (await game.stored()).status == "playing"
    await ann.click(question, "Yes, leave the game")
    assert (await game.stored()).ending == "last-one-left"


async def test_tables_says_whose_turn_it_is(game):
    ann, ben = game.people
    mine = await ann.slash("tables")
    assert "Your turn!" in mine.text
    assert (await ann.click(mine, f"hand:{game.id}")).ids("move:")
    assert "**Ann** to move" in (await ben.slash("tables")).text


async def test_board_moves_it_to_the_bottom_for_anyone(club, game):
    old = game.board
    await club.people[3].actor.send(club.channel, "chatter")
    await club.people[3].slash("board")
    chatter, board = club.messages()
    assert (old.now, chatter.stored.content, board.text) == (None, "chatter", old.text)


async def test_commands_with_no_table_say_how_to_get_one(club):
    for command in ("hand", "board", "tables", "leave", "pause", "end"):
        assert "/play opens one" in (await club.people[0].slash(command)).text


async def test_dms_can_be_switched_off_and_on(club, game):
    ben = game.people[1]
    preferences = await ben.slash("preferences", dms=False)
    await game.play_moves("4u")
    assert (ben.hand, club.messages()[-1].pinged) == (None, [ben.id])
    await ben.play(await ben.slash("hand"), "5u")
    await ben.click(preferences, "Turn DMs on")
    await game.play_moves("3u")
    assert ben.hand
    assert len(club.messages()) == 1


async def test_a_rounds_result_and_bananas_are_stored(club):
    moves = ("1u", "5u", "2u", "4u", "3u", "2d", "4u", "3d", "5d", "1d")
    record = Record("top-banana", 2, {}, (), moves)
    await club.finish(club.people[:2], record)
    result, board = club.messages()
    ledges = record.replay().rounds[0].scores
    assert "Round 1: 🔴 **Ann** gets 1 banana." in result.text
    assert "Round 2" in board.text
    (table,) = await club.env.bot.services.tables.finder.open_on(club.guild.id)
    assert [(each.scores, each.bananas) for each in table.rounds] == [(list(ledges), [1, 0])]


async def test_rules_teach_each_game_and_mark_house_rules(club):
    ann = club.people[0]
    first = await ann.click(await ann.slash("help"), "Rules of Top Banana")
    assert "Example" in first.text
    last = first
    while "▶" in last.buttons:
        last = await ann.click(last, "▶")
    assert "Jim Winslow" in last.text and "‡ our house rule" in last.text
    await club.lobby([ann], "top-oder-flop")
    mine = await ann.slash("rules")
    assert "How to play Top oder Flop" in mine.text
    assert await club.sql("SELECT count(*) FROM people") == [(1,)]
