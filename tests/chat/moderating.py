"""What the tests of seasons do as a moderator, and look for afterwards."""

import discord

from bot.locales import words
from tests.backstage import game_with_places

LOCALES = ("en-US", "de", "sv-SE")


def speak(club, locale, *people):
    """Returns the words that the server and these people now read."""
    club.locales = dict.fromkeys([club.guild.id, *(each.id for each in people)], locale)
    return words(locale[:2])


async def confirm(person, question, control):
    return await person.click(question, question.ids(control)[0])


async def end_season(mod):
    return await confirm(mod, await mod.slash("admin end-season"), "endseason:")


async def void(mod, game):
    return await confirm(mod, await mod.slash("admin void", table=game.id), "void:")


async def won(club, winner, loser):
    """A rated game worth 3 bananas, played behind the scenes."""
    return await club.set_up([winner, loser], game_with_places(1, 2))


async def champion_role(club, mod):
    role = club.guild.create_role("Champion", permissions=discord.Permissions.none())
    await mod.slash("admin role", role=role)
    return role


async def ping_role(club, mod):
    await mod.click(await mod.slash("admin ping-role"), "makepingrole")
    return club.guild.roles["Board games"]


def holders(club, role):
    members = club.env.backend.get_guild(club.guild.id).members
    return {each.name for each in club.people if role.id in members[each.id].role_ids}


def crownings(club, channel=None):
    """In any language."""
    with_podium = [each for each in club.messages(channel) if "podium.webp" in each.files]
    return [each for each in with_podium if each.text.startswith("## 👑")]
