"""Joining another lobby, and calling a role to one."""

import discord
import pytest

from tests.chat.moderating import ping_role
from tests.club import Game


def hidden_from(club, person):
    unseen = {person.actor: discord.PermissionOverwrite(view_channel=False)}
    return club.guild.create_text_channel("hidden", overwrites=unseen)


def roles_of(club, person):
    return set(club.env.backend.get_member(club.guild.id, person.id).role_ids)


async def test_someone_alone_in_a_lobby_joins_another_in_one_tap(club):
    ann, ben, cy = club.people[:3]
    mine, other = await club.lobby([ann]), await club.lobby([ben], "top-oder-flop")
    closed = await club.lobby([cy])
    await cy.click(closed.board, "Close to others")
    await ann.click(closed.board, "Join")
    assert (await mine.stored()).status == "lobby"
    assert "waited alone is closed" in (await ann.click(other.board, "Join")).text
    assert (await mine.stored()).ending == "empty" and "**Ann**" in other.board.text


async def test_play_offers_the_lobbies_of_that_game_that_one_may_see_and_join(club):
    ann, ben, cy, di, ed = club.people
    room = club.guild.create_text_channel("room")
    wanted = await club.lobby([ben.at(room)])
    secret = await club.lobby([cy.at(hidden_from(club, ann))])
    await club.lobby([di], "top-oder-flop")
    await ed.click((await club.lobby([ed])).board, "Close to others")
    offer = await ann.slash("play top-banana")
    assert list(offer.buttons) == [f"Join table {wanted.id}"]

    peek = ann.tap(offer, f"join:{secret.id}")  # as on a list from before it was hidden
    await club.env.settle()
    assert "can't see" in club.answer(peek).text and len((await secret.stored()).seats) == 1

    answer = await ann.click(offer, f"Join table {wanted.id}")
    assert "You have a seat" in answer.text
    assert any(part.get("url", "").endswith(f"/{room.id}") for part in answer.parts)
    assert "**Ann**" in wanted.board.text
    assert (await Game(club, wanted.id + 4, club.channel, []).stored()).ending == "empty"


@pytest.mark.slow
async def test_members_take_the_ping_role_and_hosts_call_it_once_an_hour(club):
    ann, ben, cy = club.people[:3]
    first = await club.lobby([ann], pace="daily")
    assert "Call players" not in first.board.buttons
    role = await ping_role(club, club.person("Mod", moderator=True))
    await cy.click(first.board, "Ping me for games")
    assert role.id in roles_of(club, cy)
    second = await club.lobby([ben], pace="daily")
    assert "Only the host" in (await cy.click(first.board, "Call players")).text

    ann.tap(first.board, "Call players"), ben.tap(second.board, "Call players")
    await club.env.settle()
    (call,) = (each for each in club.messages() if each.stored.ping_role_ids)
    assert call.stored.ping_role_ids == [role.id] and "looking for players" in call.notification
    await club.restart(minutes=59)
    assert "a short while ago" in (await ben.click(second.board, "Call players")).text
    await club.wait(minutes=1)
    await ben.click(second.board, "Call players")
    (again,) = (e for e in club.messages(last=2) if e.stored.ping_role_ids and e.id != call.id)
    await cy.click(again, "Join")
    await ben.click(second.board, "Start")
    assert again.now is None

    await cy.click(await cy.slash("preferences"), "Stop pinging me")
    assert role.id not in roles_of(club, cy)


async def test_the_ping_role_must_be_plain_and_stay_so(club):
    ann, mod, guild = club.people[0], club.person("Mod", moderator=True), club.guild
    bans = discord.Permissions(ban_members=True)
    plain = await ping_role(club, mod)
    assert "notify nobody" in (await mod.slash("admin ping-role", role=guild.default_role)).text
    quiet = {guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    mod = mod.at(guild.create_text_channel("quiet", overwrites=quiet))
    bots_role = next(role for role in guild.me.roles if role.managed)
    rights = discord.Permissions(manage_roles=True)
    club.env.backend.edit_role(guild.id, bots_role.id, {"permissions": rights.value})
    silent = guild.create_role("silent")
    assert "notify nobody" in (await mod.slash("admin ping-role", role=silent)).text
    offer = await ann.slash("preferences")
    club.env.backend.edit_role(guild.id, plain.id, {"permissions": bans.value})
    assert "nothing extra" in (await ann.click(offer, "Ping me for games")).text
    club.env.backend.edit_role(guild.id, plain.id, {"permissions": 0})
    opens = {plain: discord.PermissionOverwrite(connect=True)}
    guild.create_text_channel("vault", overwrites=opens)
    assert "nothing extra" in (await ann.click(offer, "Ping me for games")).text
    assert plain.id not in roles_of(club, ann)
    await mod.click(await mod.slash("admin ping-role"), "Use no role")
    assert "no role to call" in (await ann.click(offer, "Ping me for games")).text
