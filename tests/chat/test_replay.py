"""Hints and replays."""

import io
import json

import pytest
from PIL import Image

from bot.games import GAMES
from bot.games.record import Record
from tests.backstage import Stacked, game_with_places
from tests.games.builders import random_game

# At height 10 only 4 up wins the round for its opener.
MOVES = "1u 5u 3u 2d 5u 3u 4u 1d 2d 4u"
LOST_AT_ONCE = Record("top-banana", 2, {"rounds": 1, "height": 10}, (), tuple(MOVES.split()))


async def test_a_hint_names_a_move_and_a_reason_but_only_against_a_computer(club):
    club.env.bot.services.tables.factory.random = Stacked()
    ann, ben, cy = club.people[:3]
    await club.start([ann], computers=1, height=10)
    hint = await ann.click(ann.hand, "Hint")
    assert "💡 Try **4 up**.\n" in hint.text

    game = await club.start([ben, cy])
    assert "Hint" not in ben.hand.buttons
    forged = ben.tap(ben.hand, f"hint:{game.id}:0")
    await club.env.settle()
    assert "This game has no hints" in club.answer(forged).text


async def test_a_film_hint_is_in_words(club):
    game = await club.start(1, "top-oder-flop", computers=1)
    hint = await game.people[0].click(game.people[0].hand, "Hint")
    assert any(title in hint.text for title in ("Astro", "Big", "Castle", "Dino", "Express"))


async def test_a_replay_steps_back_and_forth_privately_with_its_record(club):
    ann, ben, visitor = club.people[:3]
    record = game_with_places(1, 2)
    game = await club.finish([ann, ben], record)
    start = await visitor.click(game.board, "Replay")
    assert start.ephemeral
    assert {"⏮", "◀"}.isdisjoint(start.buttons)
    attached = json.loads(start.files[f"top-oder-flop-{game.id}.json"])
    assert (Record.from_json(attached), attached["names"]) == (record, ["Ann", "Ben"])

    first = await visitor.click(start, "▶")
    assert first.id == start.id
    assert f"move 1 of {len(record.moves)}" in first.text
    end = await visitor.click(first, "⏭")
    assert "Totals" in end.text
    assert "Totals" not in (await visitor.click(end, "◀")).text
    assert (await ann.slash("replay")).text == start.text
    assert (await ann.click(ann.dms[-1], "Replay")).text == start.text
    assert list((await visitor.suggestions("replay", "table", "ben")).values()) == [game.id]


async def test_a_running_game_has_no_replay(club):
    game = await club.start(2, "top-oder-flop")
    ann = game.people[0]
    assert "haven't finished" in (await ann.slash("replay")).text
    assert await ann.suggestions("replay", "table") == {}
    answers = [await ann.slash("replay", table=game.id)]
    lessons = ("lesson:{}:0:0", "retry:{}:0:0", "attempt:{}:0:0:A5 A share", "better:{}:0:0")
    for control in ("replay:{}", "round:{}:1", "coach:{}:0", "animation:{}", "share:{}", *lessons):
        forged = ann.tap(game.board, control.format(game.id))
        await club.env.settle()
        answers.append(club.answer(forged))
    assert {(answer.text, len(answer.files)) for answer in answers} == {
        ("That game is not over yet.", 0)
    }


async def test_the_replay_jumps_to_a_round_and_to_a_move_in_it(club):
    ann, record = club.people[0], game_with_places(1, 2, name="top-banana", rounds=3)
    await club.set_up(club.people[:2], record)
    third = await ann.choose(await ann.slash("replay"), "Round 3 · Moves 21–30")
    assert "move 21 of 30" in third.text
    moves = [label for label in third.options if label[0].isdigit()]
    assert [int(label.split(".")[0]) for label in moves] == list(range(21, 31))
    assert "move 27 of 30" in (await ann.choose(third, moves[6])).text


@pytest.mark.parametrize("name", GAMES)
async def test_any_move_of_the_fullest_table_is_two_choices_away(club, name):
    players = GAMES[name].seats[-1]
    ann, record = club.people[0], random_game(name, players)
    await club.set_up(club.people[:players], record)
    start, reached = await ann.slash("replay"), []
    for label, (menu, _) in start.options.items():
        if menu.startswith("round:"):
            options = (await ann.choose(start, label)).options.values()
            reached += [int(value) for menu, value in options if menu.startswith("step:")]
    assert reached == list(range(1, len(record.moves) + 1))


async def test_a_game_of_more_parts_than_a_menu_holds_offers_those_nearby(club, monkeypatch):
    monkeypatch.setattr("bot.chat.tables.screens.replay.MENU_LIMIT", 3)
    ann = club.people[0]
    await club.set_up(club.people[:2], LOST_AT_ONCE)
    start = await ann.slash("replay")
    assert list(start.options)[:4] == ["Moves 1–3", "Moves 4–6", "Moves 7–9", "1. Ann: 1 up"]
    later = await ann.choose(start, "Moves 7–9")
    assert "move 10 of 10" in (await ann.choose(later, "Move 10")).text


async def test_a_replay_has_a_picture_or_for_those_who_prefer_it_the_facts_in_words(club):
    ann, ben = club.people[:2]
    await club.set_up([ann, ben], LOST_AT_ONCE)
    await ben.slash("preferences", text=True)
    for person in (ann, ben):
        shown = await person.click(await person.slash("replay"), "▶")
        assert ("ledge 1 · 🍌 0" in shown.text) == (person is ben) == (not shown.alt_texts)


@pytest.mark.slow
async def test_the_deciding_round_is_an_animation_to_share(club):
    ann = club.people[0]
    await club.finish(club.people[:2], LOST_AT_ONCE)
    private = await ann.click(await ann.slash("replay"), "Watch the deciding round")
    assert private.ephemeral
    assert Image.open(io.BytesIO(private.files["round.gif"])).n_frames > 10
    await ann.click(private, "Share in this channel")
    shared = club.messages()[-1]
    assert "shared by Ann" in shared.text
    assert shared.files == private.files
