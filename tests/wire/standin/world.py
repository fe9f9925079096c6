"""All that the stand-in knows, and ways to wait for it to change."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from discord.utils import DISCORD_EPOCH

from tests.patience import PATIENCE
from tests.wire.standin.gateway import Gateway
from tests.wire.standin.interactions import Interaction
from tests.wire.standin.messages import Json, Message
from tests.wire.standin.places import Channel, Guild
from tests.wire.standin.rates import Limits
from tests.wire.standin.users import User

T = TypeVar("T")


class World:
    def __init__(self, shards: int, limits: Limits, record: bool) -> None:
        self.token = "stand-in.token.for-tests"
        self.shards = shards  # the number that Discord recommends
        self.limits = limits
        self.gateway = Gateway(self)
        self.quarantined = False  # as spam: the bot can send no DM
        self.commands: list[Json] = []
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.users: dict[int, User] = {}
        self.interactions: dict[str, Interaction] = {}  # by token
        self.nonces: dict[str, Message] = {}

        self.history: list[Message] = []  # every version of every message, if recorded
        self.on_message: list[Callable[[Message], None]] = []  # called with each version
        self.missed: list[Interaction] = []
        self.violations: list[str] = []
        if record:
            self.on_message.append(self.history.append)

        self._last_id = 0
        self._change = asyncio.Event()

    def create_guild(
        self,
        name: str = "Jungle",
        *,
        locale: str = "en-US",
        shard: int | None = None,
        commands_only: bool = False,
    ) -> Guild:
        """A server with the bot in it. Unless told otherwise, the shards take turns.

        With `commands_only` it was installed without the `bot` scope.
        """
        number = len(self.guilds)
        shard = number % self.shards if shard is None else shard
        if shard not in range(self.shards):
            raise ValueError(f"there is no shard {shard} of {self.shards}")
        born = (10**11 // self.shards + number) * self.shards + shard
        guild = Guild(self, born << 22, name, locale, has_bot=False)
        self.guilds[guild.id] = guild
        if not commands_only:
            guild.invite_bot()
        return guild

    def create_user(self, name: str, *, locale: str = "en-US", bot: bool = False) -> User:
        user = User(self, self.new_id(), name, locale, bot)
        self.users[user.id] = user
        return user

    async def until(self, predicate: Callable[[], T], timeout: float = PATIENCE) -> T:  # noqa: ASYNC109
        """Wait until the predicate gives something true, and return that."""
        deadline = time.monotonic() + timeout
        while not (found := predicate()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited {timeout} s; violations: {self.violations}")
            # The slow poll serves predicates on things outside, such as the bot's database.
            with suppress(TimeoutError):
                async with asyncio.timeout(0.1):
                    await self._change.wait()
        return found

    async def until_connected(self, *shards: int, seconds: float = PATIENCE) -> None:
        """Wait until these shards, or else all, are listening."""
        wanted = set(shards or range(self.shards))
        await self.until(lambda: wanted <= self.gateway.connected, seconds)

    def changed(self) -> None:
        self._change.set()
        self._change.clear()

    def new_id(self) -> int:
        """A snowflake, from which discord.py reads the time of creation."""
        now = (int(time.time() * 1000) - DISCORD_EPOCH) << 22
        self._last_id = max(self._last_id + 1, now)
        return self._last_id

    def show(self, message: Message) -> Message:
        if message.viewer and message.id not in message.channel.stored:
            message.viewer.whispers.append(message)
        message.channel.stored[message.id] = message
        for hook in self.on_message:
            hook(message)
        return message
