"""Missed turns, forfeits, pauses and agreed ends."""

from dataclasses import replace

import pytest

from bot.chat.games import KITS
from bot.chat.tables.screens.table import cast_of
from bot.locales import words
from bot.tables import facts
from tests.backstage import Stacked, game_with_places


@pytest.fixture(autouse=True)
def seats_in_order(club):
    club.env.bot.services.tables.factory.random = Stacked()


async def made_by(game):
    return [move.made_by for move in (await game.stored()).moves]


async def give_up(person):
    await person.click(await person.slash("leave"), "Yes, leave the game")


@pytest.mark.parametrize(
    ("pace", "seconds"), [("fast", 45), ("normal", 180), ("relaxed", 900), ("daily", 86400)]
)
async def test_the_computer_makes_one_move_when_time_runs_out(club, pace, seconds):
    game = await club.start(2, pace=pace)
    await club.wait(seconds=seconds - 1)
    assert await made_by(game) == []
    await club.wait(seconds=1)
    assert await made_by(game) == ["deadline"]
    assert "(the computer moved)" in game.board.text
    assert game.people[1].hand


@pytest.mark.parametrize(("pace", "down", "left"), [("fast", 30, 45), ("daily", 90000, 3600)])
@pytest.mark.slow
async def test_a_restart_gives_time_back_and_the_deadline_still_runs(club, pace, down, left):
    game = await club.start(2, pace=pace)
    await club.restart(seconds=down)
    assert f"<t:{int(club.env.now().timestamp()) + left}:R>" in game.board.text
    await club.wait(seconds=left - 1)
    assert await made_by(game) == []
    await club.wait(seconds=1)
    assert await made_by(game) == ["deadline"]


@pytest.mark.slow
async def test_only_misses_in_a_row_forfeit(club):
    game = await club.start(2, pace="fast")
    for _ in range(2):
        await club.wait(seconds=45)
        await game.play(3)
    assert not any(seat.forfeit for seat in (await game.stored()).seats)


@pytest.mark.slow
async def test_a_seat_lost_by_misses_can_be_won_back_once(club):
    game = await club.start(3, "top-oder-flop", pace="fast")
    ann = game.people[0]

    async def miss_twice():
        for _ in range(2):
            while await game.on_turn() is not ann:
                await game.play(1)
            await game.miss()

    await miss_twice()
    await game.play(2)
    assert (await made_by(game))[-1] == "computer"
    assert "The computer plays on for **Ann**" in game.board.text
    assert "still have your seat" in (await game.people[1].click(game.board, "I'm back")).text
    assert list((await ann.slash("hand")).buttons) == ["I'm back"]
    news = ann.dms[-1]
    assert "Welcome back" in (await ann.click(news, "I'm back")).text
    await miss_twice()
    assert "I'm back" not in game.board.buttons
    assert "only once a game" in (await ann.click(news, "I'm back")).text


@pytest.mark.slow
async def test_an_earlier_forfeit_is_placed_below_a_later_one(club):
    game = await club.start(4)
    ann, ben, cy, _ = game.people
    await give_up(ben)
    assert "I'm back" not in game.board.buttons
    await give_up(ann)  # on her turn
    assert await game.on_turn() is cy
    await give_up(cy)
    table = await game.stored()
    assert [seat.place for seat in table.seats] == [3, 4, 2, 1]
    assert "**Di** is Top Banana" in game.board.text
    assert "before everyone had made three moves" in game.board.text


@pytest.mark.slow
async def test_a_table_where_nobody_moves_is_abandoned(club):
    game = await club.start(2, pace="fast")
    await game.miss(3)
    assert "abandoned" in game.board.text
    assert all("abandoned" in person.dms[-1].text for person in game.people)
    assert await club.sql("SELECT id FROM results") == []


async def test_a_game_with_a_computer_that_was_left_at_once_goes_on_until_nobody_is_left(club):
    game = await club.start(2, computers=1)
    await give_up(game.people[0])
    assert (await game.stored()).status == "playing"
    await give_up(game.people[1])
    assert (await game.stored()).ending == "abandoned"


