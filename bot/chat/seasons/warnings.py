"""What a moderator should know about the crowning's channel and the champion role."""

import discord

from bot.chat.core import Request
from bot.chat.core.channels import failure_to_get, spare_channels
from bot.chat.core.failures import lacking_in, permission_names
from bot.chat.seasons.role import why_role_fails
from bot.chat.ui.text import lines
from bot.seasons.crowning import Trouble
from db.schema import Server


async def warnings(request: Request, server: Server) -> str:
    say, guild, role_id = request.say, request.interaction.guild, server.champion_role_id
    role_trouble = why_role_fails(guild, role_id)
    nowhere = await request.services.seasons.crownings.is_stuck(server.id) or _all_are_barred(
        server, guild
    )
    told = [
        await _channel_trouble(request, server),
        say("crowning-nowhere") if nowhere else None,
        role_trouble and say(role_trouble),
    ]
    return lines(*(f"⚠️ {each}" for each in told if each))


def _all_are_barred(server: Server, guild: discord.Guild | None) -> bool:
    if guild is None or not guild.text_channels or spare_channels(guild):
        return False
    first = guild.get_channel_or_thread(server.crown_channel_id or server.last_channel_id or 0)
    return first is None or bool(lacking_in(first))


async def _channel_trouble(request: Request, server: Server) -> str | None:
    say, guild, channel_id = request.say, request.interaction.guild, server.crown_channel_id
    if not channel_id:
        return None
    trouble, mention = server.crown_trouble, f"<#{channel_id}>"
    if channel := guild and guild.get_channel_or_thread(channel_id):
        if missing := lacking_in(channel):
            names = permission_names(missing, say)
            return say("crowning-channel-barred", channel=mention, permissions=names)
    elif trouble != Trouble.GONE and await _is_deleted(request.interaction.client, channel_id):
        trouble = Trouble.GONE
    return trouble and say(f"crowning-channel-{trouble}", channel=mention)


async def _is_deleted(client: discord.Client, channel_id: int) -> bool:
    """One that discord.py doesn't know may be a thread that has only fallen asleep."""
    return isinstance(await failure_to_get(client, channel_id), discord.NotFound)
