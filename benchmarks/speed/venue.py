"""Servers, people in three languages, and a database with their tables."""

import io
import json
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from PIL import Image

from benchmarks.speed import idle
from bot.chat.games import KITS
from bot.chat.games.kit import Cast, Pick
from bot.games import GAMES
from bot.games.record import Record
from bot.locales import words
from bot.people.people import Actor
from bot.tables.lobby.seating import Player
from bot.tables.terms import Pace
from db.engine import Database
from db.schema import Table
from db.upkeep.migrate import migrate
from tests.backstage import Backstage
from tests.games.builders import random_game
from tests.wire.standin import Channel, Guild, StandIn, User

SERVERS, BUSY_TABLES = 100, 24
LOCALES = ("en-US", "de", "sv-SE")
OPTIONS = {"top-banana": {"rounds": 10}, "top-oder-flop": {}}


class Size(NamedTuple):
    """How much the database holds."""

    tables: int  # open ones, with the busy ones
    events: int
    results: int


class Party(NamedTuple):
    """The people at one table, and their channel."""

    channel: Channel
    people: list[User]


@dataclass
class Venue:
    """Each busy table is full and in mid-game, and has a server to itself."""

    game: str
    servers: list[Guild]
    busy: dict[int, Party]  # by table id

    @classmethod
    def invite(cls, discord: StandIn, game: str) -> "Venue":
        servers = [discord.create_guild(f"Server {number}") for number in range(SERVERS)]
        parties = (_party(servers[number], number, game) for number in range(BUSY_TABLES))
        return cls(game, servers, dict(enumerate(parties, start=1)))

    async def store(self, database: Database, size: Size) -> None:
        """In a new SQLite database. The other tables are daily games that wait for a move."""
        await migrate(database.url)
        backstage = Backstage(database, lambda: datetime.now(UTC))
        for table_id, party in self.busy.items():
            table = await _play(backstage, party, self._record(table_id), Pace.RELAXED)
            assert table.id == table_id
        party = _party(self.servers[-1], BUSY_TABLES, self.game)
        table = await _play(backstage, party, self._record(0), Pace.DAILY)
        channels = {server.id: server.create_channel().id for server in self.servers}
        idle.copy_table(database.file, table.id, size.tables - BUSY_TABLES - 1, channels)
        await idle.add_events(database, self.game, size.events, channels)

    async def brief_the_baseline(self, folder: Path) -> None:
        """It gets the channels, and one of our own boards to encode."""
        kit, names = KITS[self.game], tuple(person.name for person in self.busy[1].people)
        cast = Cast(names, tuple(kit.ICONS)[: len(names)], words(), kit.ICONS)
        picture = kit.picture(self._record(1).replay().public_view(), cast)
        Image.open(io.BytesIO(await picture.drawing.data())).save(folder / "board.png")
        tables = {
            table_id: {"channel": channel.id, "dms": [person.dm.id for person in people]}
            for table_id, (channel, people) in self.busy.items()
        }
        (folder / "tables.json").write_text(json.dumps(tables))

    def taps_per_move(self) -> float:
        """For players who choose at random at each step, over some whole games."""
        kit, random, taps = KITS[self.game], Random(1), []
        records = (random_game(self.game, GAMES[self.game].seats[-1], seed) for seed in range(5))
        for state in (each for record in records for each in record.states()):
            if state.turn is not None:
                choice, view = Pick("", ()), state.seat_view(state.turn)
                taps.append(0)
                while isinstance(choice, Pick):
                    rows = kit.choices(view, choice.path, words()).rows
                    choice = random.choice([each for row in rows for each in row])
                    taps[-1] += 1
        return mean(taps)

    def _record(self, seed: int) -> Record:
        players, moves = GAMES[self.game].seats[-1], 5 + seed % 8
        return random_game(self.game, players, seed, moves=moves, **OPTIONS[self.game])


def _party(server: Guild, number: int, game: str) -> Party:
    """The server reads English, and so does a third of its players."""
    people = [
        server.create_member(f"Player {number}-{seat}", locale=LOCALES[(number + seat) % 3])
        for seat in range(GAMES[game].seats[-1])
    ]
    return Party(server.create_channel(), people)


async def _play(backstage: Backstage, party: Party, record: Record, pace: Pace) -> Table:
    players = [Player(Actor(each.id, each.name, each.locale)) for each in party.people]
    where = {"server_id": party.channel.guild.id, "channel_id": party.channel.id}
    return await backstage.play(players, record, **where, pace=pace)
