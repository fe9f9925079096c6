"""Keeps a release that was stopped with work undone: `python -m tests.releases.interrupt 0.1.0`.

Run it on that release's code, and never again once the release is out.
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
from bot.settings import Settings
from tests.backstage import game_with_places
from tests.club import Club


async def leave_work_undone(club, mod):
    """Two games in mid-turn, and one whose round has ended while Discord takes no message."""
    ann, ben, cy, di, ed = club.people
    await club.finish([ann, ben], game_with_places(1, 2))
    owed = await club.start([ann, ben], pace="daily", rounds=2)
    await owed.play(9)
    by_dm = await club.start([cy, di], "top-oder-flop", pace="daily")
    await by_dm.play(4)
    await ed.slash("preferences", dms=False)
    await club.start([ed], computers=1, pace="daily", rounds=1)

    club.env.inject_error("*", "/channels/*", status=503, times=None)
    before = len(club.env.http_requests)
    await owed.play(1)
    await mod.click(await mod.slash("admin end-season"), "End the season")
    return [
        each.json["nonce"]
        for each in club.env.http_requests[before:]
        if "nonce" in (each.json or ())
    ]


async def main(version):
    folder = Path(__file__).with_name(version)
    with TemporaryDirectory() as scratch:
        settings = Settings(_env_file=None, database_url=f"sqlite:///{scratch}/bot.db")
        async with simcord.run(create_bot(settings), settle_timeout=60) as env:
            club = Club(env, settings)
            nonces = await leave_work_undone(club, club.person("Mod", moderator=True))
            await env.bot.close()
            messages = [
                {"id": each.id, "channel_id": each.channel_id, "components": each.components}
                for channel in env.backend.messages.values()
                for each in channel.values()
                if not each.is_ephemeral
            ]
        with closing(sqlite3.connect(f"{scratch}/bot.db", isolation_level=None)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            database.execute("PRAGMA page_size=1024")
            database.execute("VACUUM INTO ?", [str(folder / "interrupted.sqlite")])
    shown = {"messages": messages, "unanswered_nonces": nonces}
    (folder / "interrupted.json").write_text(json.dumps(shown, sort_keys=True) + "\n")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
