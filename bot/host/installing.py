"""What the Developer Portal's settings mean for someone who adds the bot to a server."""

import discord

from bot.chat.core.failures import PERMISSIONS, permission_names
from bot.host import Problem
from bot.host.setup import PORTAL
from bot.locales import words


def about_installing(application: discord.AppInfo) -> str:
    """Raises `Problem` if adding the application would not add the bot."""
    who = (
        "Public Bot is on, so anyone can add the bot to a server."
        if application.bot_public
        else "Public Bot is off, so only its owner can add the bot to a server."
    )
    if faults := _faults(application):
        raise Problem(" ".join([*faults, who, f"The portal: {PORTAL}/{application.id}"]))
    return f"{_about_link(application)} {who}"


def _faults(application: discord.AppInfo) -> list[str]:
    faults, defaults = [], _defaults(application)
    if application.user_integration_config and not application.guild_integration_config:
        faults.append("No server can add this application. Under Installation, tick Guild Install.")
    elif defaults and "bot" not in defaults.scopes:
        faults.append(
            "The portal's install link and Add App would add the commands without the bot. "
            "Under Installation, Default Install Settings, Guild Install, add the scope bot and "
            f"the permissions {permission_names(list(PERMISSIONS), words())}. "
            "Or set Install Link to None, and use the invite link above."
        )
    if application.bot_require_code_grant:
        faults.append("No link can add the bot. Under Bot, turn off Requires OAuth2 Code Grant.")
    return faults


def _about_link(application: discord.AppInfo) -> str:
    if application.custom_install_url:
        return "Add App leads to a link of your own, which needs the scope bot."
    defaults = _defaults(application)
    if defaults is None:
        return "The portal offers no install link, so use the invite link above."
    asked = defaults.permissions
    unasked = [name for name in PERMISSIONS if not (asked.administrator or getattr(asked, name))]
    if unasked:  # no fault: most servers grant these to everyone
        names = permission_names(unasked, words())
        return f"The portal's install link adds the bot, but does not ask for {names}."
    return "The portal's install link adds the bot."


def _defaults(application: discord.AppInfo) -> discord.AppInstallParams | None:
    """The Default Install Settings for servers, unless a link of the host's own replaces them."""
    if application.custom_install_url:
        return None
    for_servers = application.guild_integration_config
    return (for_servers and for_servers.oauth2_install_params) or application.install_params
