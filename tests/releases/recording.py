"""What `record.py` and `interrupt.py` share: a bot on a new database, which is then kept."""

import sqlite3
import tomllib
from argparse import ArgumentParser
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.settings import Settings
from tests.club import Club, simulation

HERE = Path(__file__).parent
RELEASES = sorted(
    (file.parent.name for file in HERE.glob("*/topbanana.sqlite")),
    key=lambda version: [int(number) for number in version.split(".")],
)


def folder_to_record():
    """Of the version on the command line. Only this code's own, so no earlier one is lost."""
    project = tomllib.loads((HERE.parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
    parser = ArgumentParser()
    parser.add_argument("version", choices=[project["version"]])
    folder = HERE / parser.parse_args().version
    folder.mkdir(exist_ok=True)
    return folder


@asynccontextmanager
async def recorded(file):
    """A club with a moderator. Its database replaces `file`, unless something goes wrong."""
    with TemporaryDirectory() as scratch:
        settings = Settings(_env_file=None, database_url=f"sqlite:///{scratch}/bot.db")
        async with simulation(settings) as env:
            club = Club(env, settings)
            club.mod = club.person("Mod", moderator=True)
            try:
                yield club
            finally:
                await env.bot.close()
                await club.close()
        file.unlink(missing_ok=True)
        with closing(sqlite3.connect(f"{scratch}/bot.db", isolation_level=None)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            database.execute("PRAGMA page_size=1024")  # for a smaller file
            database.execute("VACUUM INTO ?", [str(file)])


def standing_messages(club):
    """In every channel, thread and DM, the ephemeral ones too."""
    return [each for channel in club.env.backend.messages.values() for each in channel.values()]
