"""The channel, its threads and everyone's DMs in the browser, kept up with the real clock."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from discord import ComponentType, ui
from simcord import ChannelHandle, Env, MemberActor, SetupError, UserHandle
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.preview import Preview

from bot.demo import simulator
from bot.demo.server import Server
from bot.locales import language_of, words

TICK = 0.2  # seconds
AT_FIRST = 4  # messages, read from the top: the greeting, the lobby, a card and the event
LINK_TO_DISCORD = "https://discord.com/channels/"
ROW = ComponentType.action_row.value


class PortTaken(Exception):
    """The port that was asked for can't be listened on."""


class Windows:
    """A preview shows one channel, so there is one for the server, each thread and each DM."""

    channel: Preview

    def __init__(self, env: Env, server: Server) -> None:
        self._env, self.server = env, server
        self.dms: dict[str, Preview] = {}  # by the person's name
        self.threads: dict[int, Preview] = {}  # by the thread's id, which is also its card's
        self.lock = asyncio.Lock()  # whoever holds it may act in the simulation
        self._shown: dict[Preview, str] = {}

    async def open(self, port: int | None) -> None:
        """They close when the simulation shuts down."""
        people = self.server.people
        try:
            self.channel = await self._open(self.server.channel, [*people], port)
        except SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise PortTaken from error
            raise
        for person in people:
            self.dms[person.name] = await self._open(person.user.dm_channel, [person.user])

    async def keep_up(self) -> None:
        """Runs until someone ends the session in the browser."""
        closings: dict[Preview, asyncio.Task[None]] = {}
        try:
            while not any(closing.done() for closing in closings.values()):
                async with self.lock:
                    await self._tick()
                for preview in self._shown.keys() - closings.keys():
                    closings[preview] = asyncio.create_task(preview.wait_closed())
                await asyncio.sleep(TICK)
        finally:
            for closing in closings.values():
                closing.cancel()

    async def _open(
        self,
        channel: ChannelHandle,
        viewers: list[MemberActor | UserHandle],
        port: int | None = None,
    ) -> Preview:
        simulator.allow_another_preview(self._env)
        preview = self._env.preview(
            channel, viewers=viewers, layout="channel", locale=self.server.locale, port=port
        )
        await simulator.open_beside_others(self._env, preview, self.lock)
        self._shown[preview] = ""
        return preview

    async def _tick(self) -> None:
        behind = datetime.now(UTC) - self._env.now()
        with suppress(TimeoutError):  # the bot is busy, and a later tick catches up
            await self._env.advance_time(max(behind.total_seconds(), 0))
        for thread in self.server.channel.threads:
            if thread.id not in self.threads:
                self.threads[thread.id] = await self._open(thread, [*self.server.people])
        for preview, shown in self._shown.items():
            messages = self._env.backend.messages.get(preview.channel.id, {}).values()
            for message in messages:
                self._mend_links(message)
                if message.id in self.threads:
                    self._lead_to_thread(message)
                if preview in self.dms.values():
                    self._name_channels(message)
            # Only on a change: publishing is slow, and redraws a menu that is open.
            state = repr([(each.id, each.content, each.components) for each in messages])
            if state != shown:
                self._shown[preview] = state
                if len(messages) > AT_FIRST:
                    simulator.open_at_newest(preview)
                simulator.publish(preview)

    def _mend_links(self, message: Message) -> None:
        """There is no discord.com to go to."""
        for part in walk_components(message.components):
            if (url := str(part.get("url"))).startswith(LINK_TO_DISCORD):
                _, channel_id, *_ = url.removeprefix(LINK_TO_DISCORD).split("/")
                part["url"] = self.threads.get(int(channel_id), self.channel).url

    def _lead_to_thread(self, card: Message) -> None:
        """The preview shows a thread below its card, as Discord does, but it can't be clicked."""
        *_, row = (part for part in walk_components(card.components) if part["type"] == ROW)
        if not any(button.get("url") for button in row["components"]):
            label = words(language_of(self.server.locale))("button-to-table")
            link = ui.Button[ui.View](label=label, url=self.threads[card.id].url)
            row["components"].append(link.to_component_dict())

    def _name_channels(self, message: Message) -> None:
        """A DM's preview knows nothing of the server."""
        for preview in (self.channel, *self.threads.values()):
            mention, name = f"<#{preview.channel.id}>", f"#{preview.channel.name}"
            message.content = message.content.replace(mention, name)
            for part in walk_components(message.components):
                if "content" in part:
                    part["content"] = part["content"].replace(mention, name)
