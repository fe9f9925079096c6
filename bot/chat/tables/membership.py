"""Asking Discord whether someone is a member in good standing, and may be invited.

A click in a server proves it. One in a DM says nothing of the server, not even their name there.
"""

import asyncio
from contextlib import suppress
from datetime import timedelta
from functools import partial

import discord
from discord.utils import parse_time, utcnow

from bot.chat.core import Request, visibility
from bot.chat.core.failures import REQUEST_FAILED, Code, retry
from bot.chat.core.request import refusal_text
from bot.chat.core.visibility import may_read
from bot.people.people import Actor
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.lobby.lobbies import Guest
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Forfeit
from db.schema import Table

# A check for each move by DM would cost half as many requests again.
MOVES_BETWEEN_CHECKS = 10
UNCHECKED_AT_FIRST = timedelta(minutes=10)


async def is_in_good_standing(client: discord.Client, server_id: int, user_id: int) -> bool:
    """True if Discord doesn't say: nobody loses a game to an outage."""
    try:
        await _nickname(client, server_id, user_id)
    except Refused as refusal:
        return refusal.why == TableRefusal.SERVER_GONE
    return True


async def as_a_member(request: Request, table_id: int) -> Actor:
    """Before anything is posted for them. Someone who is no member loses their seat."""
    if request.interaction.guild_id:
        return request.actor
    table, actor = await request.services.tables.finder.table_or_outline(table_id), request.actor
    if table.server_id is None:
        return actor
    try:
        name = await _nickname(request.interaction.client, table.server_id, actor.id)
    except Refused as refusal:
        if refusal.why == TableRefusal.LEFT_SERVER:
            with suppress(Refused):
                await request.services.tables.play.give_up(table_id, actor.id, Forfeit.NO_MEMBER)
        raise
    return actor._replace(name=name or actor.name)


async def check_now_and_then(request: Request, table: Table) -> None:
    """After a move by DM, so that it delays nobody. The game's end checks in any case."""
    mine = sum(move.seat == table.moves[-1].seat for move in table.moves)
    is_old = table.started_at and utcnow() - table.started_at >= UNCHECKED_AT_FIRST
    if is_old and mine % MOVES_BETWEEN_CHECKS == 0 and facts.on_turn(table):
        with suppress(Refused):
            await as_a_member(request, table.id)


async def _nickname(client: discord.Client, server_id: int, user_id: int) -> str | None:
    """Raises `Refused` if they are not in good standing."""
    try:
        async with asyncio.timeout(visibility.SECONDS_TO_ASK):
            member = await retry(partial(client.http.get_member, server_id, user_id))
    except (discord.NotFound, discord.Forbidden) as error:
        left = error.code == Code.UNKNOWN_MEMBER
        raise Refused(TableRefusal.LEFT_SERVER if left else TableRefusal.SERVER_GONE) from None
    except REQUEST_FAILED:
        return None
    until = parse_time(member.get("communication_disabled_until"))
    if until and until > utcnow():
        raise Refused(TableRefusal.TIMED_OUT)
    return member.get("nick")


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
