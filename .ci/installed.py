"""Run by .ci/wheel: an installed copy has every file, and sets up, draws and speaks."""

import asyncio
import io
import os
import subprocess
import sys
from pathlib import Path
from random import Random

from PIL import Image

import bot
from bot.app import create_bot
from bot.games import GAMES
from bot.locales import LANGUAGES, words
from bot.pictures import top_banana, top_oder_flop
from bot.settings import Settings
from db.upkeep.migrate import migrate

checkout, installed = Path(sys.argv[1]), Path(bot.__file__).parents[1]
assert not installed.is_relative_to(checkout), installed

for file in (*checkout.glob("bot/**/*.*"), *checkout.glob("db/**/*.*")):
    if file.suffix != ".pyc" and not file.name.startswith("."):
        assert (installed / file.relative_to(checkout)).exists(), f"the wheel lacks {file}"

init = [Path(sys.executable).with_name("topbanana"), "init"]
subprocess.run(init, env=os.environ | {"DISCORD_TOKEN": "a.b-c"}, check=True, capture_output=True)
example = (checkout / ".env.example").read_text(encoding="utf-8")
assert Path(".env").read_text(encoding="utf-8") == example.replace("TOKEN=", "TOKEN=a.b-c")


def opening(name: str) -> object:
    game = GAMES[name]
    return game.start(2, {}, game.shuffle(2, Random(0))).public_view()


names = ("Åsa", "Jörg")
for say in map(words, LANGUAGES):
    for picture in (
        top_banana.draw_board(opening("top-banana"), names, ("red", "blue"), say),
        top_oder_flop.draw_board(opening("top-oder-flop"), names, say),
    ):
        Image.open(io.BytesIO(picture)).load()


async def set_up() -> None:
    client = create_bot(Settings(database_url="sqlite:///new.db"))
    await migrate(client.database.url)
    await client.close()


asyncio.run(set_up())
