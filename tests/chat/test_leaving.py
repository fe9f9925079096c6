"""Quitting never helps, and a command acts on the table that the player means."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.games.record import Record
from bot.locales import words
from tests.backstage import Stacked, game_with_places

ROUND = ("1u", "5u", "2u", "4u", "3u", "2d", "4u", "3d", "5d", "1d")  # the opener wins it
LOCALES = ("en-US", "de", "sv-SE")


@pytest.fixture(autouse=True)
def seats_in_order(club):
    club.env.bot.services.tables.factory.random = Stacked()


def cut(record, moves):
    return replace(record, moves=record.moves[:moves])


async def give_up(person):
    question = await person.slash("leave")
    await person.click(question, question.ids("giveup:")[0])
    return question.text


async def paid(club):
    rows = await club.sql(
        "SELECT name, place, bananas FROM results JOIN members ON members.id = member_id"
        " WHERE season_id IS NOT NULL ORDER BY results.id"
    )
    return {name: (place, bananas) for name, place, bananas in rows}


async def test_the_loser_leaves_after_the_leader_missed_a_turn(club):
    ann, ben = club.people[:2]
    game = await club.set_up([ann, ben], Record("top-banana", 2, {}, (), ROUND * 2), pace="fast")
    await club.restart()
    await club.wait(seconds=45)
    assert "counts as your loss" in await give_up(ben)
    assert "**Ann** is Top Banana" in game.board.text
    assert await paid(club) == {"Ann": (1, 3), "Ben": (2, 0)}


@pytest.mark.slow
async def test_an_early_leaver_does_not_spoil_the_game_for_those_who_play_on(club):
    _, ben, cy = people = club.people[:3]
    game = await club.start(people)
    assert "Once they have each made three moves" in await give_up(cy)
    await game.play(6, dm=False)
    await give_up(ben)
    assert {name: place for name, (place, _) in (await paid(club)).items()} == {
        "Ann": 1,
        "Ben": 2,
        "Cy": 3,
    }


@pytest.mark.storage
@pytest.mark.slow
async def test_a_win_is_paid_in_full_from_half_way_but_cannot_be_farmed(club):
    ann, ben = club.people[:2]
    record = game_with_places(1, 2)
    for _ in range(4):
        game = await club.set_up([ann, ben], cut(record, 16))
        question = await give_up(ben)
    assert "costs you no bananas" in question
    assert "used up your ten ranked games" in game.board.text
    assert "**Ann** · 🍌 9 · 3 games" in (await ann.slash("leaderboard")).text


async def test_quitting_three_games_at_once_does_not_void_a_fourth(club):
    ann, ben = club.people[:2]
    record = cut(game_with_places(1, 2), 16)
    for game in [await club.set_up([ann, ben], record, pace="daily") for _ in range(4)]:
        await club.backstage.give_up(game.id, ben.id)
    assert "**Ann** · 🍌 10 · 4 games · 4 wins" in (await ann.slash("leaderboard")).text


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.slow
async def test_leave_says_what_it_will_cost(club, locale):
    ann, ben, cy = club.people[:3]
    club.locales[ann.id], say = locale, words(locale[:2])
    for people, moves, cost, is_rated in [
        ([ann, ben], 5, "too-short", False),
        ([ann, ben], 6, "loss", True),
        ([ann, ben, cy], 9, "last-place", True),
    ]:
        record = game_with_places(*range(1, len(people) + 1))
        await club.set_up(people, cut(record, moves))
        question = await give_up(ann)
        assert say(f"leave-{cost}") in question
        assert (say("leave-rating") in question) == is_rated
    await club.start([ann], computers=1)
    assert say("leave-no-result") in await give_up(ann)


@pytest.mark.slow
async def test_the_end_says_that_a_lost_seat_reached_the_goal(club):
    record = game_with_places(1, 2, 3, name="top-banana")
    game = await club.set_up(club.people[:3], cut(record, -1))
    await give_up(club.people[0])
    await game.play(dm=False)
    assert "The computer finished first for 🔴 **Ann**" in game.board.text


@pytest.mark.sqlite
@pytest.mark.slow
async def test_alone_against_computers_missed_turns_pause_the_game(club):
    game = await club.start(1, computers=1, pace="fast")
    (ann,) = game.people
    await club.wait(seconds=45)
    assert any("the game pauses" in each.text for each in ann.dms)
    await club.wait(days=29)
    assert "the game waits for you" in ann.dms[-1].text
    await ann.click(ann.dms[-1], "Resume")
    assert [bool(each.ids("move:")) for each in ann.dms] == [True]
    await club.wait(days=31)
    assert (await game.stored()).ending == "abandoned"


@pytest.mark.slow
async def test_a_second_end_asks_before_it_reaches_a_table_elsewhere(club):
    ann, ben = club.people[:2]
    room = club.guild.create_text_channel("room")
    alone = await club.start([ann.at(room)], "top-oder-flop", computers=1)
    await club.start([ann, ben])
    await ben.slash("end")
    assert "Top Banana against Ben" in (await ann.slash("end")).text
    for command in ("end", "leave", "hand", "pause"):
        choice = await ann.slash(command)
        assert "This table is over: Top Banana" in choice.text
        assert f"Top oder Flop against Computer · Table {alone.id} · <#{room.id}>" in choice.text
    question = await ann.click(await ann.slash("end"), f"end:{alone.id}")
    assert "Nothing was changed" in (await ann.click(question, "Never mind")).text
    assert (await alone.stored()).status == "playing"
    await ann.click(await ann.at(room).slash("end"), "Yes, end the game")
    assert (await alone.stored()).ending == "agreed"


@pytest.mark.slow
async def test_a_lost_seat_is_still_the_one_meant_and_is_listed(club):
    ann = club.people[0]
    room = club.guild.create_text_channel("room")
    lobby = await club.lobby([ann.at(room)], pace="daily")
    game = await club.start(3, pace="fast")
    await game.miss()
    await game.play(2)
    await game.miss()
    for command in ("leave", "hand", "end"):
        assert "no longer have your seat" in (await ann.slash(command)).text
    assert (await lobby.stored()).status == "lobby"
    assert (
        "Welcome back" in (await ann.click(await ann.slash("tables"), f"comeback:{game.id}")).text
    )


async def test_no_question_has_its_confirmation_in_the_last_row(club):
    game = await club.start(1, computers=1)
    (ann,), mod = game.people, club.person("Mod", moderator=True)
    for question in (
        await ann.click(await ann.slash("privacy"), "Erase my data"),
        await ann.slash("leave"),
        await ann.slash("end"),
        await mod.slash("admin end-table", table=game.id),
    ):
        *_, (confirm,), (last,) = (
            part["components"] for part in question.parts if part["type"] == 1
        )
        assert (confirm["style"], last["style"]) == (4, 2)  # red, then grey
        await ann.click(question, last["custom_id"])
    assert (await game.stored()).status == "playing"


async def test_a_double_tap_on_share_posts_once(club):
    ann = club.people[0]
    await club.set_up(club.people[:2], Record("top-banana", 2, {"rounds": 1}, (), ROUND))
    film = await ann.click(await ann.slash("replay"), "Watch the deciding round")
    for _ in range(2):
        ann.tap(film, "Share in this channel")
    await club.env.settle()
    assert sum("shared by" in each.text for each in club.messages()) == 1


@pytest.mark.storage
@pytest.mark.parametrize("how", ["banned", "timed out"])
async def test_nobody_is_paid_who_is_not_in_good_standing(club, how):
    ann, ben = club.people[:2]
    game = await club.set_up([ann, ben], Record("top-banana", 2, {"rounds": 1}, (), ROUND[:-2]))
    await club.restart()
    if how == "banned":
        club.guild.remove_member(ann.actor)
    else:
        member = club.env.backend.get_member(club.guild.id, ann.id)
        member.timed_out_until = (club.env.now() + timedelta(hours=1)).isoformat()
    await game.play_moves(*ROUND[-2:])
    assert await paid(club) == {"Ann": (2, 0), "Ben": (1, 0)}
    assert "no longer a member in good standing" in game.board.text
    before = len(club.messages())
    await ann.click(ann.dms[-1], "Rematch")
    assert len(club.messages()) == before


async def test_a_banned_member_loses_their_seat_rather_than_ask_for_anything(club):
    game = await club.start(3)
    ann, ben, _ = game.people
    club.guild.remove_member(ann.actor)
    assert "no longer in that server" in (await ann.slash("pause", dm=True)).text
    assert "For a pause" not in game.board.text
    assert any("**Ann** is no longer in the server" in each.text for each in ben.dms)


@pytest.mark.slow
async def test_a_banned_member_is_found_out_in_a_long_game(club):
    ann, ben = club.people[:2]
    game = await club.set_up(
        [ann, ben], Record("top-banana", 2, {}, (), (ROUND * 2)[:18]), pace="daily"
    )
    await club.restart(hours=1)
    club.guild.remove_member(ann.actor)
    await game.play(1)
    assert await paid(club) == {"Ann": (2, 0), "Ben": (1, 3)}


@pytest.mark.parametrize("dms", [True, False])
async def test_a_removed_guest_is_told_and_stays_out(club, dms):
    game = await club.lobby(2)
    ann, ben = game.people
    await ben.slash("preferences", dms=dms)
    lobby = game.board
    await ann.choose(lobby, "Ben")
    told = ben.dms[-1] if dms else club.messages()[-1]
    assert "The host removed you" in told.text and told.pinged == ([] if dms else [ben.id])
    assert "The host removed you" in (await ben.click(lobby, "Join")).text
    assert len((await game.stored()).seats) == 1
