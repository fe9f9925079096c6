"""Seasons' ends and the moderators' commands."""

import csv
import io
from dataclasses import replace
from datetime import UTC, datetime

import discord
import pytest

from tests.backstage import game_with_places

pytestmark = pytest.mark.storage


@pytest.fixture
def mod(club):
    return club.person("Mod", moderator=True)


def crownings(club, channel=None):
    return [message for message in club.messages(channel) if "is over!" in message.text]


async def seasons(club):
    return (await club.backstage.leaderboards.seasons(club.guild.id))[::-1]


async def end_season(mod):
    return await mod.click(await mod.slash("admin end-season"), "End the season")


def holders(club, role):
    members = club.env.backend.get_guild(club.guild.id).members
    return {each.name for each in club.people if role.id in members[each.id].role_ids}


@pytest.mark.sqlite
@pytest.mark.slow
async def test_seasons_need_no_set_up_and_crown_once_each_quarter(club):
    assert await seasons(club) == []
    await club.finish(club.people[:2], game_with_places(1, 2))
    await club.wait(days=89, hours=23, minutes=59)
    assert crownings(club) == []
    await club.wait(minutes=1)
    await club.restart()
    (crowning,) = crownings(club)
    assert "**Ann** is the champion, with 3 bananas" in crowning.text
    assert crowning.files
    assert "Nobody is on" in (await club.people[0].slash("leaderboard")).text


@pytest.mark.slow
async def test_a_game_across_a_seasons_end_and_a_restart_pays_into_the_new_season(club):
    ann, ben = club.people[:2]
    await club.finish([ann, ben], game_with_places(1, 1))
    await club.restart(days=89, hours=23)
    record = game_with_places(2, 1)
    await club.set_up([ann, ben], replace(record, moves=record.moves[:-1]), pace="daily")
    await club.restart(hours=2)
    (crowning,) = crownings(club)
    assert "**Ann**, **Ben** are the champions, with 1 banana each" in crowning.text
    mover = (ann, ben)[replace(record, moves=record.moves[:-1]).replay().turn]
    await mover.play(mover.hand, record.moves[-1])
    assert "**Ben** · 🍌 3 · 1 game" in (await ann.slash("leaderboard")).text
    assert "**Ben** · 🍌 1 · 1 game" in (await ann.slash("leaderboard", season="1")).text


@pytest.mark.slow
async def test_after_several_seasons_down_the_champion_is_crowned_once(club):
    await club.finish(club.people[:2], game_with_places(1, 2))
    await club.restart(days=300)
    await club.restart()
    assert len(crownings(club)) == 1
    first, second = await seasons(club)
    assert first.ended_at == datetime(2026, 4, 1, tzinfo=UTC)
    assert (second.began_at.month, second.ends_at) == (10, datetime(2027, 1, 1, tzinfo=UTC))


@pytest.mark.sqlite
async def test_a_month_ends_at_local_midnight_on_both_sides_of_daylight_saving(club, mod):
    assert await mod.suggestions("admin season", "time-zone", "new y") == {
        "America/New_York · Wed 19:00": "America/New_York"
    }
    await club.wait(days=40)
    await club.finish(club.people[:2], game_with_places(1, 2))
    await mod.slash("admin season", length="monthly", **{"time-zone": "europe/berlin"})
    await club.wait(days=60)
    february, march, _ = await seasons(club)
    assert february.ended_at == datetime(2026, 2, 28, 23, tzinfo=UTC)
    assert march.ended_at == datetime(2026, 3, 31, 22, tzinfo=UTC)
    assert len(crownings(club)) == 1  # March was empty


async def test_an_unknown_time_zone_changes_nothing(club, mod):
    answer = await mod.slash("admin season", length="monthly", **{"time-zone": "../Mars"})
    assert "don't know that time zone" in answer.text
    assert "A quarter" in (await mod.slash("admin settings")).text


async def test_a_named_season_by_hand_ends_once_in_the_chosen_channel(club, mod):
    hall = club.guild.create_text_channel("hall")
    await mod.slash("admin channel", channel=hall)
    await mod.slash("admin season", length="manual", name="Cup @everyone")
    await club.finish(club.people[:2], game_with_places(1, 2))
    await club.restart(days=400)
    assert crownings(club, hall) == []
    question = await mod.slash("admin end-season")
    await mod.click(question, "End the season")
    assert "already ended" in (await mod.click(question, "End the season")).text
    (crowning,) = crownings(club, hall)
    assert "Cup \\@\u200beveryone is over" in crowning.text
    assert not crowning.stored.mention_everyone


@pytest.mark.slow
async def test_a_crowning_falls_back_to_the_last_channel_and_waits_out_an_outage(club, mod):
    hall = club.guild.create_text_channel("hall")
    await mod.slash("admin channel", channel=hall)
    await club.finish(club.people[:2], game_with_places(1, 2))
    club.env.backend.delete_channel(hall.id)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=2)
    await end_season(mod)
    await club.wait(minutes=10)
    assert len(crownings(club)) == 1


async def test_an_empty_season_crowns_nobody(club, mod):
    assert "no season yet" in (await mod.slash("admin end-season")).text
    await mod.slash("admin season", name="Quiet")
    export = await mod.slash("admin export")
    assert (export.text, list(export.files)) == ("**Quiet** has no results to export.", [])
    assert "nobody is crowned" in (await end_season(mod)).text
    assert club.messages() == []
    assert "No champion" in (await mod.slash("seasons")).text


