"""The channel and everyone's DMs in the browser, kept up with the real clock."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from simcord import ChannelHandle, Env, MemberActor, SetupError, UserHandle
from simcord.components import walk_components
from simcord.preview import Preview

from bot.demo import simulator
from bot.demo.server import Server

TICK = 0.2  # seconds
AT_FIRST = 2  # messages: the greeting and the lobby, which are read from the top
LINK_TO_DISCORD = "https://discord.com/channels/"


class PortTaken(Exception):
    """The port that was asked for can't be listened on."""


class Windows:
    """A preview shows one channel, so there is one for the server and one for each DM."""

    channel: Preview

    def __init__(self, env: Env, server: Server) -> None:
        self._env, self._server = env, server
        self.dms: dict[str, Preview] = {}  # by the person's name
        self.lock = asyncio.Lock()  # whoever holds it may act in the simulation
        self._shown: dict[Preview, str] = {}

    async def open(self, port: int | None) -> None:
        """They close when the simulation shuts down."""
        people = self._server.people
        try:
            self.channel = await self._open(self._server.channel, [*people], port)
        except SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise PortTaken from error
            raise
        for person in people:
            self.dms[person.name] = await self._open(person.user.dm_channel, [person.user])

    async def keep_up(self) -> None:
        """Runs until someone ends the session in the browser."""
        closings = [asyncio.create_task(preview.wait_closed()) for preview in self._shown]
        try:
            while not any(closing.done() for closing in closings):
                async with self.lock:
                    await self._tick()
                await asyncio.sleep(TICK)
        finally:
            for closing in closings:
                closing.cancel()

    async def _open(
        self,
        channel: ChannelHandle,
        viewers: list[MemberActor | UserHandle],
        port: int | None = None,
    ) -> Preview:
        preview = self._env.preview(
            channel, viewers=viewers, layout="channel", locale=self._server.locale, port=port
        )
        await simulator.open_beside_others(self._env, preview, self.lock)
        self._shown[preview] = ""
        return preview

    async def _tick(self) -> None:
        behind = datetime.now(UTC) - self._env.now()
        with suppress(TimeoutError):  # the bot is busy, and a later tick catches up
            await self._env.advance_time(max(behind.total_seconds(), 0))
        for preview, shown in self._shown.items():
            messages = self._env.backend.messages.get(preview.channel.id, {}).values()
            if preview is not self.channel:
                for message in messages:
                    message.content = self._named(message.content)
                    self._mend_links(message.components)
            # Only on a change: publishing is slow, and redraws a menu that is open.
            state = repr([(each.id, each.content, each.components) for each in messages])
            if state != shown:
                self._shown[preview] = state
                if len(messages) > AT_FIRST:
                    simulator.open_at_newest(preview)
                simulator.publish(preview)

    def _mend_links(self, components: list[dict[str, Any]]) -> None:
        """A DM's preview knows nothing of the server, and there is no discord.com to go to."""
        for part in walk_components(components):
            if str(part.get("url")).startswith(LINK_TO_DISCORD):
                part["url"] = self.channel.url
            if "content" in part:
                part["content"] = self._named(part["content"])

    def _named(self, text: str) -> str:
        channel = self._server.channel
        return text.replace(f"<#{channel.id}>", f"#{channel.name}")
