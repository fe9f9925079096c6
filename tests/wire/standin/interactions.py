"""A command or a click, from when it is sent until its token dies."""

from __future__ import annotations

import asyncio
import secrets
import time
from typing import TYPE_CHECKING

from discord import InteractionResponseType, InteractionType

from tests.patience import PATIENCE
from tests.wire.standin import payloads
from tests.wire.standin.commands import IN_DM, IN_GUILD
from tests.wire.standin.errors import Impossible
from tests.wire.standin.messages import Json, Message
from tests.wire.standin.sizes import FILE_BYTES

if TYPE_CHECKING:
    from tests.wire.standin.places import Channel
    from tests.wire.standin.users import User


class Interaction:
    """Its times are by `time.monotonic()`."""

    def __init__(
        self,
        user: User,
        channel: Channel,
        kind: InteractionType,
        data: Json,
        message: Message | None = None,
    ) -> None:
        self.world = channel.world
        self.id, self.token = self.world.new_id(), secrets.token_hex(16)
        self.user, self.channel, self.message = user, channel, message
        self.kind, self.data = kind, data
        self.sent_at = time.monotonic()
        self.delivered = False  # whether its shard was connected when it was sent
        self.acknowledged_at: float | None = None
        self.missed = False
        self.answer: InteractionResponseType | None = None
        self.original_id: int | None = None
        self.written: dict[int, Message] = {}  # through its token, each as last written
        self.choices: list[Json] = []  # an autocomplete's answer
        self._settled = asyncio.Event()

    def __repr__(self) -> str:
        what = self.data.get("custom_id") or f"/{self.data['name']}"
        return f"<{self.user.name}'s {what} in {self.channel.name}>"

    @property
    def acknowledged(self) -> bool:
        return self.acknowledged_at is not None

    @property
    def replies(self) -> list[Message]:
        """The messages that it sent or edited, less a "thinking…"."""
        return [message for message in self.written.values() if not message.loading]

    async def reply(self, seconds: float = PATIENCE) -> Message:
        """Wait until there is a reply, and return the last."""
        return (await self.world.until(lambda: self.replies, seconds))[-1]

    async def settled(self) -> None:
        """Wait until it is acknowledged or missed."""
        await self._settled.wait()

    def send(self) -> None:
        guild = self.channel.guild
        if self.channel.deleted or self.channel.recipient not in (None, self.user):
            raise Impossible(f"{self.user.name} cannot see {self.channel.name}")
        if guild and not (guild.has_commands and self.user.id in guild.members):
            raise Impossible(f"{self.user.name} or the bot is not in {guild.name}")
        self.world.interactions[self.token] = self
        self._deadline = asyncio.get_running_loop().call_later(
            self.world.limits.answer_seconds, self._miss
        )
        self.delivered = self.world.gateway.dispatch("INTERACTION_CREATE", self._payload(), guild)

    def acknowledge(self, answer: InteractionResponseType) -> None:
        self._deadline.cancel()
        self.answer, self.acknowledged_at = answer, time.monotonic()
        self._settled.set()

    def _miss(self) -> None:
        self.missed = True
        self.world.missed.append(self)
        self._settled.set()
        self.world.changed()

    def _payload(self) -> Json:
        guild = self.channel.guild
        payload = {
            "id": str(self.id),
            "application_id": str(payloads.BOT_ID),
            "token": self.token,
            "version": 1,
            "type": self.kind.value,
            "data": self.data,
            "channel_id": str(self.channel.id),
            "channel": payloads.channel(self.channel),
            "context": IN_GUILD if guild else IN_DM,
            "locale": self.user.locale,
            "app_permissions": str(self.channel.bot_permissions.value),
            "attachment_size_limit": FILE_BYTES,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "entitlements": [],
        }
        if self.message:
            payload["message"] = payloads.message(self.message)
        if not guild:
            return payload | {"user": payloads.user(self.user)}
        return payload | {
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": payloads.member(guild.members[self.user.id]),
        }
