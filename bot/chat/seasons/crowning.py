"""A season's end in Discord: the champion role moves, and the crowning is announced."""

from contextlib import suppress

import discord

from bot.chat.failures import REQUEST_FAILED, Code, will_pass
from bot.chat.outbox.kinds import Draft, performs, renders
from bot.chat.seasons import screens
from bot.chat.services import Services
from bot.chat.text import words_for
from bot.seasons.crowning import CROWNING, ROLE, Champions
from db.schema import Message


def why_role_fails(server: discord.Guild | None, role_id: int | None) -> str | None:
    """A catalogue key, if the bot can tell that it may not grant this role."""
    if not role_id or server is None or server.me is None:
        return None
    role = server.get_role(role_id)
    if role is None:
        return "role-gone"
    if role.managed or role.is_default():
        return "role-managed"
    if not server.me.guild_permissions.manage_roles:
        return "role-no-permission"
    return "role-too-high" if role >= server.me.top_role else None


@renders(CROWNING)
async def crowning(services: Services, message: Message) -> Draft:
    found = await services.crownings.crowning(message.owner_id, message.subject or 0)
    if found is None:
        return Draft()
    server = found.server
    return Draft(
        screens.crowning(found.title, found.podium, server.role_trouble, words_for(server))
    )


@performs(ROLE)
async def move_role(client: discord.Client, services: Services, message: Message) -> None:
    champions, trouble = await services.crownings.champions(message.owner_id), None
    moved: dict[int, int | None] = {}
    try:
        await _take_role(client, champions, moved)
        trouble = await _grant_role(client, champions, moved)
    finally:
        await services.crownings.note_roles(message.owner_id, moved, trouble)


async def take_roles_from(client: discord.Client, services: Services, user_id: int) -> None:
    """Before an erasure, after which we could not know who holds them."""
    for member in await services.crownings.memberships(user_id):
        if member.server_id and member.role_id:
            with suppress(*REQUEST_FAILED):
                await client.http.remove_role(member.server_id, user_id, member.role_id)


async def _take_role(
    client: discord.Client, champions: Champions, moved: dict[int, int | None]
) -> None:
    server, reigning = champions.server, {member.id for member in champions.reigning}
    for member in champions.role_holders:
        if member.role_id and (
            member.id not in reigning or member.role_id != server.champion_role_id
        ):
            try:
                await client.http.remove_role(server.id, member.user_id, member.role_id)
            except discord.NotFound:
                pass  # they have left, or the role is gone
            except discord.Forbidden:
                continue
            moved[member.id] = None


async def _grant_role(
    client: discord.Client, champions: Champions, moved: dict[int, int | None]
) -> str | None:
    """Returns a catalogue key if it could not be granted."""
    server_id, role_id, trouble = champions.server.id, champions.server.champion_role_id, None
    for member in champions.reigning:
        if role_id and member.user_id > 0:  # even if they had it: it may have been taken off
            try:
                await client.http.add_role(server_id, member.user_id, role_id)
                moved[member.id] = role_id
            except discord.HTTPException as error:
                if will_pass(error):
                    raise
                known = why_role_fails(client.get_guild(server_id), role_id)
                left = error.code == Code.UNKNOWN_MEMBER
                trouble = "role-member-left" if left else known or "role-refused"
    return trouble
