"""Hints, replays and the coach."""

import io
import json

from PIL import Image

from bot.computer import review
from bot.games.record import Record
from bot.tables import facts
from tests.backstage import Stacked, game_with_places

# At height 10 only 4 up wins the round for its opener.
MOVES = "1u 5u 3u 2d 5u 3u 4u 1d 2d 4u"
LOST_AT_ONCE = Record("top-banana", 2, {"rounds": 1, "height": 10}, (), tuple(MOVES.split()))


async def test_a_hint_names_a_move_and_a_reason_but_only_against_a_computer(club):
    club.env.bot.services.factory.random = Stacked()
    ann, ben, cy = club.people[:3]
    await club.start([ann], computers=1, height=10)
    hint = await ann.click(ann.hand, "Hint")
    assert "💡 Try **4 up**.\n" in hint.text

    game = await club.start([ben, cy])
    assert "Hint" not in ben.hand.buttons
    forged = ben.tap(ben.hand, f"hint:{game.id}:0")
    await club.env.settle()
    assert "only for games that began with a computer" in club.answer(forged).text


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
    for control in ("replay", "coach", "animation", "share"):
        forged = ann.tap(game.board, f"{control}:{game.id}")
        await club.env.settle()
        answers.append(club.answer(forged))
    assert {(answer.text, len(answer.files)) for answer in answers} == {
        ("That game is not over yet.", 0)
    }


async def test_the_coach_is_exact_for_two_monkeys_and_leads_to_the_moment(club):
    ann = club.people[0]
    await club.set_up(club.people[:2], LOST_AT_ONCE)
    coach = await ann.click(await ann.slash("replay"), "Ask the coach")
    assert "Move 1: **1 up** lost a won round; **4 up** wins." in coach.text
    assert "estimate" not in coach.text
    assert "move 0 of 10" in (await ann.choose(coach, "Move 1 · Ann")).text


async def test_elsewhere_the_coach_gives_an_estimate(club):
    ann = club.people[0]
    await club.set_up(club.people[:3], game_with_places(1, 2, 3, name="top-banana", rounds=1))
    coach = await ann.click(await ann.slash("replay"), "Ask the coach")
    assert "These are estimates" in coach.text
    assert "cost about" in coach.text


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


async def test_the_coach_blames_nobody_for_what_the_computer_did_in_their_seat(club):
    club.env.bot.services.factory.random = Stacked()
    ann, *_ = people = club.people[:3]
    game = await club.start(people, rounds=2)
    await ann.click(await ann.slash("leave"), "Yes, leave the game")
    await game.play()
    table = await game.stored()
    assert any(lesson.seat == 0 for lesson in review(facts.record_of(table), table.seed))
    coach = await ann.click(await ann.slash("replay"), "Ask the coach")
    assert "**Ann**\nNo costly move found." in coach.text
