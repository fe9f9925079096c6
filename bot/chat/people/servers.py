"""`/admin settings`, `/admin language` and `/admin threads`."""

from collections.abc import Sequence

from discord import app_commands

from bot.chat.core import Request
from bot.chat.core.commands import admin_command, choices
from bot.chat.people.preferences import AUTOMATIC, LANGUAGE_CHOICES
from bot.chat.puzzles.post import about_puzzle
from bot.chat.seasons.screens import season_end
from bot.chat.seasons.warnings import warnings
from bot.chat.tables.lobby.ping_role import about_ping_role
from bot.chat.tables.threads import about_threads
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import bold, dotted, escaped, name_or_erased, season_title
from bot.locales import Words
from db.schema import Member, Season, Server

MOST_EXCLUDED = 25


@admin_command("settings")
async def settings(request: Request) -> None:
    await show_settings(request)


@admin_command("language")
@app_commands.choices(language=choices("language", LANGUAGE_CHOICES))
async def server_language(request: Request, language: str) -> None:
    locale = request.interaction.guild_locale
    await request.services.people.servers.configure(
        request.server_id,
        language=None if language == AUTOMATIC else language,
        locale=locale and locale.value,
    )
    await request.services.tables.delivery.show_again(request.server_id)
    await show_settings(request)


@admin_command("threads")
async def threads(request: Request, enabled: bool = True) -> None:
    await request.services.people.servers.configure(request.server_id, wants_threads=enabled)
    await show_settings(request)


async def show_settings(request: Request, news: str | None = None) -> None:
    server = await request.services.people.servers.configure(request.server_id)
    seasons = await request.services.seasons.leaderboards.seasons(request.server_id)
    excluded = await request.services.seasons.admin.excluded(request.server_id)
    screen = _settings(server, seasons[0] if seasons else None, excluded, request.say)
    screen = [*screen, await about_threads(request, server), await about_puzzle(request)]
    await request.show([news, *screen, await warnings(request, server)])


def _settings(
    server: Server, season: Season | None, excluded: Sequence[Member], say: Words
) -> Screen:
    channel, role = server.crown_channel_id, server.champion_role_id
    return [
        f"### {say('admin-settings')}",
        dotted(bold(season_title(season, say)), season_end(season, say))
        if season
        else say("refused-no-season-yet"),
        say(
            "admin-settings-list",
            length=say(f"cadence-{server.cadence}"),
            zone=escaped(server.time_zone),
            channel=f"<#{channel}>" if channel else say("admin-last-channel"),
            role=f"<@&{role}>" if role else say("admin-no-role"),
            language=say(f"language-{server.language or 'auto'}"),
        ),
        about_ping_role(server, say),
        _excluded(excluded, say) if excluded else None,
    ]


def _excluded(members: Sequence[Member], say: Words) -> str:
    """With their names, since Discord shows no name for a mention of someone who has left."""
    names = ", ".join(
        f"{escaped(name_or_erased(member.name, say))} (<@{member.user_id}>)"
        for member in members[:MOST_EXCLUDED]
    )
    if (more := len(members) - MOST_EXCLUDED) > 0:
        names = say("names-and-more", names=names, more=more)
    return say("admin-excluded-list", names=names)
