"""An event's copy among Discord's scheduled events. Nothing is ever read back from it."""

import logging
from datetime import timedelta
from typing import Any

import discord
from discord.utils import utcnow

from bot.chat.core import Services
from bot.chat.core.failures import describe, will_pass
from bot.chat.events import screens
from bot.chat.outbox.kinds import performs
from bot.chat.ui.text import lines, words_for
from bot.events import facts
from bot.events.terms import Kind, Stage
from db.schema import Event, Message

log = logging.getLogger(__name__)

# Discord wants to know when it ends, which we can only guess.
A_GAME, A_DAILY_GAME = timedelta(minutes=40), timedelta(days=10)


@performs(Kind.MIRROR)
async def mirror(client: discord.Client, services: Services, message: Message) -> None:
    await client.wait_until_ready()  # or, just after a start, it would know of no servers
    event, _ = await services.events.store.read(message.owner_id)
    server = client.get_guild(event.server_id)
    may = server.me.guild_permissions if server and server.me else discord.Permissions.none()
    if server and (may.create_events or may.manage_events):
        try:
            await _update_copy(server, event)
        except discord.HTTPException as error:
            if will_pass(error):
                raise
            log.info("Event %d is not mirrored (%s).", event.id, describe(error))


async def _update_copy(server: discord.Guild, event: Event) -> None:
    """Ours is known by the mark in its description, so asking twice makes no second."""
    mark = f"(#{event.id})"
    copies = [
        each
        for each in await server.fetch_scheduled_events(with_counts=False)
        if each.creator_id == server.me.id and (each.description or "").endswith(mark)
    ]
    now = utcnow()
    if event.stage == Stage.OVER or event.number or event.date <= now:
        for copy in copies:
            if event.stage == Stage.OVER or copy.start_time > now:
                await copy.delete()
        return
    for copy in copies:
        if copy.status == discord.EventStatus.scheduled:
            await copy.edit(**_details(event, mark))
            return
        await copy.delete()  # one that has begun can't be moved
    await _create(server, event, mark)


async def _create(server: discord.Guild, event: Event, mark: str) -> None:
    """Not for a channel that is hidden from some: the whole server sees a scheduled event."""
    channel = server.get_channel_or_thread(event.channel_id)
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if home is None or is_private or not home.permissions_for(server.default_role).view_channel:
        return
    await server.create_scheduled_event(
        **_details(event, mark),
        entity_type=discord.EntityType.external,
        privacy_level=discord.PrivacyLevel.guild_only,
        location=f"#{home.name}"[:100],
    )


def _details(event: Event, mark: str) -> dict[str, Any]:
    say = words_for(event.server)
    how = say("event-mirror-about", channel=f"<#{event.channel_id}>")
    return {
        "name": screens.title(event, say),
        "description": lines(screens.set_up(event, say), f"{how} {mark}"),
        "start_time": event.date,
        "end_time": event.date + event.games * (A_GAME if facts.is_live(event) else A_DAILY_GAME),
    }
