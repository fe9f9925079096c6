"""**Invite** and `/challenge`, an invitation's buttons, and the renderers of its messages."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.core import Request, Services, command, on_click
from bot.chat.core.commands import choices, user_command
from bot.chat.outbox.kinds import Draft
from bot.chat.tables.lobby.lobbies import confirm_joined, confirm_shown, open_table, place_of
from bot.chat.tables.membership import User, as_a_guest, as_a_member, member_by_id, try_to_invite
from bot.chat.tables.messages import renders_for_table
from bot.chat.tables.screens import invitations as screens
from bot.chat.tables.screens import table as shared
from bot.chat.tables.screens.inbox import all_tables
from bot.chat.tables.screens.invitations import which_game
from bot.chat.ui.screen import MemberMenu, control
from bot.chat.ui.text import lines
from bot.games import GAMES
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.creating import SetUp
from bot.tables.lobby import kept_seats
from bot.tables.lobby.changing import must_be_lobby
from bot.tables.lobby.invitations import must_be_able_to_invite
from bot.tables.terms import Notice, Pace
from db.schema import Message, Table


@on_click("invite")
async def ask_whom(request: Request, table_id: int) -> None:
    table, say = await request.services.tables.finder.table(table_id), request.say
    must_be_lobby(table)
    must_be_able_to_invite(table, request.actor.id)
    kept_seats.must_have_free_seat(table)
    menu = MemberMenu(control("guests", table_id), say("menu-invite"), facts.free_seats(table))
    await request.whisper([shared.about(say("invite-whom"), table, request.actor.id, say), menu])


@on_click("guests")
async def invite(request: Request, table_id: int, *user_ids: int) -> None:
    request.check_permissions(text_will_do=True)
    outcomes = [await try_to_invite(request, table_id, user_id) for user_id in user_ids]
    await request.show([lines(*dict.fromkeys(outcomes))])


@on_click("accept")
async def accept(request: Request, table_id: int) -> None:
    actor = await as_a_member(request, table_id)
    joined = await request.services.tables.lobbies.join(table_id, actor, as_guest=True)
    await confirm_joined(request, joined)


@on_click("turndown")
async def decline(request: Request, table_id: int) -> None:
    table = await request.services.tables.invitations.decline(table_id, request.actor.id)
    say = request.say
    declined = shared.about(say("you-declined"), table, request.actor.id, say)
    await request.show([declined, [all_tables(say)] * request.clicked_privately])


@on_click("makedaily")
async def make_daily(request: Request, table_id: int) -> None:
    await request.check_place()
    actor = await as_a_member(request, table_id)
    table = await request.services.tables.invitations.make_daily(table_id, actor)
    await confirm_shown(request, table, "challenge-sent")


@on_click("uninvite")
async def withdraw(request: Request, table_id: int, member_id: int) -> None:
    await request.services.tables.invitations.withdraw(table_id, request.actor.id, member_id)
    await request.whisper([request.say("you-withdrew")])


@renders_for_table(Notice.INVITATION)
async def render_invitation(_: Services, table: Table, message: Message, say: Words) -> Draft:
    (invitation,) = (each for each in table.invitations if each.guest_id == message.subject)
    screen = screens.invitation(table, invitation, say, dm=bool(message.person))
    return Draft(screen, ping=None if message.person or message.quiet else invitation.guest.user_id)


@renders_for_table(Notice.JOINED, Notice.NOT_COMING)
async def render_to_the_host(_: Services, table: Table, message: Message, say: Words) -> Draft:
    host = facts.host_of(table).member
    if host is None or host.name is None:  # erased
        return Draft()
    screen = screens.to_the_host(
        table, Notice(message.kind), host.user_id, say, dm=bool(message.person)
    )
    return Draft(screen, ping=None if message.person else host.user_id)


@command("challenge")
@app_commands.choices(game=choices("game", GAMES), pace=choices("pace", Pace))
async def challenge_command(
    request: Request, member: discord.User, game: str, pace: str = Pace.NORMAL
) -> None:
    await _challenge(request, member, game, Pace(pace))


@user_command("challenge")
async def challenge_from_menu(request: Request, member: User) -> None:
    await request.check_place()
    guest = await as_a_guest(request, member)
    await choose_pace(request, guest.id, Pace.NORMAL)


@on_click("challengepace")
async def choose_pace(request: Request, user_id: int, pace: Pace) -> None:
    await request.show(which_game(user_id, pace, request.say))


@on_click("challenge")
async def choose_game(request: Request, user_id: int, pace: Pace, game: str) -> None:
    if game not in GAMES:
        raise Refused(Why.UNKNOWN_CONTROL)
    member = await member_by_id(request, user_id)
    await request.once(partial(_challenge, request, member, game, pace))


async def _challenge(request: Request, member: User, game: str, pace: Pace) -> None:
    place, guest = await place_of(request), await as_a_guest(request, member)
    table = await open_table(request, SetUp(game, place, pace=pace), guest)
    await confirm_shown(request, table, "challenge-sent")
