"""The `/admin` commands for seasons."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.core import Cost, Request, on_click
from bot.chat.core.commands import (
    TableNumber,
    admin_command,
    choices,
    moderators_only,
    suggestions,
)
from bot.chat.core.questions import question
from bot.chat.people.servers import show_settings
from bot.chat.seasons.role import has_moderators_powers
from bot.chat.seasons.spreadsheet import season_files
from bot.chat.seasons.standings import season_names, season_number
from bot.chat.seasons.warnings import warnings
from bot.chat.tables.admin import labels
from bot.chat.tables.replay import GAMES_TO_SEARCH
from bot.chat.ui.screen import control
from bot.chat.ui.text import bold, season_title
from bot.refusals import Refused
from bot.seasons.admin import time_zones
from bot.seasons.calendar import Cadence
from bot.seasons.refusals import SeasonRefusal


async def zones(request: Request) -> dict[str, str]:
    return {zone: zone for zone in time_zones().values()}


async def voidable_games(request: Request) -> dict[int, str]:
    games = await request.services.seasons.admin.voidable(request.server_id, GAMES_TO_SEARCH)
    return await labels(request, games)


@admin_command("season")
@app_commands.choices(length=choices("cadence", Cadence))
@app_commands.autocomplete(time_zone=suggestions(zones))
async def season(
    request: Request,
    length: str | None = None,
    time_zone: str | None = None,
    name: Range[str, 1, 40] | None = None,
) -> None:
    season_admin = request.services.seasons.admin
    if length or time_zone:
        await season_admin.set_calendar(
            request.server_id, Cadence(length) if length else None, time_zone
        )
    if time_zone:
        await request.services.puzzles.posts.attend(request.server_id)  # midnight has moved
    if name:
        await season_admin.name_season(request.server_id, name)
    await show_settings(request)


@admin_command("channel")
async def crown_channel(
    request: Request, channel: discord.TextChannel | discord.Thread | None = None
) -> None:
    if channel:
        await request.check_place(channel)
    await request.services.seasons.crownings.choose_channel(
        request.server_id, channel.id if channel else None
    )
    await show_settings(request)


@admin_command("role")
async def champion_role(request: Request, role: discord.Role | None = None) -> None:
    if role and has_moderators_powers(role):
        raise Refused(SeasonRefusal.ROLE_POWERFUL)
    # Otherwise a moderator could win a season to gain rights that they lack.
    if role and not role.permissions <= request.interaction.permissions:
        raise Refused(SeasonRefusal.ROLE_TOO_STRONG)
    await request.services.people.servers.configure(
        request.server_id, champion_role_id=role and role.id
    )
    await show_settings(request, request.say("admin-role-chosen" if role else "admin-role-dropped"))


@admin_command("exclude", cost=Cost.LONG_JOB)
async def exclude(request: Request, member: discord.User, undo: bool = False) -> None:
    if member.bot:
        raise Refused(SeasonRefusal.NOT_A_PERSON)
    request.if_not_stored = "admin-correction-held-up"
    if undo:
        await request.services.seasons.admin.include(request.server_id, member.id)
    else:
        await request.services.seasons.admin.exclude(
            request.server_id, member.id, member.display_name
        )
    key = "admin-included" if undo else "admin-excluded"
    await show_settings(request, request.say(key, name=bold(member.display_name)))


@admin_command("end-season")
async def ask_to_end_season(request: Request) -> None:
    seasons = await request.services.seasons.leaderboards.seasons(request.server_id)
    say = request.say
    if not seasons:
        raise Refused(SeasonRefusal.NO_SEASON_YET)
    text = say("admin-end-season-confirm", season=bold(season_title(seasons[0], say)))
    confirm = control("endseason", seasons[0].number)
    await request.show(question(text, say("button-end-season"), confirm, say))


@on_click("endseason", cost=Cost.LONG_JOB)
@moderators_only
async def end_season(request: Request, number: int) -> None:
    ended = await request.services.seasons.admin.end_season(request.server_id, number)
    _, titles = await request.services.seasons.leaderboards.hall_of_fame(request.server_id)
    crowned = any(title.season.number == number for title in titles)
    key = "admin-season-ended" if crowned else "admin-season-ended-empty"
    told = request.say(key, season=bold(season_title(ended, request.say)))
    server = await request.services.people.servers.configure(request.server_id)
    await request.show([told, await warnings(request, server) if crowned else None])


@admin_command("void")
@app_commands.autocomplete(table=suggestions(moderators_only(voidable_games)))
async def ask_to_void(request: Request, table: TableNumber) -> None:
    await request.services.seasons.admin.must_be_voidable(request.server_id, table)
    game, say = await request.services.tables.finder.table(table), request.say
    text = say("admin-void-confirm", game=bold((await labels(request, [game]))[table]))
    await request.show(question(text, say("button-void"), control("void", table), say))


@on_click("void", cost=Cost.LONG_JOB)
@moderators_only
async def void(request: Request, table_id: int) -> None:
    await request.services.seasons.admin.must_be_voidable(request.server_id, table_id)
    await request.show([request.say("admin-voiding", number=str(table_id))])
    request.if_not_stored = "admin-correction-held-up"
    await request.services.seasons.admin.void(request.server_id, table_id)
    await request.show([request.say("admin-voided", number=str(table_id))])


@admin_command("export", cost=Cost.LONG_JOB)
@app_commands.autocomplete(season=suggestions(season_names))
async def export(request: Request, season: str | None = None) -> None:
    services, say = request.services, request.say
    number = await season_number(request, season)
    found, size = await services.seasons.leaderboards.to_export(request.server_id, number)
    files = await services.core.long_jobs.read(
        request.server_id, season_files, found.id, say, rows=size
    )
    await request.show([say("admin-export", season=bold(season_title(found, say))), *files])


@admin_command("rebuild", cost=Cost.LONG_JOB)
async def rebuild(request: Request) -> None:
    request.if_not_stored = "admin-correction-held-up"
    await request.services.seasons.admin.rebuild(request.server_id)
    await request.show([request.say("admin-rebuilt")])
