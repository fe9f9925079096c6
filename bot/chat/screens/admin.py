"""A server's settings."""

from bot.chat.screen import Screen
from bot.chat.screens.seasons import season_end
from bot.chat.text import bold, dotted, escaped, season_title
from bot.locales import Words
from db.schema import Season, Server


def settings(server: Server, season: Season | None, role_trouble: str | None, say: Words) -> Screen:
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
        role_trouble and f"⚠️ {say(role_trouble)}",
    ]
