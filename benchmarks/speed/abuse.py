"""A moderator on a server with many results, who presses everything that is costly."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection
from itertools import count
from random import Random
from threading import Event

from discord import InteractionType
from sqlalchemy import func, select

from benchmarks.speed.results import add_results
from bot.computer import Level
from bot.games import GAMES
from bot.tables.lobby.seating import Player
from db.engine import Database
from db.schema import Result
from tests.backstage import Backstage
from tests.games.builders import random_game
from tests.wire.standin import Interaction, StandIn

PRESSES_A_SECOND = 10
PAST_GAMES = 8  # so that no one animation or review serves every press
SECONDS_BETWEEN_PINGS = 0.01


@dataclass
class Abuser:
    """Their server has no busy table, so all who are timed are strangers to them."""

    discord: StandIn
    past_games: list[int] = field(default_factory=list)
    against_the_computer: int = 0
    oldest_game: int = 0

    def __post_init__(self) -> None:
        self.server = self.discord.create_guild("Abused")
        self.channel = self.server.create_channel()
        self.person = self.server.create_member("Abuser", manager=True)

    async def store(self, database: Database, results: int) -> None:
        await add_results(database, self.server.id, results)
        async with database.reading() as session:
            self.oldest_game = await session.scalar(select(func.min(Result.table_id)))
        backstage = Backstage(database, lambda: datetime.now(UTC))
        where = {"server_id": self.server.id, "channel_id": self.channel.id}
        people = [self.person, *(self.server.create_member(f"Friend {n}") for n in range(3))]
        for seed in range(PAST_GAMES):
            record = random_game("top-banana", len(people), seed, rounds=1)
            self.past_games.append((await backstage.play(people, record, **where)).id)
        record = random_game("top-oder-flop", 2, moves=0)
        table = await backstage.play([self.person, Player(Level.HARD)], record, **where)
        self.against_the_computer = table.id

    @asynccontextmanager
    async def at_work(self) -> AsyncIterator[None]:
        """They begin with the rebuild, and then go round all the controls."""

        async def press_on() -> None:
            for lap in count():
                for press in self._presses(lap):
                    await press()
                    await asyncio.sleep(1 / PRESSES_A_SECOND)

        pressing = asyncio.create_task(press_on())
        yield
        assert pressing.cancel(), pressing.exception()

    def _presses(self, lap: int) -> list[Callable[[], Awaitable[object]]]:
        game = self.past_games[lap % PAST_GAMES]
        day = datetime.now(UTC).date() - timedelta(days=lap + 2)
        others = [
            self._slash("admin export"),
            self._slash("leaderboard", order="rating"),
            self._slash("profile"),
            self._slash("puzzle", date=day.isoformat()),
            self._slash("practice", game=list(GAMES)[lap % len(GAMES)], level="hard"),
            self._click(f"animation:{game}"),
            self._click(f"coach:{game}:0"),
            self._click(f"step:{game}:{lap + 1}"),
            self._click(f"hint:{self.against_the_computer}:0"),
            self._click(f"void:{self.oldest_game + lap}"),
            self._click("download"),
        ]
        return [self._slash("admin rebuild"), *Random(lap).sample(others, len(others))]

    def _slash(self, line: str, **options: object) -> Callable[[], Awaitable[object]]:
        return lambda: self.person.slash(self.channel, line, wait=False, **options)

    def _click(self, control: str) -> Callable[[], Awaitable[None]]:
        async def click() -> None:
            data, kind = {"component_type": 2, "custom_id": control}, InteractionType.component
            Interaction(self.person, self.channel, kind, data, self.channel.messages[0]).send()

        return click


@asynccontextmanager
async def silences(port: int) -> AsyncIterator[list[float]]:
    """The seconds between answers to pings of the bot's event loop. No block was longer."""
    found, done = [], Event()

    def ping() -> None:
        connection, last = HTTPConnection("127.0.0.1", port), time.monotonic()
        while not done.wait(SECONDS_BETWEEN_PINGS):
            connection.request("GET", "/nothing")
            connection.getresponse().read()
            found.append((now := time.monotonic()) - last)
            last = now
        connection.close()

    pinging = asyncio.create_task(asyncio.to_thread(ping))
    try:
        yield found
    finally:
        done.set()
        await pinging
