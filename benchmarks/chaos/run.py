"""One run: games on several servers at once, mishaps among them, and then the checks."""

import asyncio
import logging
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import func, select

from benchmarks.chaos import night
from benchmarks.chaos.checks import CHECKS, Evidence
from benchmarks.chaos.deadlines import TURN_SECONDS, Deadlines
from benchmarks.chaos.game import Game
from benchmarks.chaos.mishaps import Mishaps
from benchmarks.chaos.night import Night
from bot.events.store import Overview
from db import schema
from db.engine import Database
from db.queries import events, tables
from db.schema import Result, Season, Standing, Table
from tests.wire.checks import is_leak
from tests.wire.players import moves_shown
from tests.wire.process import BotProcess, hurried
from tests.wire.standin import Guild, Limits, Message, StandIn

log = logging.getLogger(__name__)

SECONDS_BETWEEN_MISHAPS = 25  # at each table, on average
SECONDS_TO_SETTLE = 150
IN_A_THREAD, MISHAP_BETWEEN_KILLS = 0.3, 0.5  # chances
KINDS: list[tuple[str, dict[str, object]]] = [  # Top oder Flop is by far the longest
    ("top-oder-flop", {}),
    ("top-banana", {"rounds": 2, "pace": "fast"}),
    ("top-banana", {"rounds": 1, "pace": "fast"}),
    *[("top-banana", {"rounds": 1})] * 2,
]


@dataclass(frozen=True)
class Plan:
    """The seed fixes the games and the dice. What each mishap hits also depends on timing."""

    seed: int = 1
    games: int = 188
    events: int = 3  # of four more tables each
    kills: int = 50
    outages: int = 5
    at_once: int = 20
    minutes: float = 40
    limits: Limits = field(default_factory=Limits)


@dataclass
class Report:
    figures: dict[str, object]
    violations: dict[str, list[str]]  # by check

    @property
    def passed(self) -> bool:
        return not any(self.violations.values())


async def run(plan: Plan) -> Report:
    with TemporaryDirectory() as folder:
        file = Path(folder, "chaos.db")
        async with (
            StandIn(limits=plan.limits, record=False, seed=plan.seed) as discord,
            BotProcess(discord, f"sqlite:///{file}", command=hurried(TURN_SECONDS)) as bot,
        ):
            database = Database(bot.database_url)
            try:
                return await Chaos(plan, bot, Mishaps(bot, file, Random(plan.seed)), database).run()
            finally:
                await database.close()


