"""`/challenge`, and **Challenge** in a member's Apps menu."""

import discord
from discord import app_commands

from bot.chat.core import Request, command, on_click
from bot.chat.core.commands import choices, user_command
from bot.chat.tables.lobby.guests import User, as_a_guest, member_by_id
from bot.chat.tables.lobby.lobbies import confirm_shown, open_table, place_of
from bot.chat.tables.screens.invitations import which_game
from bot.games import GAMES
from bot.refusals import Refused, Why
from bot.tables.creating import SetUp
from bot.tables.terms import Pace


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
    await _challenge(request, await member_by_id(request, user_id), game, pace)
    await request.remove()


async def _challenge(request: Request, member: User, game: str, pace: Pace) -> None:
    place, guest = await place_of(request), await as_a_guest(request, member)
    table = await open_table(request, SetUp(game, place, pace=pace), guest)
    await confirm_shown(request, table, "challenge-sent")
