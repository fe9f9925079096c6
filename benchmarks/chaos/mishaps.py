"""What goes wrong: to requests, to one table, and to the whole bot."""

import asyncio
import os
import resource
import signal
import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.chaos.deadlines import OUTAGE_SECONDS, Span
from benchmarks.chaos.game import Game
from tests.wire.players import MOVE_MADE
from tests.wire.process import BotProcess
from tests.wire.standin import Fault, Message
from tests.wire.standin.faults import Rule

CHANCE_OF_EACH_FAULT = 0.008
ROUTES = (  # not the login's: a bot that can't log in exits, for its supervisor to start again
    *("create_dm", "create_message", "edit_message", "delete_message"),
    *("callback", "create_followup", "edit_reply", "delete_reply"),
)
PERMISSIONS = ("view_channel", "send_messages", "send_messages_in_threads", "attach_files")


class Mishaps:
    """Those that last are mended after a few seconds."""

    def __init__(self, bot: BotProcess, file: Path, random: Random) -> None:
        self._bot, self._discord, self._file, self._random = bot, bot.discord, file, random
        self.count = Counter[str]()
        self.deleted: set[int] = set()  # messages
        self.rules: list[Rule] = []
        self.outages: list[Span] = []  # those that the bot can find though nobody clicks
        self._next_outages = cycle(
            ["api_down", "gateway_silent", "process_stopped", "acks_fail", "network_silent"]
        )

    def spoil_requests(self) -> None:
        add = self._discord.faults.add
        self.rules = [
            add(fault, *ROUTES, times=None, chance=CHANCE_OF_EACH_FAULT, seconds=0.3)
            for fault in Fault
        ]

    async def befall_table(self, game: Game) -> None:
        weights = {
            self._message_deleted: 12,
            self._dms_closed: 3,
            self._player_away: 3,
            self._permission_taken: 6,
            self._automod: 2,
        }
        if game.channel.parent:
            weights |= {self._thread_archived: 8, self._thread_locked: 8}
        if game.started:
            weights |= {self._channel_deleted: 0.5, self._bot_removed: 0.5, self._data_damaged: 0.5}
        (mishap,) = self._random.choices(list(weights), list(weights.values()))
        self.count[mishap.__name__[1:]] += 1
        await mishap(game)

    async def befall_bot(self) -> None:
        mishap = self._random.choice(
            [self._database_locked, self._disk_full, self._gateway_resumed, self._gateway_lost]
        )
        self.count[mishap.__name__[1:]] += 1
        await mishap()

    async def outage(self) -> None:
        """Nobody can move for longer than a turn, and no connection is closed."""
        discord, kind = self._discord, next(self._next_outages)
        troubles = {
            "api_down": [discord.faults.lasting(Fault.UNAVAILABLE)],
            "gateway_silent": [discord.gateway.wire.silent()],
            "process_stopped": [self._bot.stopped()],
            "acks_fail": [discord.faults.lasting(Fault.UNAVAILABLE, "callback")],
            "network_silent": [discord.gateway.wire.silent(), discord.wire.silent()],
        }
        self.count[kind] += 1
        start = time.time()
        with ExitStack() as stack:
            for trouble in troubles[kind]:
                stack.enter_context(trouble)
            await asyncio.sleep(OUTAGE_SECONDS)
        if kind != "acks_fail":
            self.outages.append(Span(start, time.time()))

    async def kill(self) -> None:
        """At the worst instant: Discord has shown a move, and the bot has yet to hear so."""
        confirmation = self._random.random() < 0.5  # or else a board or a hand
        struck = asyncio.Event()

        def strike(message: Message) -> None:
            is_time = MOVE_MADE in message.text if confirmation else not message.viewer
            if is_time and not struck.is_set():
                os.kill(self._bot.pid, signal.SIGKILL)
                struck.set()

        self._discord.on_message.append(strike)
        with suppress(TimeoutError):
            await asyncio.wait_for(struck.wait(), 2)
        self._discord.on_message.remove(strike)
        await self._bot.kill()
        self.count["killed"] += 1
        await self._bot.start()

    async def _a_while(self) -> None:
        await asyncio.sleep(self._random.uniform(0.5, 3))

    async def _message_deleted(self, game: Game) -> None:
        place = self._random.choice([game.channel, self._random.choice(game.people).dm])
        if message := place.last_message:
            self.deleted.add(message.id)
            message.delete()

    async def _dms_closed(self, game: Game) -> None:
        person = self._random.choice(game.people)
        person.dms_open = False
        await self._a_while()
        person.dms_open = True

    async def _player_away(self, game: Game) -> None:
        person, guild = self._random.choice(game.people), game.channel.guild
        if guild in person.guilds:
            guild.remove(person)
            await self._a_while()
            guild.add(person)

    async def _permission_taken(self, game: Game) -> None:
        game.channel.deny(self._random.choice(PERMISSIONS))
        await self._a_while()
        if not game.channel.deleted:
            game.channel.allow()

    async def _automod(self, game: Game) -> None:
        game.channel.automod = True
        await self._a_while()
        game.channel.automod = False

    async def _thread_archived(self, game: Game) -> None:
        game.channel.archive()

    async def _thread_locked(self, game: Game) -> None:
        game.channel.lock()
        await self._a_while()
        if not game.channel.deleted:
            game.channel.lock(False)

    async def _channel_deleted(self, game: Game) -> None:
        game.channel.delete()
        game.over = True

    async def _bot_removed(self, game: Game) -> None:
        game.channel.guild.remove_bot()
        game.over = True

    async def _data_damaged(self, game: Game) -> None:
        """It is mended, and the bot need not wait its ten minutes to find that out."""

        def change(values: str, condition: str) -> None:
            with closing(sqlite3.connect(self._file, timeout=60)) as database, database:
                database.execute(f"UPDATE tables SET {values} WHERE id = {game.id} AND {condition}")

        await asyncio.to_thread(change, "options = '?' || options", "status = 'playing'")
        await self._a_while()
        await asyncio.to_thread(change, "options = ltrim(options, '?')", "true")
        for _ in range(3):  # a look that began before the mending may hold it after that
            await self._a_while()
            await asyncio.to_thread(change, "due_at = waiting_since", "held")

    async def _database_locked(self) -> None:
        with closing(sqlite3.connect(self._file, timeout=60, check_same_thread=False)) as database:
            await asyncio.to_thread(database.execute, "BEGIN IMMEDIATE")
            await self._a_while()

    async def _disk_full(self) -> None:
        _, ceiling = before = resource.prlimit(self._bot.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self._bot.pid, resource.RLIMIT_FSIZE, (0, ceiling))
        await self._a_while()
        resource.prlimit(self._bot.pid, resource.RLIMIT_FSIZE, before)

    async def _gateway_resumed(self, resume: bool = True) -> None:
        async with self._discord.gateway.outage(resume=resume):
            await self._a_while()
        await self._discord.until_connected(seconds=90)

    async def _gateway_lost(self) -> None:
        await self._gateway_resumed(resume=False)
