"""`/admin puzzle`."""

import discord

from bot.chat.core import Request
from bot.chat.core.commands import admin_command
from bot.chat.people.servers import show_settings
from bot.puzzles.posts import queue_of
from db.due import MESSAGES


@admin_command("puzzle")
async def puzzle_channel(
    request: Request, channel: discord.TextChannel | discord.Thread | None = None
) -> None:
    """Without a channel, it turns the post off if it is on, and otherwise on in this channel."""
    here, posts = request.interaction, request.services.puzzles.posts
    channel_id = None
    if channel:
        await request.check_place(channel)
        channel_id = channel.id
    elif not await posts.settings(request.server_id):
        await request.check_place()
        channel_id = here.channel_id
    await request.services.people.servers.configure(request.server_id, locale=request.server_locale)
    await posts.choose_channel(request.server_id, channel_id)
    # So that the settings say if Discord refuses today's post.
    await request.services.core.timer.finished(MESSAGES, queue_of(request.server_id, channel_id))
    key = "admin-puzzle-turned-on" if channel_id else "admin-puzzle-turned-off"
    await show_settings(request, request.say(key))
