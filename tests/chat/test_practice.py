"""`/practice`."""

import json

import discord
import pytest

from bot.tables import facts

BANANA, FLOP = "top-banana", "top-oder-flop"


async def stored(club, table_id=1):
    return await club.env.bot.services.tables.finder.table(table_id)


async def moves(club):
    return await club.sql("SELECT number, notation FROM moves ORDER BY number")


@pytest.mark.storage
@pytest.mark.slow
async def test_a_game_by_dm_is_one_message_that_waits_for_weeks(club):
    ann = club.people[0]
    hand = await ann.slash("practice", dm=True, game=BANANA)
    assert "Your turn" in hand.notification and "⏳" not in hand.text
    assert list(hand.buttons)[-3:] == ["As text", "Rules", "Hint"]
    hand = await ann.move(hand)
    await club.restart(weeks=8)
    before = len(club.counted_requests())
    hinted = await ann.click(hand, "Hint")
    assert "💡" in str(hinted.parts)
    hand = await ann.move(hinted)
    assert len(await moves(club)) == 5 and "Computer" in hand.text
    assert [each.id for each in ann.dms] == [hand.id]
    assert len(club.counted_requests()) == before

    await club.restart(days=60)
    await club.wait(hours=1)  # which an outage gives back
    lapsed = await ann.click(hand, "Undo")
    assert "closed after 60 days" in lapsed.text and "Replay" in lapsed.buttons


@pytest.mark.slow
async def test_a_whole_game_in_a_server_is_private_and_needs_no_dms(club):
    ann, ben = club.people[:2]
    ann.close_dms()
    await ann.slash("preferences", text=True)
    before = len(club.counted_requests())
    hand = await ann.slash("practice", game=FLOP, opponents=4)
    assert len((await stored(club)).seats) == 5
    assert "not playing" in (await ben.click(hand, hand.ids("pick:")[0])).text
    while hand.ids("move:", "pick:"):
        assert hand.ephemeral
        hand = await ann.move(hand)
    assert (await stored(club)).ending == "played-out" and "Just for fun" in hand.text
    replay = await ann.click(hand, "Replay")
    assert replay.ephemeral and "top-oder-flop-1.json" in replay.files
    assert "no such table" in (await ben.slash("replay", table=1)).text
    assert "Replay 1" in (await ann.slash("practice")).buttons
    assert (club.messages(), ann.dms, len(club.counted_requests())) == ([], [], before)
    assert await club.sql("SELECT * FROM results") == []

    ann.tap(hand, "Play again")
    again = await ann.click(hand, "Play again")
    assert await club.sql("SELECT id FROM tables WHERE status = 'playing'") == [(2,)]
    assert again.ids("pick:2:1:") and facts.seat_of(await stored(club, 2), ann.id).number == 1


@pytest.mark.storage
async def test_no_button_from_before_an_undo_does_anything(club):
    ann = club.people[0]
    first = await ann.slash("practice", game=BANANA)
    opened = await moves(club)
    second = await ann.move(first)
    kept = await moves(club)
    third = await ann.move(second)
    ann.tap(third, "Undo")
    await ann.click(third, "Undo")  # a double tap takes back one move
    assert await moves(club) == kept
    await club.restart()

    for old in (first, second, third):
        for control in old.ids("move:")[:1] + old.ids("undo:"):
            assert "out of date" in (await ann.click(old, control)).text
    assert await moves(club) == kept
    assert third.now.text.splitlines()[2:] == second.text.splitlines()[1:]  # below the remark

    start = await ann.click(third.now, "Undo")
    assert await moves(club) == opened and "Undo" not in start.buttons
    ann.tap(start, start.ids("move:")[1])
    await ann.click(start, start.ids("move:")[1])
    assert len(await moves(club)) == 3  # the opening, hers once, and the reply
    assert "out of date" in (await ann.click(second, second.ids("move:")[0])).text


async def test_undo_goes_back_over_the_end_of_a_round(club):
    ann = club.people[0]
    await ann.slash("preferences", text=True)
    hand = await ann.slash("practice", dm=True, game=BANANA)
    while not await club.sql("SELECT * FROM rounds"):
        hand = await ann.move(hand)
    assert "Round 1" in hand.text
    hand = await ann.click(hand, "Undo")
    assert await club.sql("SELECT * FROM rounds") == []
    await ann.move(hand)
    assert await club.sql("SELECT number FROM rounds") == [(1,)]


