"""Which tables and events a member may see, as far as the guilds intent lets us know.

Their roles come with their interaction, and channels and active threads are cached. Discord is
asked only about an archived thread, and about who is in a private one.
"""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

import discord

from bot.chat.core.failures import REQUEST_FAILED
from bot.refusals import Refused, Why

MOST_THREADS_ASKED_ABOUT = 10  # for one command or click
SECONDS_TO_ASK = 3

Channel = discord.abc.GuildChannel | discord.Thread


class InChannel(Protocol):
    """A table or an event. A table's own thread is public, so its home channel decides."""

    @property
    def channel_id(self) -> int | None: ...

    @property
    def user_ids(self) -> list[int]: ...


T = TypeVar("T", bound=InChannel)


async def visible(interaction: discord.Interaction, things: Sequence[T]) -> list[T]:
    """The one rule: people see what they take part in, and what is in a channel they may read."""
    me = interaction.user.id
    others = (each.channel_id for each in things if each.channel_id and me not in each.user_ids)
    channels = await _readable(interaction, others)
    return [each for each in things if me in each.user_ids or each.channel_id in channels]


async def may_see(interaction: discord.Interaction, thing: InChannel) -> bool:
    """Someone who has clicked a message in its channel is looking at it, history or not."""
    clicked = interaction.message
    if clicked and not clicked.flags.ephemeral and interaction.channel_id == thing.channel_id:
        return True
    return bool(await visible(interaction, [thing]))


async def must_see(interaction: discord.Interaction, thing: InChannel) -> None:
    if not await may_see(interaction, thing):
        raise Refused(Why.OUT_OF_SIGHT)


async def _readable(interaction: discord.Interaction, channel_ids: Iterable[int]) -> set[int]:
    """Those of these channels that its sender may read. In doubt, a channel is left out."""
    member = interaction.user
    if not isinstance(member, discord.Member):
        return set()
    found, unsure = set(), []
    for channel_id in dict.fromkeys(channel_ids):
        channel = member.guild.get_channel_or_thread(channel_id)
        if channel_id == interaction.channel_id:
            if interaction.permissions.read_message_history:
                found.add(channel_id)
        elif channel is None or (
            _has_access(member, channel) and _needs_invitation(member, channel)
        ):
            unsure.append(channel_id)
        elif _has_access(member, channel):
            found.add(channel_id)
    is_typing = interaction.type == discord.InteractionType.autocomplete  # which can't wait
    asked = [] if is_typing else unsure[:MOST_THREADS_ASKED_ABOUT]
    answers = await asyncio.gather(*(may_read(member, channel_id) for channel_id in asked))
    return found | {channel_id for channel_id, yes in zip(asked, answers, strict=True) if yes}


def _has_access(member: discord.Member, channel: Channel) -> bool:
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return False
    may = channel.permissions_for(member)
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return may.view_channel and may.read_message_history and (may.connect or not is_voice)


def _needs_invitation(member: discord.Member, channel: Channel) -> bool:
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return is_private and not channel.permissions_for(member).manage_threads


async def may_read(member: discord.User | discord.Member, channel_id: int) -> bool:
    if not isinstance(member, discord.Member):
        return False
    server = member.guild
    try:
        async with asyncio.timeout(SECONDS_TO_ASK):
            channel = server.get_channel_or_thread(channel_id) or await server.fetch_channel(
                channel_id
            )
            if not _has_access(member, channel):
                return False
            if isinstance(channel, discord.Thread) and _needs_invitation(member, channel):
                await channel.fetch_member(member.id)
    except REQUEST_FAILED:
        return False
    return True
