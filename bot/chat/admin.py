"""`/admin`, for members with Manage Server. Each feature adds its own commands to it."""

from functools import wraps
from typing import Any

import discord

from bot.chat.commands import group
from bot.chat.request import Request
from bot.refusals import Refused, Why

admin = group("admin", default_permissions=discord.Permissions(manage_guild=True))


def moderators_only(handler: Any) -> Any:
    """A server can open `/admin` to anyone in its settings, so Discord's check is not enough."""

    @wraps(handler)
    async def checked(request: Request, *arguments: Any, **options: Any) -> Any:
        if not request.interaction.permissions.manage_guild:
            raise Refused(Why.NOT_A_MODERATOR)
        return await handler(request, *arguments, **options)

    return checked
