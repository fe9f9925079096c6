"""What games pay, and the screens that show it."""

import re
from dataclasses import replace
from itertools import permutations

import pytest

from bot.computer import Level, choose
from bot.games.record import Record
from bot.tables import facts
from tests.backstage import Stacked, game_with_places
from tests.sweeps import sized

ROUND = ("1u", "5u", "2u", "4u", "3u", "2d", "4u", "3d", "5d", "1d")  # the opener wins it


async def standings(club):
    """All time and all games: bananas, games and wins by name."""
    rows = await club.sql(
        "SELECT name, bananas, games, wins FROM standings JOIN members ON members.id = member_id"
        " WHERE season = 0 AND game = ''"
    )
    return {name: tuple(figures) for name, *figures in rows}


async def give_up(person):
    await person.click(await person.slash("leave"), "Yes, leave the game")


@pytest.mark.storage
@pytest.mark.slow
async def test_the_end_shows_bananas_and_its_details_rank_and_rating(club):
    ann, ben = club.people[:2]
    first = await club.finish([ann, ben], game_with_places(2, 1))
    assert "+3 🍌 this season · rank 1 · provisional rating 1105\n" in await first.details()
    assert "+0 🍌 this season · rank 2 · provisional rating 895" in await first.details()
    second = await club.finish([ann, ben], game_with_places(1, 2))
    assert "+3 🍌 this season · rank 2 → 1" in await second.details()
    assert "+3 🍌" in second.board.text and "+3 🍌" in ann.dms[-1].text


@pytest.mark.storage
@pytest.mark.slow
async def test_a_rating_is_provisional_for_five_games_and_outlasts_the_season(club):
    ann, ben = club.people[:2]
    for _ in range(5):
        await club.set_up([ann, ben], game_with_places(1, 2))
    assert "(provisional)" in (await ann.slash("profile")).text
    await club.backstage.season_admin.end_season(club.guild.id, 1)
    sixth = await club.finish([ann, ben], game_with_places(1, 2))
    assert re.search(r"· rating \d+ \(\+\d+\)", await sixth.details())
    assert "after 6 games" in (await ann.slash("profile")).text


async def test_unusual_options_pay_bananas_but_move_no_rating(club):
    game = await club.finish(club.people[:2], Record("top-banana", 2, {"rounds": 1}, (), ROUND))
    assert "Ratings move only with the usual options" in await game.details()
    assert await standings(club) == {"Ann": (1, 1, 1), "Ben": (0, 1, 0)}
    assert await club.sql("SELECT * FROM ratings") == []


@pytest.mark.slow
async def test_a_tie_pays_and_rates_the_same_in_every_seat_order(club):
    for places in sorted(set(permutations((1, 1, 3)))):
        for winners in permutations(club.people[:2]):
            channel = club.env.create_guild().create_text_channel("games")
            waiting = list(winners)
            people = [
                (waiting.pop() if place == 1 else club.people[2]).at(channel) for place in places
            ]
            table = await (await club.finish(people, game_with_places(*places))).stored()
            gains = {seat.member.name: seat.gains for seat in table.seats}
            assert [
                (gains[name]["bananas"], gains[name]["rank"], gains[name]["rating"])
                for name in ("Ann", "Ben", "Cy")
            ] == [(3, 1, 1105), (3, 1, 1105), (0, 3, 789)]


@pytest.mark.sweep
@pytest.mark.slow
async def test_repeated_wins_over_the_computer_pay_nothing(club):
    ann = club.people[0]
    club.env.bot.services.tables.factory.random = Stacked()
    moves = {}
    for _ in range(sized(2, 20)):
        game = await club.start([ann], computers=1, rounds=1, height=10, first=ann)
        while await game.on_turn():
            view = facts.state_of(await game.stored()).seat_view(0)
            if view not in moves:
                moves[view] = choose("top-banana", view, Level.HARD, seed=0)
            await ann.play(ann.hand, moves[view])
        assert "**Ann** is Top Banana" in game.board.text
    assert await standings(club) == {}
    assert "Nobody is on this leaderboard" in (await ann.slash("leaderboard")).text


@pytest.mark.sweep
async def test_repeated_forfeits_before_the_third_move_pay_nothing(club):
    record = game_with_places(1, 2)
    for _ in range(sized(2, 20)):
        game = await club.set_up(club.people[:2], replace(record, moves=record.moves[:5]))
        await give_up(club.people[1])
        assert "before everyone had made three moves" in game.board.text
    assert await standings(club) == {}
    assert await club.sql("SELECT * FROM ratings") == []


@pytest.mark.storage
@pytest.mark.sweep
@pytest.mark.slow
async def test_repeated_forfeits_after_the_third_move_pay_ten_a_day(club):
    ann, ben = club.people[:2]
    record = game_with_places(1, 2)
    for number in range(sized(12, 20)):
        game = await club.set_up([ann, ben], replace(record, moves=record.moves[:6]))
        await give_up(ben)
        assert ("ten ranked games today" in game.board.text) == (number >= 10)
    assert await standings(club) == {"Ann": (10, 10, 10), "Ben": (0, 10, 0)}

    lobby = await club.lobby([ann, ben])
    assert "ten ranked games today" in lobby.board.text
    await club.restart(days=1)
    assert "Counts for season bananas and skill" in (await club.lobby([ann, ben])).board.text


async def test_quitting_a_lost_game_is_still_a_loss_and_pays_the_other_a_win(club):
    ann, ben = club.people[:2]
    game = await club.set_up([ann, ben], Record("top-banana", 2, {}, (), ROUND * 2))
    await give_up(ben)
    assert await standings(club) == {"Ann": (3, 1, 1), "Ben": (0, 1, 0)}
    assert "rating 895" in await game.details()


