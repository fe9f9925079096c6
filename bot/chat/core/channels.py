"""Where the bot can post. Each check raises `Refused`, with the cure."""

import asyncio
from typing import NoReturn

import discord
from discord.app_commands import AppCommandChannel, AppCommandThread
from discord.utils import MISSING

from bot.chat.core import failures, visibility
from bot.chat.core.failures import PERMISSIONS
from bot.locales import Words
from bot.refusals import Refused, Why

MOST_SPARES = 10


def spare_channels(server: discord.Guild | None) -> list[int]:
    """Those that the bot may post in: first where everyone talks, then where Discord greets."""
    if server is None or server.me is None:
        return []

    def order(channel: discord.TextChannel) -> tuple[bool, bool]:
        is_open = channel.permissions_for(server.default_role).send_messages
        return not is_open, channel != server.system_channel

    usable = (channel for channel in server.text_channels if not failures.lacking_in(channel))
    return [channel.id for channel in sorted(usable, key=order)[:MOST_SPARES]]


def must_be_in_server(here: discord.Interaction) -> None:
    """The developer portal's own link can give a server the commands without the bot."""
    if here.guild_id and here.client.get_guild(here.guild_id) is None:
        raise Refused(Why.BOT_NOT_ADDED, link=invite_link(here.client, here.guild_id))


def must_have_permissions(here: discord.Interaction, say: Words, *, text_will_do: bool) -> None:
    if not here.guild_id:
        return
    must_be_in_server(here)
    missing = failures.missing_permissions(here.app_permissions, here.channel)
    if missing and not (text_will_do and missing == ["attach_files"]):
        raise Refused(Why.MISSING_PERMISSIONS, permissions=failures.permission_names(missing, say))


def must_be_open(channel: discord.TextChannel | discord.Thread, say: Words) -> None:
    """For a channel that a moderator chose."""
    if missing := failures.lacking_in(channel):
        names = failures.permission_names(missing, say)
        raise Refused(Why.CHANNEL_BARRED, channel=channel.mention, permissions=names)
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refused(Why.CHANNEL_LOCKED, channel=channel.mention)


async def must_be_in_thread(client: discord.Client, channel: object) -> None:
    """Permissions don't show who is in a private thread, so Discord is asked. In doubt, go on."""
    if not (isinstance(channel, discord.Thread) and channel.is_private()):
        return
    if isinstance(await failure_to_get(client, channel.id), discord.Forbidden):
        raise Refused(Why.NOT_IN_THREAD, channel=channel.mention)


async def failure_to_get(client: discord.Client, channel_id: int) -> Exception | None:
    """Ask Discord for a channel, briefly. None if it is there, and the bot can see it."""
    try:
        async with asyncio.timeout(visibility.SECONDS_TO_ASK):
            await client.http.get_channel(channel_id)
    except failures.REQUEST_FAILED as error:
        return error
    return None


def refuse_unknown(
    here: discord.Interaction, chosen: AppCommandChannel | AppCommandThread
) -> NoReturn:
    """For a command's option that names a channel of which Discord has told the bot nothing."""
    must_be_in_server(here)
    is_private = chosen.type == discord.ChannelType.private_thread
    raise Refused(Why.NOT_IN_THREAD if is_private else Why.CHANNEL_UNKNOWN, channel=chosen.mention)


# Not Manage Roles, which opens far more than our two roles: a server grants that if it wants them.
INVITED_WITH = (*PERMISSIONS, "create_public_threads", "create_events")


def invite_link(client: discord.Client, server_id: int | None = None) -> str:
    """With a server, Discord's page has that one chosen."""
    assert client.application_id
    return discord.utils.oauth_url(
        client.application_id,
        permissions=discord.Permissions(**dict.fromkeys(INVITED_WITH, True)),
        guild=discord.Object(server_id) if server_id else MISSING,
        scopes=("bot", "applications.commands"),
    )
