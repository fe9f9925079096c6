"""Requests that put a screen in a channel."""

import discord

from bot.chat.screen import NO_PINGS, Rendered


async def send(
    channel: discord.PartialMessageable, message: Rendered, once: str, ping: int | None = None
) -> discord.Message:
    pings = (
        NO_PINGS.merge(discord.AllowedMentions(users=[discord.Object(ping)])) if ping else NO_PINGS
    )
    return await channel.send(**message.to_send(), nonce=once, allowed_mentions=pings)


async def edit(channel: discord.PartialMessageable, message_id: int, message: Rendered) -> None:
    # An edit forgets who may be pinged, unless it is told.
    await channel.get_partial_message(message_id).edit(
        **message.to_edit(), allowed_mentions=NO_PINGS
    )
