"""`/admin settings`, `/admin language` and `/admin threads`."""

from collections.abc import Sequence

from discord import app_commands

from bot.chat.core import Request
from bot.chat.core.commands import admin_command, choices, mentions
from bot.chat.people.preferences import AUTOMATIC, LANGUAGE_CHOICES
from bot.chat.puzzles.post import about_puzzle
from bot.chat.seasons.screens import season_end
from bot.chat.seasons.warnings import warnings
from bot.chat.tables.lobby.ping_role import about_ping_role
from bot.chat.tables.threads import about_threads
from bot.chat.ui.names import and_more
from bot.chat.ui.text import bold, dotted, escaped, lines, name_or_erased, season_title
from bot.locales import Words
from bot.people.zones import zone_name
from db.schema import Member, Season, Server

MOST_EXCLUDED = 25


@admin_command("settings")
async def settings(request: Request) -> None:
    await show_settings(request)


@admin_command("language")
@app_commands.choices(language=choices("language", LANGUAGE_CHOICES))
async def server_language(request: Request, language: str) -> None:
    await request.services.people.servers.configure(
        request.server_id,
        language=None if language == AUTOMATIC else language,
        locale=request.server_locale,
    )
    await request.services.tables.delivery.show_again(request.server_id)
    await show_settings(request)


@admin_command("threads")
async def threads(request: Request, enabled: bool = True) -> None:
    await request.services.people.servers.configure(request.server_id, wants_threads=enabled)
    await show_settings(request)


async def show_settings(request: Request, news: str | None = None) -> None:
    services, say, mention = request.services, request.say, await mentions(request)
    server = await services.people.servers.configure(request.server_id)
    seasons = await services.seasons.leaderboards.seasons(request.server_id)
    excluded = await services.seasons.admin.excluded(request.server_id)
    language = say(f"language-{server.language or AUTOMATIC}")

    def line(command: str, text: str) -> str:
        """Any further lines of the text are about trouble with that setting."""
        setting, _, trouble = text.partition("\n")
        return lines(dotted(setting, mention(f"admin {command}")), trouble)

    await request.show(
        [
            news,
            f"### {say('admin-settings')}",
            lines(
                line("end-season", _present(seasons[0], say))
                if seasons
                else line("season", say("refused-no-season-yet")),
                line("season", say("admin-length", length=say(f"cadence-{server.cadence}"))),
                line("season", say("admin-zone", zone=escaped(zone_name(server.time_zone)))),
                line("channel", about_crown_channel(server, say)),
                line("role", about_champion_role(server, say)),
                line("exclude", _excluded(excluded, say)),
            ),
            lines(
                line("language", say("admin-language", language=language)),
                line("threads", await about_threads(request, server)),
                line("puzzle", await about_puzzle(request)),
                line("ping-role", about_ping_role(server, say)),
            ),
            await warnings(request, server),
        ]
    )


def about_crown_channel(server: Server, say: Words) -> str:
    chosen = server.crown_channel_id
    return say("admin-channel", channel=f"<#{chosen}>" if chosen else say("admin-last-channel"))


def about_champion_role(server: Server, say: Words) -> str:
    chosen = server.champion_role_id
    return say("admin-role", role=f"<@&{chosen}>" if chosen else say("admin-no-role"))


def _present(season: Season, say: Words) -> str:
    return dotted(bold(season_title(season, say)), season_end(season, say))


def _excluded(members: Sequence[Member], say: Words) -> str:
    """With their names, since Discord shows no name for a mention of someone who has left."""
    first = (
        f"{escaped(name_or_erased(member.name, say))} (<@{member.user_id}>)"
        for member in members[:MOST_EXCLUDED]
    )
    names = and_more(first, len(members) - MOST_EXCLUDED, say)
    return say("admin-excluded-list", names=names or say("nobody"))