async def test_a_leader_who_forfeits_is_last_with_nothing_and_the_others_move_up(club):
    ann, ben, cy = club.people[:3]
    record = game_with_places(1, 2, 3)
    game = await club.set_up([ann, ben, cy], replace(record, moves=record.moves[:-1]))
    await give_up(ann)
    await game.play(dm=False)
    found = await standings(club)
    assert found["Ann"] == (0, 1, 0)
    assert sorted([found["Ben"][0], found["Cy"][0]]) == [2, 5]


@pytest.mark.storage
@pytest.mark.slow
async def test_the_leaderboard_is_public_paged_and_shows_my_row_far_down(club):
    record = game_with_places(1, 2)
    short = replace(record, moves=record.moves[:6])
    loser = club.people[0]
    for number in range(12):
        game = await club.set_up([club.person(f"P{number}"), loser], short)
        await club.backstage.give_up(game.id, loser.id)
    board = await loser.slash("leaderboard")
    assert not board.ephemeral
    assert board.text.count("🥇") == 10
    assert "⋯\n`13.` **Ann** · 🍌 0 · 12 games · 0 wins 👈" in board.text
    assert "Ends <t:1775001600:f>" in board.text  # 1 April 2026
    assert "1. P0, 1" in board.alt_texts[0]
    second = await club.people[1].click(board, "▶")
    assert second.ephemeral
    assert (second.text.count("🥇"), "👈" in second.text) == (2, False)


@pytest.mark.storage
async def test_the_leaderboards_options(club):
    ann, ben = club.people[:2]
    await club.set_up([ann, ben], game_with_places(1, 2))
    await club.backstage.season_admin.set_calendar(club.guild.id, name="Winter *Cup*")
    await club.backstage.season_admin.end_season(club.guild.id, 1)
    await club.set_up([ben, ann], Record("top-banana", 2, {"rounds": 1}, (), ROUND))

    async def rows(**options):
        text = (await ann.slash("leaderboard", **options)).text
        return [
            line.split(" · 1 ")[0].split(" · 2 ")[0] for line in text.splitlines() if "🍌" in line
        ]

    assert await rows() == ["🥇 **Ben** · 🍌 1", "🥈 **Ann** · 🍌 0"]
    assert await rows(season="all") == ["🥇 **Ann** · 🍌 3", "🥈 **Ben** · 🍌 1"]
    assert await rows(season="winter *cup*") == ["🥇 **Ann** · 🍌 3", "🥈 **Ben** · 🍌 0"]
    assert await rows(season="all", game="top-banana") == await rows()
    assert (await rows(order="rating", game="top-oder-flop"))[0].startswith("🥇 **Ann** · ⭐ 1105?")
    assert await ann.suggestions("leaderboard", "season", "win") == {"Winter *Cup*": "1"}
    refusal = await ann.slash("leaderboard", season="summer")
    assert refusal.ephemeral
    assert "no such season" in refusal.text


@pytest.mark.storage
async def test_people_who_left_or_were_renamed_still_show(club):
    ann, ben, cy = club.people[:3]
    await club.set_up([ann, ben], game_with_places(1, 2))
    club.guild.remove_member(ann.actor)
    club.env.backend.get_member(club.guild.id, ben.id).nick = "Benjamin"
    await ben.slash("help")
    text = (await cy.slash("leaderboard")).text
    assert "**Ann**" in text
    assert "**Benjamin**" in text


async def test_nothing_of_one_server_shows_on_another(club):
    ann, ben = club.people[:2]
    game = await club.set_up([ann, ben], game_with_places(1, 2))
    away = ann.at(club.env.create_guild("Other").create_text_channel("games"))
    assert "Nobody is on" in (await away.slash("leaderboard", season="all")).text
    assert "No ranked games" in (await away.slash("profile")).text
    assert "No games" in (await away.slash("history")).text
    assert "no such table" in (await away.slash("replay", table=game.id)).text
    assert await away.suggestions("replay", "table") == {}


@pytest.mark.storage
@pytest.mark.slow
async def test_profile_history_and_hall_of_fame(club):
    ann, ben = club.people[:2]
    for places in [(1, 2)] * 3 + [(2, 1), (1, 2)]:
        await club.set_up([ann, ben], game_with_places(*places))
    await club.backstage.season_admin.end_season(club.guild.id, 1)
    last = await club.set_up([ann, ben], Record("top-banana", 2, {"rounds": 1}, (), ROUND))

    profile = await ben.slash("profile", member=ann)
    for line in (
        "**Season 2** · rank 1 · 🍌 1 · 1 game · 1 win",
        "**All time** · rank 1 · 🍌 13 · 6 games · 5 wins",
        "Wins in a row: 2 (best: 3)",
        "1 title: Season 1",
        "You against them: 1 ahead, 0 level, 5 behind",
    ):
        assert line in profile.text
    assert list(profile.files) == ["rating.webp"]
    assert "against" not in (await ann.slash("profile")).text

    history = await ben.slash("history", member=ann)
    assert f"**Top Banana** · Table {last.id}" in history.text.split("\n\n")[1]
    assert "🥇\xa0**Ann**, 🥈\xa0**Ben**\n-# Ledges by round: 6/4" in history.text
    older = await ben.click(history, "▶")
    assert "Past games of Ann" in older.text
    assert [label for label in older.buttons if "Replay" in label] == ["Replay 1"]
    assert "👑 **Ann** · 12 bananas" in (await ben.slash("seasons")).text