@pytest.mark.slow
async def test_a_pause_needs_everyone_stops_the_clock_and_anyone_resumes(club):
    game = await club.start(2)
    ann, ben = game.people
    hand = ann.hand
    await ann.slash("pause")
    assert "For a pause: 🔴 **Ann** (1 of 2)" in game.board.text
    assert "not playing" in (await club.people[2].click(game.board, "Agree to pause")).text
    await ben.click(game.board, "Agree to pause")
    await club.wait(minutes=59)
    assert "paused" in (await ann.move(hand)).text
    await ben.click(game.board, "Resume")
    await club.wait(seconds=179)
    await ann.move(ann.hand)
    assert await made_by(game) == ["person"]


async def test_a_pause_ends_by_itself_after_an_hour_even_across_a_restart(club):
    game = await club.start(1, computers=1)
    await game.people[0].slash("pause", dm=True)
    await club.restart(minutes=30)
    assert "Paused" in game.board.text
    await club.wait(minutes=30)
    assert "to move" in game.board.text
    assert await made_by(game) == []


@pytest.mark.slow
async def test_an_end_needs_everyone_and_an_old_wish_lapses(club):
    game = await club.start(2)
    ann, ben = game.people
    await ann.slash("end")
    await game.play(4)
    await ben.slash("end")
    assert (await game.stored()).status == "playing"
    await ann.slash("end")
    assert "Everyone agreed" in game.board.text
    assert await club.sql("SELECT id FROM results") == []


@pytest.mark.slow
async def test_those_who_stay_need_no_consent_from_one_who_leaves(club):
    game = await club.start(3)
    for person in game.people[:2]:
        await person.slash("end")
    await give_up(game.people[2])
    assert (await game.stored()).ending == "agreed"


@pytest.mark.slow
async def test_nor_from_one_who_forfeits_by_misses(club):
    game = await club.start(3, pace="fast")
    await game.miss()
    await game.play(2)
    for person in game.people[1:]:
        await person.slash("end")
    await game.miss()
    assert (await game.stored()).ending == "agreed"


async def test_a_pause_can_be_agreed_and_resumed_by_dm_alone(club):
    game = await club.start(2)
    ann, ben = game.people
    for _ in range(2):
        await ann.slash("pause", dm=True)
    _, request = ben.dms
    await ben.click(request, "Agree to pause")
    assert "paused" in ann.dms[-1].text
    await ann.click(ann.dms[-1], "Resume")
    assert ann.hand


@pytest.mark.slow
async def test_a_missed_last_move_brings_no_warning_about_the_next(club):
    game = await club.start(2, pace="fast", rounds=1)
    await game.play(9)
    await game.miss()
    (missed,) = (each for each in game.people[1].dms if "You missed" in each.notification)
    assert "the computer moved for you" in missed.text
    assert "lose your seat" not in missed.text


@pytest.mark.parametrize(
    ("name", "options"), [("top-banana", {"rounds": 1}), ("top-oder-flop", {})]
)
@pytest.mark.slow
async def test_the_last_picture_does_not_crown_a_seat_that_forfeited(club, name, options):
    record = game_with_places(1, 2, 3, name=name, **options)
    game = await club.set_up(club.people[:3], replace(record, moves=record.moves[:-1]))
    await give_up(club.people[0])
    await game.play(dm=False)
    table = await game.stored()
    state, cast, kit = facts.state_of(table), cast_of(table, words()), KITS[name]
    places = tuple(seat.place for seat in table.seats)
    assert (state.places[0] < 3, places[0]) == (True, 3)

    async def crowning(view):
        return await kit.round_result(view, cast)[0].drawing.data()

    shown = game.board.files["board.png"]
    assert shown == await crowning(kit.with_places(state.public_view(), places))
    assert shown != await crowning(state.public_view())
