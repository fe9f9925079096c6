"""One bot under measurement, with a stand-in and players of its own."""

import gc
import socket
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import asyncpg
from sqlalchemy import make_url

from benchmarks.speed import baseline, processes
from benchmarks.speed.abuse import Abuser, silences
from benchmarks.speed.load import Load, Players
from benchmarks.speed.venue import Size, Venue
from db.engine import Database, async_url
from db.upkeep.copying import copy_database
from tests.wire.players import answer
from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn


@dataclass
class Bot:
    """What was measured adds up here, turn by turn."""

    discord: StandIn
    venue: Venue
    players: Players
    process: BotProcess
    abuser: Abuser | None = None
    health_port: int = 0
    quiet: Load = field(default_factory=Load)
    abused: Load = field(default_factory=Load)
    longest_silence: float = 0
    megabytes: float = 0
    starts: list[float] = field(default_factory=list)

    async def warm_up(self, rate: float, laps: int) -> None:
        await self.players.seated()
        self.discord.limits = Limits()
        await self.players.play(Load(), rate=rate, laps=laps)

    async def play(self, rate: float) -> None:
        await self._measure(self.quiet, rate, laps=1)
        self.megabytes = processes.megabytes(self.process.pid)

    async def play_under_abuse(self, rate: float, laps: int) -> None:
        async with silences(self.health_port) as found, self.abuser.at_work():
            await self._measure(self.abused, rate, laps)
        self.longest_silence = max(found)

    async def restart(self) -> None:
        """Ready is when the new process has answered a command from its database."""
        channel, people = self.venue.busy[1]
        await self.process.stop()
        began = time.monotonic()
        await self.process.start()
        await answer(await people[0].slash(channel, "tables"))
        self.starts.append(time.monotonic() - began)

    async def _measure(self, load: Load, rate: float, laps: int) -> None:
        pid, with_postgres = self.process.pid, "postgres" in self.process.database_url
        gc.disable()  # the stand-in's own pauses would count against the bot
        before = processes.cpu_seconds(pid, with_postgres=with_postgres)
        await self.players.play(load, rate=rate, laps=laps)
        load.cpu += processes.cpu_seconds(pid, with_postgres=with_postgres) - before
        gc.enable()
        gc.collect(1)
        assert not self.discord.violations, self.discord.violations


async def start_ours(stack: AsyncExitStack, game: str, size: Size, postgres: str = "") -> Bot:
    """`postgres` is a server's URL. Without one it runs on SQLite."""
    folder, discord, venue = await _prepare(stack, game)
    url, abuser = f"sqlite:///{folder / 'topbanana.db'}", Abuser(discord)
    await venue.store(database := Database(url), size)
    await database.close()
    if postgres:
        source, url = url, await stack.enter_async_context(_new_database(postgres))
        await copy_database(async_url(source), async_url(url))
    await abuser.store(database := Database(url), size.results)
    await database.close()
    if postgres:
        await _execute(url, "VACUUM ANALYZE")  # as it would have by itself, over the months
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    players = Players(discord, venue)
    process = await stack.enter_async_context(
        BotProcess(discord, url, HEALTH_PORT=port, DAILY_BACKUPS=0)
    )
    return Bot(discord, venue, players, process, abuser, port)


async def start_baseline(stack: AsyncExitStack, game: str, taps_per_move: float) -> Bot:
    folder, discord, venue = await _prepare(stack, game)
    await venue.brief_the_baseline(folder)
    command = sys.executable, baseline.__file__, str(folder), str(taps_per_move - 1)
    players = Players(discord, venue)
    process = await stack.enter_async_context(BotProcess(discord, "", command=command))
    return Bot(discord, venue, players, process)


async def _prepare(stack: AsyncExitStack, game: str) -> tuple[Path, StandIn, Venue]:
    folder = Path(stack.enter_context(TemporaryDirectory()))
    discord = await stack.enter_async_context(StandIn(limits=Limits.without_rates(), record=False))
    return folder, discord, Venue.invite(discord, game)


@asynccontextmanager
async def _new_database(server: str) -> AsyncIterator[str]:
    name = f"bench_{uuid4().hex}"
    await _execute(server, f"CREATE DATABASE {name}")
    try:
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        await _execute(server, f"DROP DATABASE {name} WITH (FORCE)")


async def _execute(url: str, statement: str) -> None:
    connection = await asyncpg.connect(url)
    await connection.execute(statement)
    await connection.close()
