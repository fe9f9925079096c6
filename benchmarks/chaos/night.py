"""One game night's people. Each of its tables is played as a `Game`, once the bot shows it."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from benchmarks.chaos.game import Game
from tests.wire.players import controls
from tests.wire.standin import Channel, Impossible, Message, User

PEOPLE, SIZE, GAMES = 5, 3, 2
TABLES = 2 * GAMES


@dataclass(eq=False)
class Night:
    channel: Channel
    people: list[User]  # the first is its organiser
    random: Random
    poster: Message | None = None
    id: int = 0
    tables: dict[int, Game] = field(default_factory=dict)

    @property
    def over(self) -> bool:
        return self.poster is not None and not controls(self.poster, "organise:")

    def see(self, message: Message) -> None:
        """Each version of each message in its channel, or to its people."""
        if "games each" in message.text:
            ids = [int(each.split(":")[1]) for each in controls(message, "organise:")]
            self.id = self.id or ids[0]
            if ids in ([], [self.id]):
                self.poster = message
        elif named := re.search(r"Table (\d+)", message.text):
            id = int(named[1])
            game = Game("top-banana", {}, self.channel, self.people, self.random, id, quits=False)
            self.tables.setdefault(id, game).see(message)

    async def run(self) -> None:
        await self._set_up()
        playing = set()
        async with asyncio.TaskGroup() as tasks:
            while not self.over:
                for id in self.tables.keys() - playing:
                    playing.add(id)
                    tasks.create_task(self.tables[id].answer_calls())
                await asyncio.sleep(0.1)

    async def _set_up(self) -> None:
        host = self.people[0]
        options = {"start": "in 60 minutes", "size": SIZE, "games": GAMES, "rounds": 1}
        while not self.poster:  # an acknowledged command may yet be carried out, so wait longer
            await self._try(lambda: host.slash(self.channel, "event top-banana", **options))
            await self._wait(lambda: self.poster, 30)
        for person in self.people:
            while person.name not in self.poster.text:
                await self._try(lambda p=person: p.click(self.poster, f"signup:{self.id}"))
                await self._wait(lambda p=person: p.name in self.poster.text)
        while not self.tables:
            await self._try(lambda: host.click(self.poster, f"organise:{self.id}"))
            await self._press("eventstart")
            await self._press("eventstartnow")  # so early, it asks first
            await self._wait(lambda: self.tables)

    async def _press(self, name: str) -> None:
        """On the organiser's private screen, once that has the control."""
        host, id = self.people[0], f"{name}:{self.id}"

        def screen() -> Message | None:
            return next((each for each in host.ephemerals if controls(each, id)), None)

        await self._wait(screen)
        if found := screen():
            await self._try(lambda: host.click(found, id))

    async def _try(self, act: Callable[[], Awaitable[object]]) -> None:
        while not self.channel.world.gateway.connected:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        with suppress(Impossible):
            await act()

    async def _wait(self, done: Callable[[], object], seconds: float = 3) -> None:
        with suppress(TimeoutError):
            await self.channel.world.until(done, seconds)
