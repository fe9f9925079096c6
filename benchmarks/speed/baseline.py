"""A bare discord.py bot that does for each click only what cannot be avoided.

For a move: acknowledge, one commit, one picture through our encoder, and an edit of the board and
of each hand, by the token of its player's last click.
For a tap on the way to a move: acknowledge, and edit the message's text. It knows no rules.
"""

import asyncio
import gc
import io
import json
import os
import signal
import sqlite3
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random

import discord
import uvloop
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket
from PIL import Image

from bot.pictures.canvas import encode_flat


def file(picture: bytes) -> discord.File:
    return discord.File(io.BytesIO(picture), "board.png")


def board() -> ui.LayoutView:
    view = ui.LayoutView(timeout=None).add_item(ui.TextDisplay("A board"))
    view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png")))
    view.stop()
    return view


def button(control: str) -> ui.View:
    view = ui.View(timeout=None).add_item(ui.Button(label="Go", custom_id=control))
    view.stop()
    return view


class Baseline(discord.Client):
    """`folder` holds board.png, and tables.json with the channels and DMs."""

    def __init__(self, folder: Path, picks_per_move: float) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tables = json.loads((folder / "tables.json").read_text())
        self.image = Image.open(folder / "board.png").copy()
        self.picks_per_move, self.random = picks_per_move, Random(1)
        self.edits: dict[tuple[str, int], Callable[..., Awaitable[object]]] = {}  # by seat
        self.database = sqlite3.connect(folder / "baseline.db", check_same_thread=False)
        self.database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE moves (table_id, number, PRIMARY KEY (table_id, number))"
        )
        self.writing = asyncio.Lock()

    async def on_ready(self) -> None:
        picture = encode_flat(self.image)
        for number, table in self.tables.items():
            channel = self.get_partial_messageable(table["channel"])
            table["board"] = await channel.send(view=board(), file=file(picture))
            for seat, dm in enumerate(table["dms"]):
                hand = await self.get_partial_messageable(dm).send(
                    "A hand", view=self.buttons(number, 0, seat), file=file(picture)
                )
                self.edits[number, seat] = hand.edit

    async def on_interaction(self, click: discord.Interaction) -> None:
        await click.response.defer()
        kind, table, number, picks_left = str(click.custom_id).split(":")
        seats = len(self.tables[table]["dms"])
        self.edits[table, int(number) % seats] = click.edit_original_response
        if kind == "pick":
            control = self.control(table, int(number), int(picks_left) - 1)
            await click.edit_original_response(content="A hand", view=button(control))
            return
        async with self.writing:
            await asyncio.to_thread(self.commit, table, int(number))
        picture = await asyncio.to_thread(encode_flat, self.image)
        await asyncio.gather(
            self.tables[table]["board"].edit(view=board(), attachments=[file(picture)]),
            *(self.show_hand(table, int(number) + 1, seat, picture) for seat in range(seats)),
        )

    def commit(self, table: str, number: int) -> None:
        with self.database:
            self.database.execute("INSERT INTO moves VALUES (?, ?)", (table, number))

    async def show_hand(self, table: str, number: int, seat: int, picture: bytes) -> None:
        view = self.buttons(table, number, seat)
        await self.edits[table, seat](content="A hand", view=view, attachments=[file(picture)])

    def buttons(self, table: str, number: int, seat: int) -> ui.View:
        if seat != number % len(self.tables[table]["dms"]):
            return button("waiting")
        return button(self.control(table, number, int(self.picks_per_move + self.random.random())))

    @staticmethod
    def control(table: str, number: int, picks_left: int) -> str:
        return f"{'pick' if picks_left else 'move'}:{table}:{number}:{picks_left}"


async def main(folder: str, picks_per_move: str) -> None:
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with Baseline(Path(folder), float(picks_per_move)) as bot:
        gc.freeze()  # as the bot does
        running = asyncio.create_task(bot.start(os.environ["DISCORD_TOKEN"]))
        await stop.wait()
    await running


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))  # as the bot does
