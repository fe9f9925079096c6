"""A season's end in Discord: the champion role moves, and the crowning is announced once."""

import logging
from contextlib import suppress

import discord

from bot.chat import sending
from bot.chat.failures import REQUEST_FAILED, Code, describe, will_pass
from bot.chat.screen import render
from bot.chat.seasons import screens
from bot.chat.text import words_for
from bot.seasons.admin import Crowning, SeasonAdmin

log = logging.getLogger(__name__)


def why_role_fails(server: discord.Guild | None, role_id: int | None) -> str | None:
    """A catalogue key, if the bot can tell that it may not grant this role."""
    if not role_id or server is None or server.me is None:
        return None
    role = server.get_role(role_id)
    if role is None:
        return "role-gone"
    if role.managed or role.is_default():
        return "role-managed"
    if not server.me.guild_permissions.manage_roles:
        return "role-no-permission"
    return "role-too-high" if role >= server.me.top_role else None


class Herald:
    def __init__(self, client: discord.Client, season_admin: SeasonAdmin) -> None:
        self._client, self._season_admin = client, season_admin

    async def crown(self, server_id: int) -> None:
        crowning = await self._season_admin.next_crowning(server_id)
        if crowning is None:
            return
        roles: dict[int, int | None] = {}
        announced, done = crowning.season.crowned, False
        try:
            trouble = await self._move_role(crowning, roles)
            if not announced:
                await self._announce(crowning, trouble)
            announced = done = True
        except REQUEST_FAILED as error:
            log.warning("The crowning on server %d has to wait (%s).", server_id, describe(error))
        await self._season_admin.report_crowning(
            crowning, announced=announced, roles=roles, done=done
        )

    async def take_roles_from(self, user_id: int) -> None:
        """Before an erasure, after which we could not know who holds them."""
        for member in await self._season_admin.memberships(user_id):
            if member.role_id:
                with suppress(*REQUEST_FAILED):
                    await self._client.http.remove_role(member.server_id, user_id, member.role_id)

    async def _move_role(self, crowning: Crowning, moved: dict[int, int | None]) -> str | None:
        """Fills in `moved`. Returns a catalogue key if the role could not be granted."""
        server_id, role_id, http = (
            crowning.server.id,
            crowning.server.champion_role_id,
            self._client.http,
        )
        champions = {member.id for member in crowning.reigning}
        trouble = None
        for member in crowning.role_holders:
            if member.role_id and (member.id not in champions or member.role_id != role_id):
                try:
                    await http.remove_role(server_id, member.user_id, member.role_id)
                except discord.NotFound:
                    pass  # they have left, or the role is gone
                except discord.Forbidden:
                    continue
                moved[member.id] = None
        for member in crowning.reigning:
            if role_id and member.user_id > 0:  # even if they had it: it may have been taken off
                try:
                    await http.add_role(server_id, member.user_id, role_id)
                    moved[member.id] = role_id
                except discord.HTTPException as error:
                    if will_pass(error):
                        raise
                    known = why_role_fails(self._client.get_guild(server_id), role_id)
                    left = error.code == Code.UNKNOWN_MEMBER
                    trouble = "role-member-left" if left else known or "role-refused"
        return trouble

    async def _announce(self, crowning: Crowning, role_trouble: str | None) -> None:
        server, season = crowning.server, crowning.season
        if crowning.title is None:
            return
        screen = screens.crowning(crowning.title, crowning.podium, role_trouble, words_for(server))
        message, once = await render(screen), sending.nonce(server.id, season.began_at, season.id)
        *preferred, last = filter(None, [server.crown_channel_id, server.last_channel_id])
        for channel_id in preferred:
            with suppress(discord.NotFound, discord.Forbidden):
                await sending.send(self._client.get_partial_messageable(channel_id), message, once)
                return
        await sending.send(self._client.get_partial_messageable(last), message, once)