@pytest.mark.parametrize(
    ("game", "opponents", "seats"), [(BANANA, 1, [1, 0]), (BANANA, 2, [0, 1]), (FLOP, 1, [0, 1])]
)
async def test_a_first_game_is_not_played_from_a_seat_that_loses(club, game, opponents, seats):
    ann = club.people[0]
    for number, seat in enumerate(seats, start=1):
        hand = await ann.slash("practice", game=game, opponents=opponents)
        assert hand.ids(f"move:{number}:{seat}:", f"pick:{number}:{seat}:")
        assert facts.seat_of(await stored(club, number), ann.id).number == seat


async def test_there_is_no_undo_at_other_tables(club):
    game = await club.start(1, computers=1)
    await game.play(1)
    ann, played = game.people[0], await moves(club)
    assert "Undo" not in ann.hand.buttons
    record = ann.tap(ann.hand, f"undo:{game.id}:{len(played)}")
    await club.env.settle()
    assert "no move to take back" in club.answer(record).text and await moves(club) == played


async def test_a_reply_that_a_restart_cut_off_comes_with_the_next_look(club):
    ann = club.people[0]
    await ann.slash("practice", game=BANANA, level="normal")
    move = str(facts.state_of(await stored(club)).legal_moves()[0])
    await club.backstage.moves.move(1, ann.id, 1, move)  # stored, and never answered
    await club.restart(days=1)
    hand = await ann.at(club.env.create_guild("Other").create_text_channel("games")).slash("hand")
    assert hand.ids("move:1:3:") and (await stored(club)).seats[0].level == "normal"


async def test_the_fourth_game_is_refused_with_the_way_to_resume_or_end_one(club):
    ann = club.people[0]
    await ann.slash("preferences", text=True)
    assert "1 to 3 opponents" in (await ann.slash("practice", game=BANANA, opponents=4)).text
    await ann.click(await ann.slash("practice", opponents=2), "Top oder Flop")
    for _ in range(2):
        await ann.slash("practice", dm=True, game=BANANA)
    refused = await ann.slash("practice", game=BANANA)
    assert "3 practice games" in refused.text and "2 computers, easy" in refused.text
    assert (await ann.click(refused, "hand:1")).ids("pick:1:")

    question = await ann.click(await ann.slash("practice"), "end:2")
    assert "You ended" in (await ann.click(question, "Yes, end the game")).text
    assert (await ann.slash("practice", game=BANANA)).ids("move:4:")
    assert "no clock" in (await ann.click(await ann.slash("pause", dm=True), "pause:1")).text


async def test_where_the_bot_may_attach_no_files_the_hand_is_text(club):
    barred = club.guild.create_text_channel(
        "barred",
        overwrites={club.guild.default_role: discord.PermissionOverwrite(attach_files=False)},
    )
    bots_role = next(role for role in club.guild.me.roles if role.managed)
    club.env.backend.edit_role(club.guild.id, bots_role.id, {"permissions": 0})
    ann = club.people[0].at(barred)
    hand = await ann.move(await ann.slash("practice", game=BANANA))
    assert hand.ids("move:1:3:") and not hand.files


@pytest.mark.storage
async def test_practice_games_are_downloaded_and_erased(club):
    ann, ben = club.people[:2]
    for person in (ann, ben):
        await person.move(await person.slash("practice", game=BANANA))
    privacy = await ann.slash("privacy")
    data = json.loads((await ann.click(privacy, "Download my data")).files["my-data.json"])
    assert [table["pace"] for table in data["tables"]] == ["untimed"] and len(data["moves"]) == 1
    await ann.click(await ann.click(privacy, "Erase my data"), "Yes, erase everything")
    for rows in ("SELECT id FROM tables", "SELECT DISTINCT table_id FROM moves"):
        assert await club.sql(rows) == [(2,)]
    assert await club.sql("SELECT name FROM members WHERE name IS NOT NULL") == [("Ben",)]
