"""Moving the champion role in Discord."""

from contextlib import suppress

import discord

from bot.chat.core import Services
from bot.chat.core.failures import Code, will_pass
from bot.chat.outbox.kinds import performs
from bot.seasons.role import MOVE, TAKE_BACK, Champions
from db.schema import Member, Message

Moved = dict[Member, int | None]  # the role that each now holds

MODERATORS_POWERS = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True,
    manage_events=True,
    view_audit_log=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def why_role_fails(server: discord.Guild | None, role_id: int | None) -> str | None:
    """A catalogue key, if the bot can tell that it may not grant this role."""
    if not role_id or server is None or server.me is None:
        return None
    role = server.get_role(role_id)
    if role is None:
        return "role-gone"
    if has_moderators_powers(role):
        return "role-powerful"
    if role.managed or role.is_default():
        return "role-managed"
    if not server.me.guild_permissions.manage_roles:
        return "role-no-permission"
    return "role-too-high" if role >= server.me.top_role else None


def has_moderators_powers(role: discord.Role) -> bool:
    """On the server, or in any channel that the bot can see."""
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    return any(each.value & MODERATORS_POWERS.value for each in (role.permissions, *in_channels))


@performs(MOVE)
async def move_role(client: discord.Client, services: Services, message: Message) -> None:
    await client.wait_until_ready()  # or, just after a start, it would know of no roles
    await services.tables.payments.pay(message.owner_id)  # games of the season that has ended
    champions, trouble = await services.seasons.champion_role.champions(message.owner_id), None
    moved: Moved = {}
    try:
        await _take_role(client, champions, moved)
        trouble = await _grant_role(client, champions, moved)
    finally:
        await services.seasons.champion_role.note(message.owner_id, moved, trouble)


@performs(TAKE_BACK)
async def take_back(client: discord.Client, services: Services, message: Message) -> None:
    assert message.server_id and message.subject
    with suppress(discord.NotFound):  # they have left, or the role is gone
        await client.http.remove_role(message.server_id, message.subject, message.owner_id)


async def _take_role(client: discord.Client, champions: Champions, moved: Moved) -> None:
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
            moved[member] = None


async def _grant_role(client: discord.Client, champions: Champions, moved: Moved) -> str | None:
    """Returns a catalogue key if it could not be granted."""
    server_id, role_id, trouble = champions.server.id, champions.server.champion_role_id, None
    for member in champions.reigning:
        if role_id and member.user_id > 0:  # even if they had it: it may have been taken off
            if why_not := _why_unsafe(client, server_id, role_id):
                return why_not
            moved[member] = role_id  # first, since a request that gets no answer may have worked
            try:
                await client.http.add_role(server_id, member.user_id, role_id)
            except discord.HTTPException as error:
                if will_pass(error):
                    raise
                moved[member] = role_id if member.role_id == role_id else None
                known = why_role_fails(client.get_guild(server_id), role_id)
                left = error.code == Code.UNKNOWN_MEMBER
                trouble = "role-member-left" if left else known or "role-refused"
    return trouble


def _why_unsafe(client: discord.Client, server_id: int, role_id: int) -> str | None:
    """The role may have been given more since it was chosen."""
    server = client.get_guild(server_id)
    if server and server.unavailable:
        raise ConnectionError("Discord has not sent the server's roles")  # so it is tried again
    role = server.get_role(role_id) if server else None
    if role is None:
        return "role-gone"
    return "role-powerful" if has_moderators_powers(role) else None
