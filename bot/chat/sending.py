"""Requests that put a screen in a channel, and take it out again."""

from contextlib import suppress
from hashlib import blake2s

import discord

from bot.chat.failures import REQUEST_FAILED, retry
from bot.chat.screen import NO_PINGS, Rendered


def nonce(*what: object) -> str:
    """The same for each try at one message, so that Discord posts it once."""
    return blake2s(repr(what).encode(), digest_size=12).hexdigest()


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


async def tidy_away(channel: discord.PartialMessageable, message_id: int | None) -> None:
    """A message that stays does no harm: its old buttons are refused politely."""
    if message_id:
        with suppress(*REQUEST_FAILED):
            await retry(channel.get_partial_message(message_id).delete)
