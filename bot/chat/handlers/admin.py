"""`/admin`, for members with Manage Server."""

from functools import wraps
from typing import Any

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Range

from bot.chat.commands import Handler, TableNumber, choices, command, group, suggestions
from bot.chat.delivery.herald import why_role_fails
from bot.chat.handlers.personal import AUTOMATIC, LANGUAGE_CHOICES
from bot.chat.handlers.replay import recent_games
from bot.chat.handlers.seasons import season_names, season_number
from bot.chat.screen import Button, control
from bot.chat.screens import admin as screens
from bot.chat.screens import lists
from bot.chat.spreadsheet import season_files
from bot.chat.text import bold, season_title
from bot.chat.visit import Visit
from bot.refusals import Refused, Why
from bot.seasons.calendar import Cadence
from bot.seasons.office import time_zones
from bot.tables.terms import Ending

admin = group("admin", default_permissions=discord.Permissions(manage_guild=True))


def moderators_only(handler: Any) -> Any:
    """A server can open `/admin` to anyone in its settings, so Discord's check is not enough."""

    @wraps(handler)
    async def checked(visit: Visit, *arguments: Any, **options: Any) -> Any:
        if not visit.interaction.permissions.manage_guild:
            raise Refused(Why.NOT_A_MODERATOR)
        return await handler(visit, *arguments, **options)

    return checked


async def zones(visit: Visit) -> dict[str, str]:
    return {zone: zone for zone in time_zones().values()}


async def open_tables(visit: Visit) -> dict[int, str]:
    tables = await visit.parts.finder.open_on(visit.server_id)
    return {table.id: lists.label(table, visit.say) for table in tables}


@command("settings", parent=admin)
@moderators_only
async def settings(visit: Visit) -> None:
    await _show_settings(visit)


@command("season", parent=admin)
@app_commands.choices(length=choices("cadence", Cadence))
@app_commands.autocomplete(time_zone=suggestions(zones))
@moderators_only
async def season(
    visit: Visit,
    length: str | None = None,
    time_zone: str | None = None,
    name: Range[str, 1, 40] | None = None,
) -> None:
    office = visit.parts.office
    if length or time_zone:
        await office.set_calendar(visit.server_id, Cadence(length) if length else None, time_zone)
    if name:
        await office.name_season(visit.server_id, name)
    await _show_settings(visit)


@command("channel", parent=admin)
@moderators_only
async def crown_channel(
    visit: Visit, channel: discord.TextChannel | discord.Thread | None = None
) -> None:
    await visit.parts.office.configure(visit.server_id, crown_channel_id=channel and channel.id)
    await _show_settings(visit)


@command("role", parent=admin)
@moderators_only
async def champion_role(visit: Visit, role: discord.Role | None = None) -> None:
    # Or a moderator could win a season to gain rights that they lack.
    if role and not role.permissions <= visit.interaction.permissions:
        raise Refused(Why.ROLE_TOO_STRONG)
    await visit.parts.office.configure(visit.server_id, champion_role_id=role and role.id)
    await _show_settings(visit)


@command("language", parent=admin)
@app_commands.choices(language=choices("language", LANGUAGE_CHOICES))
@moderators_only
async def server_language(visit: Visit, language: str) -> None:
    locale = visit.interaction.guild_locale
    await visit.parts.office.configure(
        visit.server_id,
        language=None if language == AUTOMATIC else language,
        locale=locale and locale.value,
    )
    await visit.parts.post.show_again(visit.server_id)
    await _show_settings(visit)


@command("end-season", parent=admin)
@moderators_only
async def ask_to_end_season(visit: Visit) -> None:
    seasons, say = await visit.parts.boards.seasons(visit.server_id), visit.say
    if not seasons:
        raise Refused(Why.NO_SEASON_YET)
    button = Button(
        say("button-end-season"), control("endseason", seasons[0].number), ButtonStyle.danger
    )
    question = say("admin-end-season-confirm", season=bold(season_title(seasons[0], say)))
    await visit.show([question, [button]])


@moderators_only
async def end_season(visit: Visit, number: int) -> None:
    ended = await visit.parts.office.end_season(visit.server_id, number)
    _, titles = await visit.parts.boards.hall_of_fame(visit.server_id)
    crowned = any(title.season.number == number for title in titles)
    key = "admin-season-ended" if crowned else "admin-season-ended-empty"
    await visit.show([visit.say(key, season=bold(season_title(ended, visit.say)))])


@command("end-table", parent=admin)
@app_commands.autocomplete(table=suggestions(moderators_only(open_tables)))
@moderators_only
async def end_table(visit: Visit, table: TableNumber) -> None:
    await visit.parts.play.close(table, visit.server_id, Ending.MODERATOR)
    await visit.show([visit.say("admin-table-ended", number=str(table))])


@command("void", parent=admin)
@app_commands.autocomplete(table=suggestions(moderators_only(recent_games)))
@moderators_only
async def ask_to_void(visit: Visit, table: TableNumber) -> None:
    game, say = await visit.parts.finder.past_game(table, visit.who.id, visit.server_id), visit.say
    button = Button(say("button-void"), control("void", table), ButtonStyle.danger)
    await visit.show([say("admin-void-confirm", game=bold(lists.label(game, say))), [button]])


@moderators_only
async def void(visit: Visit, table_id: int) -> None:
    await visit.parts.office.void(visit.server_id, table_id)
    await visit.show([visit.say("admin-voided", number=str(table_id))])


@command("export", parent=admin)
@app_commands.autocomplete(season=suggestions(season_names))
@moderators_only
async def export(visit: Visit, season: str | None = None) -> None:
    found = await visit.parts.boards.export(visit.server_id, await season_number(visit, season))
    title = bold(season_title(found.season, visit.say))
    await visit.show([visit.say("admin-export", season=title), *season_files(found, visit.say)])


@command("rebuild", parent=admin)
@moderators_only
async def rebuild(visit: Visit) -> None:
    await visit.parts.office.rebuild(visit.server_id)
    await visit.show([visit.say("admin-rebuilt")])


async def _show_settings(visit: Visit) -> None:
    server = await visit.parts.office.configure(visit.server_id)
    seasons = await visit.parts.boards.seasons(visit.server_id)
    trouble = why_role_fails(visit.interaction.guild, server.champion_role_id)
    await visit.show(screens.settings(server, seasons[0] if seasons else None, trouble, visit.say))


COMMANDS = [admin]
CONTROLS: dict[str, Handler] = {"endseason": end_season, "void": void}