@pytest.mark.slow
async def test_the_champion_role_moves_and_follows_a_corrected_title(club, mod):
    ann, ben, cy = club.people[:3]
    role = club.guild.create_role("Champion", permissions=discord.Permissions.none())
    await mod.slash("admin role", role=role)
    await club.finish([ann, ben], game_with_places(1, 2))
    await end_season(mod)
    assert holders(club, role) == {"Ann"}

    await club.finish([ben, ann], game_with_places(1, 2))
    big_win = await club.finish([cy, ann, ben], game_with_places(1, 2, 3))
    await end_season(mod)
    assert holders(club, role) == {"Cy"}

    await mod.click(await mod.slash("admin void", table=big_win.id), "Void the game")
    assert holders(club, role) == {"Ben"}
    assert "**Ben** · 3 bananas" in (await mod.slash("seasons")).text
    assert len(crownings(club)) == 2


@pytest.mark.slow
async def test_a_role_that_cannot_be_granted_is_explained(club, mod):
    strong = club.guild.create_role("Boss", permissions=discord.Permissions(priority_speaker=True))
    assert "permissions that you lack" in (await mod.slash("admin role", role=strong)).text
    role = club.guild.create_role("Champion", permissions=discord.Permissions.none())
    club.env.backend.reorder_roles(club.guild.id, [{"id": role.id, "position": 99}])
    assert "not below my own" in (await mod.slash("admin role", role=role)).text
    await club.finish(club.people[:2], game_with_places(1, 2))
    await end_season(mod)
    assert "not below my own" in crownings(club)[0].text


@pytest.mark.slow
async def test_voiding_gives_the_standings_and_ratings_of_a_history_without_that_game(club, mod):
    ann, ben = club.people[:2]
    other = club.env.create_guild("Other").create_text_channel("games")
    away = [ann.at(other), ben.at(other)]
    games = [await club.set_up([ann, ben], game_with_places(*p)) for p in [(1, 2), (2, 1), (1, 1)]]
    for places in [(1, 2), (1, 1)]:
        elsewhere = await club.set_up(away, game_with_places(*places))
    question = await mod.slash("admin void", table=games[1].id)
    assert "is void" in (await mod.click(question, "Void the game")).text
    assert "already void" in (await mod.click(question, "Void the game")).text
    assert "no such table" in (await mod.slash("admin void", table=elsewhere.id)).text
    for _ in range(2):
        assert (await ann.slash("profile")).text == (await away[0].slash("profile")).text
        await mod.slash("admin rebuild")
    assert "a moderator voided it" in (await ann.slash("history")).text


async def test_a_moderator_ends_any_open_table_of_their_own_server(club, mod):
    game = await club.start(2)
    other = club.env.create_guild("Other").create_text_channel("games")
    elsewhere = await club.lobby([club.people[0].at(other)])
    assert list((await mod.suggestions("admin end-table", "table", "ann")).values()) == [game.id]
    assert "not over yet" in (await mod.slash("admin void", table=game.id)).text
    assert "no such table" in (await mod.slash("admin end-table", table=elsewhere.id)).text
    question = await mod.slash("admin end-table", table=game.id)
    assert "Top Banana with" in question.text and "to move" in game.board.text
    await mod.click(question, "End the table")
    assert "A moderator ended" in game.board.text
    assert "A moderator ended" in game.people[1].dms[-1].text
    assert "never counted" in (await mod.slash("admin void", table=game.id)).text


async def test_without_manage_server_the_bot_refuses_even_if_discord_lets_it_through(club, mod):
    ann = club.people[0]
    game = await club.finish(club.people[:2], game_with_places(1, 2))
    (command,) = (
        each for each in club.env.backend.commands[None].values() if each["name"] == "admin"
    )
    assert (
        int(command["default_member_permissions"]) == discord.Permissions(manage_guild=True).value
    )
    command["default_member_permissions"] = None
    needs = {"language": {"language": "de"}, "end-table": {"table": 1}, "void": {"table": 1}}
    needs["exclude"] = {"member": ann}
    for name in (option["name"] for option in command["options"]):
        assert "Manage Server" in (await ann.slash(f"admin {name}", **needs.get(name, {}))).text
    clearing = ("nocrownchannel", "nochampionrole", "nopingrole")
    for control in ("endseason:1", f"void:{game.id}", "rezone:1::UTC:", *clearing):
        click = ann.tap(game.board, control)
        await club.env.settle()
        assert "Manage Server" in club.answer(click).text


async def test_the_export_opens_in_a_spreadsheet_with_names_as_text(club, mod):
    people = [club.person(name) for name in ("=1+1", 'Åsa, "Ö"', "007")]
    await club.set_up(people, game_with_places(1, 2, 3))
    files = (await mod.slash("admin export")).files
    assert all(file.startswith(b"\xef\xbb\xbf") for file in files.values())
    standings, results = (
        list(csv.DictReader(io.StringIO(file.decode("utf-8-sig")))) for file in files.values()
    )
    assert [(row["rank"], row["name"], row["bananas"]) for row in standings] == [
        ("1", "'=1+1", "5"),
        ("2", 'Åsa, "Ö"', "2"),
        ("3", "'007", "0"),
    ]
    assert [(row["name"], row["place"], row["ended"]) for row in results[:1]] == [
        ("'=1+1", "1", "2026-01-01 00:00:00")
    ]


@pytest.mark.slow
async def test_a_champion_who_lost_the_role_gets_it_again_with_the_next_title(club, mod):
    role = club.guild.create_role("Champion", permissions=discord.Permissions.none())
    await mod.slash("admin role", role=role)
    for _ in range(2):
        await club.finish(club.people[:2], game_with_places(1, 2))
        await end_season(mod)
        assert holders(club, role) == {"Ann"}
        club.env.backend.remove_member_role(club.guild.id, club.people[0].id, role.id)
