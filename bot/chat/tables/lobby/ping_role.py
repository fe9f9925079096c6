"""The role of those who want to hear when someone looks for players.

The bot can't see the channels that are hidden from it, so it can't know what a role opens. It
hands out only one that it has made itself.
"""

from functools import partial

import discord
from discord import ButtonStyle

from bot.chat.core import Cost, Request, Services, on_click
from bot.chat.core.commands import admin_command, how_to_choose, moderators_only
from bot.chat.core.failures import retry, will_pass
from bot.chat.outbox.kinds import Draft
from bot.chat.tables.messages import renders_for_table
from bot.chat.tables.screens.invitations import pings_button, role_call
from bot.chat.ui.screen import Button, Screen, control
from bot.chat.ui.text import lines
from bot.locales import Words
from bot.refusals import Refused
from bot.tables.refusals import TableRefusal
from bot.tables.terms import Notice
from db.schema import Message, Server, Table


@admin_command("ping-role")
async def choose_role(request: Request, role: discord.Role | None = None) -> None:
    if role:
        _must_notify(role, request)
        await _configure(request, ping_role_id=role.id)
        return
    server, say = await request.services.people.servers.configure(request.server_id), request.say
    clear = Button(say("button-no-role"), control("nopingrole"))
    await request.show(
        [
            lines(
                about_ping_role(server, say),
                await how_to_choose(request, "admin ping-role", "role"),
            ),
            [clear] if server.ping_role_id else None,
            *([] if server.hands_out_ping_role else _offer(say)),
        ]
    )


@on_click("nopingrole")
@moderators_only
async def clear_role(request: Request) -> None:
    await _configure(request, ping_role_id=None)


@on_click("makepingrole")
@moderators_only
async def make_role(request: Request) -> None:
    """If it has made one before, that one."""
    guild, clicked = request.interaction.guild, request.interaction.message
    server = await request.services.people.servers.configure(request.server_id)
    assert guild and clicked
    if not request.services.claims.claim(clicked.id):
        return  # a double tap
    try:
        role = guild.get_role(server.own_role_id or 0) or await guild.create_role(
            name=(await request.channel_words())("ping-role-name"),
            permissions=discord.Permissions.none(),
            mentionable=True,
        )
        await _configure(request, ping_role_id=role.id, own_role_id=role.id)
    except discord.HTTPException as error:
        if will_pass(error):
            raise
        raise Refused(TableRefusal.PING_ROLE_NOT_MADE) from None
    finally:
        request.services.claims.release(clicked.id)


async def _configure(request: Request, **roles: int | None) -> None:
    server = await request.services.people.servers.configure(request.server_id, **roles)
    say = request.say
    await request.services.tables.delivery.show_again(request.server_id)
    if server.hands_out_ping_role:
        told = say("ping-role-set", role=str(server.ping_role_id))
        await request.show([told, await my_pings(request)])
        return
    told = about_ping_role(server, say) if server.ping_role_id else say("ping-role-unset")
    await request.show([told, *_offer(say)])


def _offer(say: Words) -> Screen:
    make = Button(say("button-make-ping-role"), control("makepingrole"), ButtonStyle.primary)
    return [say("ping-role-offer"), [make]]


def about_ping_role(server: Server, say: Words) -> str:
    if not server.ping_role_id:
        return say("admin-no-ping-role")
    key = "admin-ping-role" if server.hands_out_ping_role else "admin-ping-role-chosen"
    return say(key, role=str(server.ping_role_id))


@on_click("pings", cost=Cost.REQUEST)
async def set_pings(request: Request, wanted: int) -> None:
    role, http, say = await _role(request), request.interaction.client.http, request.say
    if not await my_pings(request):
        raise Refused(TableRefusal.PING_ROLE_NOT_OURS)
    if wanted:
        _must_grant_nothing(role)  # it may have been given more since it was made
    _must_be_in_reach(role)
    change = http.add_role if wanted else http.remove_role
    try:
        await retry(partial(change, request.server_id, request.actor.id, role.id))
    except discord.Forbidden:
        raise Refused(TableRefusal.PING_ROLE_OUT_OF_REACH) from None
    told = say("pings-on" if wanted else "pings-off", role=str(role.id))
    await request.whisper([told, [pings_button(say, wanted=not wanted)]])


@on_click("callrole")
async def call_role(request: Request, table_id: int) -> None:
    request.check_permissions(text_will_do=True)
    _must_notify(await _role(request), request)
    await request.services.tables.invitations.call_role(table_id, request.actor.id)


@renders_for_table(Notice.ROLE_CALL)
async def render_call(_: Services, table: Table, message: Message, say: Words) -> Draft:
    role_id = table.server.ping_role_id if table.server else None
    return Draft(role_call(table, role_id, say) if role_id else (), ping_role=role_id)


async def my_pings(request: Request) -> list[Button]:
    """The button that takes or drops the role, in a server where the bot hands it out."""
    member = request.interaction.user
    if not isinstance(member, discord.Member):
        return []
    server = await request.services.people.servers.settings(member.guild.id)
    if not (server and server.ping_role_id and server.hands_out_ping_role):
        return []
    return [pings_button(request.say, wanted=not member.get_role(server.ping_role_id))]


async def _role(request: Request) -> discord.Role:
    server = await request.services.people.servers.settings(request.server_id)
    guild = request.interaction.guild
    role = guild.get_role(server.ping_role_id or 0) if guild and server else None
    if role is None:
        raise Refused(TableRefusal.NO_PING_ROLE)
    return role


def must_suit(role: discord.Role, request: Request, *, is_handed_out: bool) -> None:
    if is_handed_out:
        _must_grant_nothing(role)
        _must_be_in_reach(role)
    _must_notify(role, request)


def _must_grant_nothing(role: discord.Role) -> None:
    """Anyone can take it, so it may allow no more than everyone has, in any channel."""
    guild = role.guild
    allowed = (channel.overwrites_for(role).pair()[0] for channel in guild.channels)
    if not role.permissions <= guild.default_role.permissions or any(e.value for e in allowed):
        raise Refused(TableRefusal.PING_ROLE_GRANTS_RIGHTS)


def _must_be_in_reach(role: discord.Role) -> None:
    if not (role.is_assignable() and role.guild.me.guild_permissions.manage_roles):
        raise Refused(TableRefusal.PING_ROLE_OUT_OF_REACH)


def _must_notify(role: discord.Role, request: Request) -> None:
    may_mention = role.mentionable or request.interaction.app_permissions.mention_everyone
    if role.is_default() or not may_mention:
        raise Refused(TableRefusal.PING_ROLE_SILENT)
