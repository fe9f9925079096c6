"""Who may be asked to a table, and who may see one, as far as Discord decides that."""

import discord

from bot.chat.core import Request
from bot.chat.core.request import refusal_text
from bot.chat.core.visibility import may_read
from bot.refusals import Refused, Why
from bot.tables.lobby.lobbies import Guest
from bot.tables.refusals import TableRefusal

User = discord.User | discord.Member  # a member, if they are in the server


async def member_by_id(request: Request, user_id: int) -> discord.Member:
    if request.interaction.guild is None:
        raise Refused(Why.SERVER_ONLY)
    try:
        return await request.interaction.guild.fetch_member(user_id)
    except discord.NotFound:
        raise Refused(TableRefusal.GUEST_CANNOT_SEE, user=str(user_id)) from None


async def as_a_guest(request: Request, user: User) -> Guest:
    """For a table in the request's channel. Raises `Refused`."""
    if user.id == request.actor.id:
        raise Refused(TableRefusal.INVITED_ONESELF)
    if user.bot:
        raise Refused(TableRefusal.INVITED_A_BOT)
    if not await may_read(user, request.interaction.channel_id or 0):
        raise Refused(TableRefusal.GUEST_CANNOT_SEE, user=str(user.id))
    return Guest(user.id, user.display_name)


async def try_to_invite(request: Request, table_id: int, user: User | int) -> str:
    """Returns a sentence on how that went."""
    try:
        if isinstance(user, int):
            user = await member_by_id(request, user)
        guest = await as_a_guest(request, user)
        await request.services.tables.invitations.invite(table_id, request.actor.id, guest)
    except Refused as refusal:
        return refusal_text(refusal, request.say)
    return request.say("invited", user=str(guest.id))
