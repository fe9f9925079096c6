"""A real discord.py client in this process, pointed at a stand-in and at nothing else."""

import asyncio
import io
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from unittest.mock import patch

import discord
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.patience import PATIENCE
from tests.wire.standin.server import StandIn


@contextmanager
def redirected(standin: StandIn) -> Iterator[None]:
    """`Route.BASE` serves interactions too.

    The URL from /gateway/bot is not enough: a client that is given its shard count, and any
    shard that must identify anew, goes to `DEFAULT_GATEWAY`.
    """
    with (
        patch.object(Route, "BASE", standin.api_url),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", URL(standin.gateway_url)),
    ):
        yield


class TinyBot(discord.AutoShardedClient):
    """Answers nothing by itself: a test takes each interaction from `heard`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.02, **options)
        self.heard: asyncio.Queue[discord.Interaction] = asyncio.Queue()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """By default this waits 5 seconds before every identify but the first."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self.heard.put_nowait(interaction)

    async def hear(self) -> discord.Interaction:
        return await asyncio.wait_for(self.heard.get(), PATIENCE)

    @asynccontextmanager
    async def running(self, standin: StandIn) -> AsyncIterator["TinyBot"]:
        with redirected(standin):
            async with self:
                await self.login(standin.token)
                connection = asyncio.create_task(self.connect())
                try:
                    await asyncio.wait_for(self.wait_until_ready(), PATIENCE)
                    yield self
                finally:
                    # First, or a shard that is just reconnecting would outlive the client.
                    connection.cancel()
                    await asyncio.wait([connection])


def screen(text: str, *controls: ui.Item, picture: str | None = None) -> ui.LayoutView:
    view = ui.LayoutView().add_item(ui.TextDisplay(text))
    if picture:
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{picture}")))
    if controls:
        view.add_item(ui.ActionRow(*controls))
    view.stop()
    return view


def button(custom_id: str = "go", label: str = "Go") -> ui.Button:
    return ui.Button(custom_id=custom_id, label=label)


def file(name: str, size: int = 10) -> discord.File:
    return discord.File(io.BytesIO(bytes(size)), name)


async def error_of(request: Awaitable[object]) -> int | None:
    """The JSON error code with which a request fails, if it does."""
    try:
        await request
    except discord.HTTPException as error:
        return error.code
    return None
