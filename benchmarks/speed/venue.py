"""Servers, people and a database with many open tables."""

import io
import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from PIL import Image

from bot.chat.games import KITS
from bot.chat.screen import Picture
from bot.chat.tables.screens.table import cast_of
from bot.games import GAMES
from bot.locales import words
from bot.tables import facts
from bot.tables.terms import Pace
from db.engine import Database
from db.migrate import migrate
from db.schema import Table
from tests.backstage import Backstage
from tests.games.builders import random_game
from tests.wire.standin import Channel, StandIn, User

SERVERS = 100
OPTIONS = {"top-banana": {"rounds": 10}, "top-oder-flop": {}}


@dataclass
class Venue:
    folder: Path
    busy: dict[int, tuple[Channel, list[User]]]  # by table id

    @property
    def database_url(self) -> str:
        return f"sqlite:///{self.folder / 'topbanana.db'}"


async def build(discord: StandIn, folder: Path, game: str, *, busy: int, tables: int) -> Venue:
    """The busy tables are full and in mid-game. The rest are daily games, waiting for a move."""
    venue, players = Venue(folder, {}), GAMES[game].seats[-1]
    servers = [discord.create_guild(f"Server {number}") for number in range(SERVERS)]
    database = Database(venue.database_url)
    await migrate(database.url)
    backstage = Backstage(database, lambda: datetime.now(UTC))
    for number in range(busy + 1):
        server = servers[number % SERVERS]
        channel = server.create_channel()
        people = [server.create_member(f"Player {number}-{seat}") for seat in range(players)]
        record = random_game(game, players, seed=number, moves=10 + number % 8, **OPTIONS[game])
        where = {"server_id": server.id, "channel_id": channel.id}
        table = await backstage.play(
            people, record, **where, pace=Pace.DAILY if number == busy else Pace.NORMAL
        )
        if number < busy:
            venue.busy[table.id] = (channel, people)
    await database.close()
    _copy_idle_table(folder / "topbanana.db", table.id, tables - busy - 1, [s.id for s in servers])
    await _brief_the_baseline(venue, table)
    return venue


def _copy_idle_table(file: Path, table_id: int, copies: int, servers: list[int]) -> None:
    """Each copy has people of its own. Opening them one by one would take many minutes."""
    later = f"{datetime.now(UTC) + timedelta(hours=20):%Y-%m-%d %H:%M:%S.%f}"
    with closing(sqlite3.connect(file)) as database, database:
        database.row_factory = sqlite3.Row

        def rows(name: str, where: str) -> list[dict[str, object]]:
            return [dict(row) for row in database.execute(f"SELECT * FROM {name} WHERE {where}")]

        def insert(name: str, row: dict[str, object], verb: str = "INSERT") -> int | None:
            marks = ", ".join("?" * len(row))
            statement = f"{verb} INTO {name} ({', '.join(row)}) VALUES ({marks})"
            return database.execute(statement, list(row.values())).lastrowid

        database.execute(
            "UPDATE tables SET deadline = ?, due_at = ? WHERE id = ?", (later, later, table_id)
        )
        database.execute(
            "UPDATE messages SET send_at = NULL, shown_revision = revision WHERE owner_id = ?",
            [table_id],
        )
        kept = rows("messages", f"owner_id = {table_id} AND keep AND NOT withdrawn")
        (table,), server = rows("tables", f"id = {table_id}"), rows("servers", "1")[0]
        seats, moves = (rows(name, f"table_id = {table_id}") for name in ("seats", "moves"))
        person, user_ids = rows("people", "1")[0], count(1)
        for server_id in servers:
            insert("servers", server | {"id": server_id}, "INSERT OR IGNORE")
        for number in range(copies):
            server_id = servers[number % len(servers)]
            copy = insert("tables", table | {"id": None, "server_id": server_id})
            for seat in seats:
                user_id = insert("people", person | {"id": next(user_ids) * 1000})
                member = insert(
                    "members", {"server_id": server_id, "user_id": user_id, "name": "Idle"}
                )
                insert("seats", seat | {"id": None, "table_id": copy, "member_id": member})
            for message in kept:
                theirs = {"server_id": server_id, "owner_id": copy}
                insert("messages", message | theirs | {"id": None})
            for move in moves:
                insert("moves", move | {"table_id": copy})


async def _brief_the_baseline(venue: Venue, table: Table) -> None:
    """It gets one of our own boards to encode."""
    picture = KITS[table.game].picture(facts.state_of(table).public_view(), cast_of(table, words()))
    Image.open(io.BytesIO(await picture.drawing.data())).save(venue.folder / "board.png")
    for part in KITS[table.game].cards(facts.state_of(table).seat_view(0), words()):
        if isinstance(part, Picture):
            (venue.folder / "cards.png").write_bytes(await part.drawing.data())
    tables = {
        table_id: {"channel": channel.id, "dms": [person.dm.id for person in people]}
        for table_id, (channel, people) in venue.busy.items()
    }
    (venue.folder / "tables.json").write_text(json.dumps(tables))
