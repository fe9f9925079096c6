"""One step's requests to Discord, and taking down what they put up.

They go past the outbox, which would store them, and would hide a refusal by working around it.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Final, TypeVar

import discord

from bot.chat.admin_check.findings import Cures
from bot.chat.core.failures import REQUEST_FAILED, Code, retry
from bot.chat.tables.threads import delete_notice_of
from bot.chat.ui.screen import NO_PINGS, Rendered, Screen, render

T = TypeVar("T")

SECONDS_TO_ANSWER = 20  # for each request, so that the report comes while it can still be shown
THREAD_MINUTES: Final = 60  # until Discord archives it, should we fail to


class Step:
    """Its methods raise what Discord answers. `clear_up` must follow, whatever they did."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, self._client = interaction, interaction.client
        self.cures = Cures()  # for the request that was made last
        self.archived_thread: int | None = None  # which the bot may not delete
        self._to_undo: list[tuple[str, Callable[[], Awaitable[object]]]] = []  # with its link

    async def post(self, channel_id: int, screen: Screen) -> discord.Message:
        rendered, nonce = await render(screen, optional=True), secrets.token_hex(8)
        channel = self._client.get_partial_messageable(channel_id)
        # The nonce makes a second try find the message whose answer was lost.
        message = await self._ask(
            lambda: channel.send(**rendered.to_send(), nonce=nonce, allowed_mentions=NO_PINGS),
            _cures_for(rendered),
        )
        self._to_undo.append((f"<#{channel_id}>", message.delete))
        return message

    async def whisper(self, screen: Screen) -> discord.Message:
        rendered, send = await render(screen, optional=True), self._interaction.followup.send
        message: discord.Message = await self._ask(
            lambda: send(
                **rendered.to_send(), ephemeral=True, allowed_mentions=NO_PINGS, wait=True
            ),
            _cures_for(rendered),
        )
        self._to_undo.append((f"<#{self._interaction.channel_id}>", message.delete))
        return message

    async def edit(self, message: discord.Message, screens: Iterable[Screen]) -> None:
        """Into each of these in turn."""

        async def into(rendered: Rendered) -> None:
            await message.edit(**rendered.to_edit(), allowed_mentions=NO_PINGS)

        for screen in screens:
            await self._ask(
                partial(into, await render(screen, optional=True)),
                Cures(if_rejected="check-cure-edit"),
            )

    async def open_dm(self) -> int:
        return (await self._ask(partial(self._client.create_dm, self._interaction.user))).id

    async def open_thread(self, message: discord.Message, name: str) -> int:
        """It takes the message's id, so it can be closed even if Discord's answer is lost."""
        home, link = message.channel.id, f"<#{message.id}>"
        self._to_undo.append((link, partial(delete_notice_of, self._client, home, message.id)))
        self._to_undo.append((link, partial(self._close_thread, message.id)))
        start = partial(
            self._client.http.start_thread_with_message,
            home,
            message.id,
            name=name,
            auto_archive_duration=THREAD_MINUTES,
        )
        try:
            await self._ask(start, Cures(if_forbidden="no-thread-permissions"))
        except discord.HTTPException as error:
            if error.code != Code.HAS_A_THREAD:
                raise
        return message.id

    async def confirm_role(self, role: discord.Role) -> None:
        """Try the role on the bot itself, with a request that leaves its roles as they are."""
        me, http = role.guild.me, self._client.http
        change = http.add_role if me.get_role(role.id) else http.remove_role
        await self._ask(
            partial(change, role.guild.id, me.id, role.id),
            Cures(if_forbidden="refused-ping-role-out-of-reach"),
        )

    async def clear_up(self) -> dict[str, Exception]:
        """Returns why something still stands, by a link to its place."""
        left: dict[str, Exception] = {}
        for link, undo in reversed(self._to_undo):
            try:
                with suppress(discord.NotFound):
                    await self._ask(undo)
            except REQUEST_FAILED as error:
                left[link] = error
        return left

    async def _close_thread(self, thread_id: int) -> None:
        if self._interaction.app_permissions.manage_threads:
            await self._client.http.delete_channel(thread_id)
        else:
            await self._client.http.edit_channel(thread_id, archived=True)
            self.archived_thread = thread_id

    async def _ask(self, request: Callable[[], Awaitable[T]], cures: Cures | None = None) -> T:
        self.cures = cures or Cures()
        async with asyncio.timeout(SECONDS_TO_ANSWER):
            return await retry(request)


def _cures_for(message: Rendered) -> Cures:
    return Cures(if_rejected="check-cure-picture") if message.uploads else Cures()
