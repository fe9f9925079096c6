"""A crowning finds a channel, and the moderators hear of what is in its way."""

from datetime import UTC, datetime

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.backstage import game_with_places
from tests.chat.moderating import LOCALES, crownings, end_season, speak, won

pytestmark = pytest.mark.storage


@pytest.fixture
def mod(club):
    return club.person("Mod", moderator=True)


def bar(club, channel, barred=True, permission="send_messages"):
    deny = discord.Permissions(**{permission: barred}).value
    bot = club.env.backend.bot_user.id
    club.env.backend.set_overwrite(channel.id, Overwrite(target_id=bot, type=1, deny=deny))


def posts_to(club, channel):
    path = f"/channels/{channel.id}/messages"
    return [each for each in club.env.http_requests if (each.method, each.path) == ("POST", path)]


@pytest.mark.parametrize("locale", LOCALES)
async def test_with_its_channels_deleted_a_crowning_goes_to_any_that_works(club, mod, locale):
    say = speak(club, locale, mod)
    hall, barred, chat = map(club.guild.create_text_channel, ("hall", "barred", "chat"))
    bar(club, barred)
    mod = mod.at(chat)
    await mod.slash("admin channel", channel=hall)
    await won(club, *club.people[:2])
    for channel in (hall, club.channel):
        club.env.backend.delete_channel(channel.id)
    assert say("crowning-channel-gone") in (await mod.slash("admin settings")).text
    assert say("crowning-channel-gone") in (await end_season(mod)).text
    await club.restart(hours=3)
    assert (len(crownings(club, chat)), posts_to(club, barred)) == (1, [])
    assert await club.sql("SELECT kind FROM messages WHERE owner = 'seasons'") == []
    assert "⚠️" not in (await mod.slash("admin channel", channel=chat)).text


async def test_a_season_that_ended_while_the_bot_was_down_finds_a_channel(club):
    chat = club.guild.create_text_channel("chat")
    await won(club, *club.people[:2])
    await club.env.bot.close()
    club.env.backend.delete_channel(club.channel.id)
    await club.restart(days=100)
    assert len(crownings(club, chat)) == 1


@pytest.mark.parametrize("way_out", ["another channel", "the permission", "an hour"])
@pytest.mark.slow
async def test_crownings_that_no_channel_takes_wait_and_are_posted_once(club, mod, way_out):
    for _ in range(2):
        await won(club, *club.people[:2])
        bar(club, club.channel)
        assert "no channel that I can post" in (await end_season(mod)).text
    assert "no channel that I can post" in (await mod.slash("admin settings")).text
    hall = club.guild.create_text_channel("hall")
    if way_out == "another channel":
        await mod.slash("admin channel", channel=hall)
    elif way_out == "the permission":
        bar(club, club.channel, False)
        await club.env.settle()
    else:
        await club.wait(hours=1)
    posted = (2, 0) if way_out == "the permission" else (0, 2)
    assert (len(crownings(club)), len(crownings(club, hall))) == posted
    bar(club, club.channel, False)
    await club.wait(hours=3)
    assert (len(crownings(club)), len(crownings(club, hall))) == posted
    assert "⚠️" not in (await mod.slash("admin settings")).text


async def test_a_channel_that_refuses_for_no_visible_reason_is_passed_over(club, mod):
    hall = club.guild.create_text_channel("hall")
    await mod.slash("admin channel", channel=hall)
    await won(club, *club.people[:2])
    path = f"/channels/{hall.id}/messages"
    club.env.inject_error("POST", path, status=400, code=200000, times=None)
    await end_season(mod)
    await club.wait(hours=3)
    assert (len(crownings(club)), len(posts_to(club, hall))) == (1, 1)
    assert "wouldn't take the last crowning" in (await mod.slash("admin settings")).text


async def test_a_crowning_has_todays_nicknames(club, mod):
    ann, ben, cy = club.people[:3]
    member = club.env.backend.get_member(club.guild.id, ann.id)
    member.nick = "Rude"
    await club.set_up([ann, ben, cy], game_with_places(1, 2, 3))
    assert "**Rude**" in (await ann.slash("leaderboard")).text
    member.nick, club.env.backend.get_member(club.guild.id, ben.id).nick = None, "Benny"
    club.guild.remove_member(cy.actor)
    await end_season(mod)
    (crowning,) = crownings(club)
    assert crowning.alt_texts == ["A podium: 1. Ann, 5; 2. Benny, 2; 3. Cy, 0"]
    assert "Rude" not in crowning.text


@pytest.mark.parametrize("locale", LOCALES)
async def test_the_channel_and_the_role_are_checked_as_they_are_chosen(club, mod, locale):
    say = speak(club, locale, mod)
    hall = club.guild.create_text_channel("hall")
    trouble = {"channel": f"<#{hall.id}>", "permissions": say("permission-attach-files")}
    await mod.slash("admin channel", channel=hall)
    bar(club, hall, permission="attach_files")
    assert say("crowning-channel-barred", **trouble) in (await mod.slash("admin settings")).text
    await mod.click(await mod.slash("admin channel"), "nocrownchannel")
    refusal = await mod.slash("admin channel", channel=hall)
    assert refusal.text == say("refused-channel-barred", **trouble)
    assert say("admin-last-channel") in (await mod.slash("admin settings")).text

    for powerful in (True, False):
        role = club.guild.create_role(
            "Crown", permissions=discord.Permissions(manage_guild=powerful)
        )
        answer = (await mod.slash("admin role", role=role)).text
        assert say("refused-role-powerful" if powerful else "admin-role-chosen") in answer
    dropped = await mod.click(await mod.slash("admin role"), "nochampionrole")
    assert say("admin-role-dropped") in dropped.text


@pytest.mark.sqlite
@pytest.mark.parametrize("length", [{}, {"length": "monthly"}])
async def test_a_time_zone_where_the_season_is_already_over_asks_before_ending_it(
    club, mod, length
):
    await won(club, *club.people[:2])
    await club.wait(days=89, hours=20)
    options = {"time-zone": "Pacific/Auckland", "name": "Cup: the 1st"}
    asked = await mod.slash("admin season", **length, **options)
    assert "is already over" in asked.text and crownings(club) == []
    assert await club.sql("SELECT time_zone, cadence FROM servers") == [("UTC", "quarterly")]
    assert "has ended" in (await mod.click(asked, "End the season")).text
    assert "already ended" in (await mod.click(asked, "End the season")).text
    assert len(crownings(club)) == 1
    seasons = await club.backstage.leaderboards.seasons(club.guild.id)
    assert [each.name for each in seasons] == [None, "Cup: the 1st"]
    cadence = length.get("length", "quarterly")
    assert await club.sql("SELECT time_zone, cadence FROM servers") == [
        ("Pacific/Auckland", cadence)
    ]


@pytest.mark.sqlite
async def test_a_time_zone_where_the_last_season_is_not_yet_over_adds_no_end(club, mod):
    await won(club, *club.people[:2])
    await club.wait(days=90, hours=1)
    await mod.slash("admin season", **{"time-zone": "America/New_York"})
    present, _ = await club.backstage.leaderboards.seasons(club.guild.id)
    assert present.ends_at == datetime(2026, 7, 1, 4, tzinfo=UTC)
