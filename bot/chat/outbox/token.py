"""Requests by a click's token. They are outside the bot's global limit, and take no nonce."""

from collections import UserString
from contextlib import suppress
from typing import Any, cast

import discord

from bot.chat.ui.screen import NO_PINGS, Rendered
from bot.outbox.wanted import Click


class Token:
    """`click` keeps up with the message that it reaches."""

    def __init__(self, client: discord.Client, click: Click) -> None:
        assert client.application_id
        self.click = click
        self._webhook = discord.Webhook.partial(client.application_id, click.token, client=client)
        self._webhook.type = discord.WebhookType.application

    async def edit(self, **changes: Any) -> None:
        await self._webhook.edit_message(self._target, **changes)

    async def post(self, rendered: Rendered) -> None:
        """In place of the message that it has reached so far."""
        sent = await self._webhook.send(
            **rendered.to_send(),
            ephemeral=self.click.ephemeral,
            allowed_mentions=NO_PINGS,
            wait=True,
        )
        if sent.id != self.click.message_id:  # a follow-up fills a "thinking" message
            with suppress(discord.HTTPException):  # its buttons make no stale move
                await self.delete()
        self.click = self.click._replace(target=str(sent.id), message_id=sent.id)

    async def whisper(self, text: str) -> None:
        await self._webhook.send(text, ephemeral=True, allowed_mentions=NO_PINGS)

    async def delete(self) -> None:
        if self.click.target:
            await self._webhook.delete_message(self._target)

    @property
    def _target(self) -> int:
        # Not as a str, in which discord.py would escape the @ of "@original".
        return cast(int, UserString(self.click.target))