class Chaos:
    def __init__(self, plan: Plan, bot: BotProcess, mishaps: Mishaps, database: Database) -> None:
        self._plan, self._bot, self._mishaps, self._database = plan, bot, mishaps, database
        self._discord, self._random = bot.discord, Random(plan.seed)
        # Few enough that most sit at several tables, on several servers.
        names = [f"Player{number:02}" for number in range(plan.at_once + 3)]
        self._people = [self._discord.create_user(name) for name in names]
        self._games: dict[int, Game] = {}  # by channel
        self._nights: list[Night] = []
        self._leaks: list[str] = []
        self._deadlines = Deadlines()
        self._discord.on_message.append(self._see)

    async def run(self) -> Report:
        began, late = time.monotonic(), []
        self._mishaps.spoil_requests()
        watch = asyncio.create_task(self._deadlines.watch(self._database))
        try:
            async with asyncio.timeout(60 * self._plan.minutes), asyncio.TaskGroup() as tasks:
                for _ in range(self._plan.at_once):
                    tasks.create_task(self._host_games())
                tasks.create_task(self._host_nights())
                tasks.create_task(self._trouble_tables(tasks))
                tasks.create_task(self._trouble_bot())
        except TimeoutError:
            late = [f"only {self._ended} games had ended when time ran out"]
        await self._settle()
        watch.cancel()
        with suppress(asyncio.CancelledError):
            await watch
        evidence = await self._gather()
        errors = [line for line in self._bot.errors if "is damaged" not in line]
        self._bot.errors.clear()
        violations = {check.__name__: list(check(evidence)) for check in CHECKS} | {
            "it_is_done_in_time": late,
            "no_secret_reaches_a_channel": self._leaks,
            "no_request_is_malformed": self._discord.violations,
            "no_error_is_logged": errors,
        }
        return Report(self._figures(evidence, time.monotonic() - began), violations)

    @property
    def _ended(self) -> int:
        return sum(game.over for game in self._games.values())

    async def _host_games(self) -> None:
        guild = None
        while len(self._games) < self._plan.games:
            if not (guild and guild.has_bot):
                guild = self._discord.create_guild()
                for person in self._people:
                    guild.add(person)
            await self._new_game(guild).play()

    async def _host_nights(self) -> None:
        """One after another, each on a server and with people of its own."""
        for number in range(self._plan.events):
            guild = self._discord.create_guild()
            people = [
                guild.create_member(f"Guest{number}{seat}", manager=seat == 0)
                for seat in range(night.PEOPLE)
            ]
            random = Random(f"{self._plan.seed} night {number}")
            self._nights.append(Night(guild.create_channel(), people, random))
            await self._nights[-1].run()

    def _new_game(self, guild: Guild) -> Game:
        number = len(self._games)
        random, channel = Random(f"{self._plan.seed} {number}"), guild.create_channel()
        if random.random() < IN_A_THREAD:
            channel = channel.create_thread()
        people = random.sample(self._people, random.choice([2, 2, 3]))
        self._games[channel.id] = Game(*KINDS[number % len(KINDS)], channel, people, random)
        return self._games[channel.id]

    def _see(self, message: Message) -> None:
        if is_leak(message):
            self._leaks.append(message.text)
        if message.viewer and moves_shown(message) < 0:
            return
        for each in self._nights:
            if message.channel is each.channel or message.channel.recipient in each.people:
                each.see(message)
                return
        if message.channel.guild:
            self._games[message.channel.id].see(message)
        elif named := re.search(r"Table (\d+)", message.text):
            for game in self._games.values():
                if game.id == int(named[1]):
                    game.see(message)

    async def _trouble_tables(self, tasks: asyncio.TaskGroup) -> None:
        while self._ended < self._plan.games:
            await asyncio.sleep(
                self._random.expovariate(self._plan.at_once / SECONDS_BETWEEN_MISHAPS)
            )
            running = [game for game in self._games.values() if not game.over]
            if self._random.random() < len(running) / self._plan.at_once:
                tasks.create_task(self._mishaps.befall_table(self._random.choice(running)))

    async def _trouble_bot(self) -> None:
        """The kills are spread over the games, and the outages over the kills."""
        plan = self._plan
        for kill in range(plan.kills):
            while self._ended < kill * (plan.games - plan.at_once) / plan.kills:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            await asyncio.sleep(self._random.uniform(0.5, 3))
            if kill * plan.outages % plan.kills < plan.outages:
                await self._until_a_clock_runs()
                await self._mishaps.outage()
                await asyncio.sleep(TURN_SECONDS / 2)  # a restart would mend what it left wrong
            elif self._random.random() < MISHAP_BETWEEN_KILLS:
                await self._mishaps.befall_bot()
                await asyncio.sleep(self._random.uniform(0.5, 2))
            await self._mishaps.kill()
            log.info("%d kills, %d games ended", kill + 1, self._ended)

    async def _until_a_clock_runs(self) -> None:
        def runs() -> bool:
            return any(game.is_fast and game.started and not game.over for game in games)

        games = self._games.values()
        with suppress(TimeoutError):
            await self._discord.until(lambda: runs() or self._ended == self._plan.games, 30)

    async def _settle(self) -> None:
        """Mend everything, and give the bot time to bring its messages level."""
        self._discord.faults.clear()
        await self._bot.stop()
        await self._bot.start()
        for game in self._games.values():
            if not game.channel.deleted:
                game.channel.allow()
        in_reach = [guild.id for guild in self._discord.guilds.values() if guild.has_bot]
        unsent = schema.Message.send_at.is_not(None) & schema.Message.server_id.in_(in_reach)
        behind = Table.id.in_(select(schema.Message.owner_id).where(unsent))
        is_open = (Table.status != tables.Status.OVER) | tables.REVEALING
        unsettled = select(func.count()).where(is_open | behind)
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_SETTLE):
                while True:
                    async with self._database.reading() as session:
                        if not await session.scalar(unsettled):
                            return
                    await asyncio.sleep(0.2)

    async def _gather(self) -> Evidence:
        async with self._database.reading() as session:
            ids = (await session.scalars(select(Table.id))).all()
            return Evidence(
                games={game.id: game for game in self._games.values()}
                | {id: game for each in self._nights for id, game in each.tables.items()},
                events=[
                    Overview(
                        await events.load(session, each.id), await events.sittings(session, each.id)
                    )
                    for each in self._nights
                    if each.id
                ],
                interactions=list(self._discord.interactions.values()),
                deleted=self._mishaps.deleted,
                deadlines=self._deadlines,
                outages=self._mishaps.outages,
                tables=[await tables.load(session, id) for id in ids],
                results=(await session.scalars(select(Result))).all(),
                standings=(await session.scalars(select(Standing))).all(),
                season_numbers={s.id: s.number for s in await session.scalars(select(Season))},
            )

    def _figures(self, seen: Evidence, seconds: float) -> dict[str, object]:
        traffic = self._discord.traffic
        return {
            "seconds": round(seconds),
            "games": Counter(table.game for table in seen.tables),
            "endings": Counter(table.ending for table in seen.tables),
            "events": Counter(event.outcome for event, _ in seen.events),
            "ranked games": sum(not table.unranked for table in seen.tables),
            "moves": sum(len(table.moves) for table in seen.tables),
            "of those, at a deadline": len(seen.deadlines.passed),
            "turns overslept": sum(game.overslept is not None for game in seen.games.values()),
            "clicks and commands": len(seen.interactions),
            "of those, unacknowledged": len(self._discord.missed),
            "requests": traffic.counted + traffic.exempt,
            "of those, spoilt": sum(rule.hits for rule in self._mishaps.rules),
            "mishaps": self._mishaps.count,
        }
