"""Neither of the bot's two roles gives anyone more than a moderator meant."""

import discord
import pytest

from tests.chat.moderating import LOCALES, champion_role, end_season, holders, speak, won

BANS = discord.Permissions(ban_members=True)


@pytest.fixture
def mod(club):
    return club.person("Mod", moderator=True)


def made_roles(club):
    return [role for role in club.guild.roles.values() if role.name == "Board games"]


async def test_a_chosen_ping_role_is_called_and_never_handed_out(club, mod):
    ann, ben = club.people[:2]
    await mod.click(await mod.slash("admin ping-role"), "Make a ping role")
    offer, lobby = await ben.slash("preferences"), await club.lobby([ann])
    key = club.guild.create_role("key to a hidden channel", mentionable=True)
    assert "I never hand it out" in (await mod.slash("admin ping-role", role=key)).text
    assert "I never hand it out" in (await mod.slash("admin settings")).text

    assert "I don't hand out" in (await ben.click(offer, "Ping me for games")).text
    assert holders(club, key) == set()
    await ann.click(lobby.board, "Call players")
    (call,) = club.messages(last=1)
    assert call.stored.ping_role_ids == [key.id]
    for screen in (lobby.board, call, await ben.slash("preferences")):
        assert not screen.ids("pings:")


async def test_the_bot_makes_one_plain_role_however_often_it_is_asked(club, mod):
    ann = club.people[0]
    offer = await mod.slash("admin ping-role")
    assert "Manage Server" in (await ann.click(offer, "Make a ping role")).text
    mod.tap(offer, "Make a ping role"), mod.tap(offer, "Make a ping role")
    await club.env.settle()
    cleared = await mod.click(await mod.slash("admin ping-role"), "Use no role")
    await mod.click(cleared, "Make a ping role")

    (role,) = made_roles(club)
    made = club.env.bot.get_guild(club.guild.id).get_role(role.id)
    assert made.mentionable and made.permissions.value == 0
    await ann.click(await ann.slash("preferences"), "Ping me for games")
    assert holders(club, role) == {"Ann"}
    assert "members can take it" in (await mod.slash("admin settings")).text


@pytest.mark.parametrize("locale", LOCALES)
async def test_a_role_that_cannot_be_made_is_explained(club, mod, locale):
    say = speak(club, locale, mod)
    club.env.inject_error("POST", "/guilds/*/roles", status=403, code=50013)
    answer = await mod.click(await mod.slash("admin ping-role"), "makepingrole")
    assert answer.text == say("refused-ping-role-not-made")


async def test_a_champion_role_with_a_moderators_powers_is_refused(club, mod):
    boss = club.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))
    warden = club.guild.create_role("Warden", permissions=discord.Permissions.none())
    tidies = discord.PermissionOverwrite(manage_messages=True)
    club.guild.create_text_channel("forum", overwrites={warden: tidies})
    for role in (boss, warden):
        assert "a moderator's powers" in (await mod.slash("admin role", role=role)).text
    assert await club.sql("SELECT id FROM servers WHERE champion_role_id IS NOT NULL") == []


async def test_a_champion_role_that_has_gained_powers_is_not_given(club, mod):
    ann, ben = club.people[:2]
    role = await champion_role(club, mod)
    await won(club, ann, ben)
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": BANS.value})
    await end_season(mod)
    assert holders(club, role) == set()
    assert "I won't grant the champion role" in club.messages()[-1].text
    assert "I won't grant the champion role" in (await mod.slash("admin settings")).text
