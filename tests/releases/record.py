"""Keeps what a release stores and posts: `python -m tests.releases.record 0.1.0`.

Never run it again for a version that is out.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.chat.controls import CONTROLS
from bot.settings import Settings
from tests.backstage import Stacked, game_with_places
from tests.club import Club
from tests.seen import Seen


async def live_a_little(club, mod):
    """An ended season, finished games, a running game of each kind, and a lobby."""
    ann, ben, cy, di, ed = club.people
    await club.finish([ann, ben], game_with_places(1, 2))
    await mod.click(await mod.slash("admin end-season"), "End the season")
    await club.finish([ann, ben], game_with_places(2, 1))
    banana = await club.finish([ann, ben], game_with_places(1, 2, name="top-banana", rounds=1))
    club.env.bot.services.factory.random = Stacked()
    await (await club.start([ann, ben], computers=1, pace="daily")).play(4)
    await (await club.start([cy, di], "top-oder-flop", pace="daily")).play(4)
    await cy.click(await cy.click(cy.hand, "Marker: stop"), "Big Wave")
    await club.lobby([ed], computers=1, pace="daily")

    await ann.click(await ann.slash("replay"), "Watch the deciding round")
    await ann.click(await ann.slash("privacy"), "Erase my data")
    for command in ("preferences", "privacy", "leave", "pause", "end", "help"):
        await ann.slash(command)
    await cy.slash("hand")
    await mod.slash("board")
    await mod.slash("admin end-season")
    await mod.slash("admin void", table=banana.id)
    # These take more games or missed turns than a small database should hold.
    return ["ranks:1::bananas:2", f"history:{ann.id}:2", "seasons:2", "comeback:4", "resume:4"]


async def main(version):
    folder = Path(__file__).with_name(version)
    with TemporaryDirectory() as scratch:
        settings = Settings(_env_file=None, database_url=f"sqlite:///{scratch}/bot.db")
        async with simcord.run(create_bot(settings), settle_timeout=60) as env:
            club = Club(env, settings)
            more = await live_a_little(club, club.person("Mod", moderator=True))
            controls = dict.fromkeys(more)
            for messages in env.backend.messages.values():
                for seen in (Seen(env, stored) for stored in messages.values()):
                    controls |= dict.fromkeys(seen.buttons.values()) | dict(seen.options.values())
            await env.bot.close()
        assert {id.split(":")[0] for id in controls} == set(CONTROLS), controls
        folder.mkdir()
        with closing(sqlite3.connect(f"{scratch}/bot.db", isolation_level=None)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            database.execute("PRAGMA page_size=1024")
            database.execute("VACUUM INTO ?", [str(folder / "topbanana.sqlite")])
    (folder / "controls.json").write_text(json.dumps(controls, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
