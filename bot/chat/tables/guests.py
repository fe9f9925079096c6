"""Who may be asked to a table, and who may see one, as far as Discord decides that."""

import discord

from bot.chat.request import Request, refusal_text
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.lobbies import Guest
from db.schema import Table

User = discord.User | discord.Member  # a member, if they are in the server


async def may_see(user: User, channel: object) -> bool:
    if not isinstance(user, discord.Member):
        return False
    if isinstance(channel, discord.Thread):
        return await _may_see_thread(user, channel)
    if isinstance(channel, discord.abc.GuildChannel):
        return channel.permissions_for(user).view_channel
    return False


async def _may_see_thread(member: discord.Member, thread: discord.Thread) -> bool:
    if thread.parent is None or not (rights := thread.permissions_for(member)).view_channel:
        return False
    if thread.is_private() and not rights.manage_threads:
        try:
            await thread.fetch_member(member.id)
        except (discord.NotFound, discord.Forbidden):
            return False
    return True


async def may_see_table(request: Request, table: Table) -> bool:
    here = request.interaction
    if facts.is_in(table, here.channel_id):
        return True
    channel = here.guild and here.guild.get_channel_or_thread(table.channel_id or 0)
    return await may_see(here.user, channel)


async def member_by_id(request: Request, user_id: int) -> discord.Member:
    if request.interaction.guild is None:
        raise Refused(Why.SERVER_ONLY)
    try:
        return await request.interaction.guild.fetch_member(user_id)
    except discord.NotFound:
        raise Refused(Why.GUEST_CANNOT_SEE, user=str(user_id)) from None


async def as_a_guest(request: Request, user: User) -> Guest:
    """For a table in the request's channel. Raises `Refused`."""
    if user.id == request.actor.id:
        raise Refused(Why.INVITED_ONESELF)
    if user.bot:
        raise Refused(Why.INVITED_A_BOT)
    if not await may_see(user, request.interaction.channel):
        raise Refused(Why.GUEST_CANNOT_SEE, user=str(user.id))
    return Guest(user.id, user.display_name)


async def try_to_invite(request: Request, table_id: int, user: User | int) -> str:
    """Returns a sentence on how that went."""
    try:
        if isinstance(user, int):
            user = await member_by_id(request, user)
        guest = await as_a_guest(request, user)
        await request.services.invitations.invite(table_id, request.actor.id, guest)
    except Refused as refusal:
        return refusal_text(refusal, request.say)
    return request.say("invited", user=str(guest.id))
