"""The `/admin` commands for seasons."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.core import Cost, Request, on_click
from bot.chat.core.commands import (
    admin_command,
    choices,
    how_to_choose,
    moderators_only,
    suggestions,
    suggestions_for,
)
from bot.chat.core.questions import question
from bot.chat.events.changing import offer_to_keep_hours
from bot.chat.people.servers import about_champion_role, about_crown_channel, show_settings
from bot.chat.people.zones import read_zone, zone_choices
from bot.chat.seasons.role import has_moderators_powers
from bot.chat.seasons.spreadsheet import season_files
from bot.chat.seasons.standings import season_names, season_number
from bot.chat.seasons.warnings import warnings
from bot.chat.ui.screen import Button, Download, control
from bot.chat.ui.text import bold, escaped, lines, season_title
from bot.people.zones import zone_name
from bot.refusals import Refused
from bot.seasons.admin import WouldEnd
from bot.seasons.calendar import Cadence
from bot.seasons.refusals import SeasonRefusal
from db.schema import Season


@admin_command("season")
@app_commands.choices(length=choices("cadence", Cadence))
@app_commands.autocomplete(time_zone=suggestions_for(zone_choices))
async def season(
    request: Request,
    length: str | None = None,
    time_zone: str | None = None,
    name: Range[str, 1, 40] | None = None,
) -> None:
    zone = await read_zone(time_zone) if time_zone else None
    await _change_season(request, Cadence(length) if length else None, zone, name)


@on_click("rezone")
@moderators_only
async def end_in_new_zone(
    request: Request, number: int, length: str, zone: str, *name: str
) -> None:
    """The name may have colons of its own."""
    cadence = Cadence(length) if length else None
    await _change_season(request, cadence, await read_zone(zone), ":".join(name), ending=number)


async def _change_season(
    request: Request,
    cadence: Cadence | None,
    zone: str | None,
    name: str | None,
    ending: int | None = None,
) -> None:
    services, say = request.services, request.say
    try:
        ended = await services.seasons.admin.set_calendar(
            request.server_id, cadence, zone, name, ending=ending
        )
    except WouldEnd as would:
        title = bold(name or season_title(would.season, say))
        text = say("admin-zone-ends-season", zone=escaped(zone_name(zone or "")), season=title)
        confirm = control("rezone", would.season.number, cadence or "", zone, name or "")
        await request.show(question(text, say("button-end-season"), confirm, say))
        return
    if zone:
        await services.puzzles.posts.attend(request.server_id)  # midnight has moved
    await show_settings(request, (await _how_it_ended(request, ended))[0] if ended else None)
    if zone and (offer := await offer_to_keep_hours(request)):
        await request.whisper(offer)


@admin_command("channel")
async def crown_channel(
    request: Request, channel: discord.TextChannel | discord.Thread | None = None
) -> None:
    if channel:
        await request.check_place(channel)
        await request.services.seasons.crownings.choose_channel(request.server_id, channel.id)
        await show_settings(request)
        return
    server, say = await request.services.people.servers.configure(request.server_id), request.say
    clear = Button(say("button-last-channel"), control("nocrownchannel"))
    told = lines(
        about_crown_channel(server, say), await how_to_choose(request, "admin channel", "channel")
    )
    await request.show([told, [clear] if server.crown_channel_id else None])


@on_click("nocrownchannel")
@moderators_only
async def clear_crown_channel(request: Request) -> None:
    await request.services.seasons.crownings.choose_channel(request.server_id, None)
    await show_settings(request)


@admin_command("role")
async def champion_role(request: Request, role: discord.Role | None = None) -> None:
    servers, say = request.services.people.servers, request.say
    if role is None:
        server = await servers.configure(request.server_id)
        clear = Button(say("button-no-role"), control("nochampionrole"))
        told = lines(
            about_champion_role(server, say), await how_to_choose(request, "admin role", "role")
        )
        await request.show([told, [clear] if server.champion_role_id else None])
        return
    if has_moderators_powers(role):
        raise Refused(SeasonRefusal.ROLE_POWERFUL)
    # Otherwise a moderator could win a season to gain rights that they lack.
    if not role.permissions <= request.interaction.permissions:
        raise Refused(SeasonRefusal.ROLE_TOO_STRONG)
    await servers.configure(request.server_id, champion_role_id=role.id)
    await show_settings(request, say("admin-role-chosen"))


@on_click("nochampionrole")
@moderators_only
async def clear_champion_role(request: Request) -> None:
    await request.services.people.servers.configure(request.server_id, champion_role_id=None)
    await show_settings(request, request.say("admin-role-dropped"))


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
    told, crowned = await _how_it_ended(request, ended)
    server = await request.services.people.servers.configure(request.server_id)
    await request.show([told, await warnings(request, server) if crowned else None])


async def _how_it_ended(request: Request, ended: Season) -> tuple[str, bool]:
    """And whether anyone is crowned."""
    titles = await request.services.seasons.leaderboards.titles(request.server_id)
    crowned = any(title.season.number == ended.number for title in titles)
    key = "admin-season-ended" if crowned else "admin-season-ended-empty"
    return request.say(key, season=bold(season_title(ended, request.say))), crowned


@admin_command("export", cost=Cost.LONG_JOB)
@app_commands.autocomplete(season=suggestions(season_names))
async def export(request: Request, season: str | None = None) -> None:
    services, say = request.services, request.say
    number = await season_number(request, season)
    asked, found, size = await services.seasons.leaderboards.to_export(request.server_id, number)
    empty = say("admin-export-empty", season=bold(season_title(asked, say)))
    if found is None:
        await request.show([empty])
        return
    files = await services.core.long_jobs.read(
        request.server_id, season_files, found.id, say, rows=size
    )
    told = say("admin-export", season=bold(season_title(found, say)))
    downloads = (Download(*file) for file in files.items())
    await request.show([lines(None if found is asked else empty, told), *downloads])
