"""Open tables and events at which nothing happens during a run."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count, cycle, islice
from pathlib import Path

from sqlalchemy import update

from bot.events import dates
from bot.events.terms import EVENT
from bot.games import GAMES
from db.engine import Database
from db.queries import people
from db.schema import Event, Message

Channels = dict[int, int]  # one for each server, by the server's id


async def add_events(database: Database, game: str, events: int, channels: Channels) -> None:
    """Game nights next week, whose posters count as shown."""
    now, options = datetime.now(UTC), GAMES[game].settle({})
    date = now + timedelta(weeks=1)
    async with database.writing() as session:
        for server_id, channel_id in islice(cycle(channels.items()), events):
            await people.ensure_server(session, server_id)
            plan = dates.Plan(
                server_id, channel_id, None, game, options, "normal", 3, 4, None, date
            )
            await dates.announce(session, plan, now)
        await session.execute(update(Event).values(due_at=date - timedelta(hours=1)))
        posters = update(Message).where(Message.owner == EVENT)
        await session.execute(posters.values(send_at=None, shown_revision=Message.revision))


def copy_table(file: Path, table_id: int, copies: int, channels: Channels) -> None:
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
        for server_id in channels:
            insert("servers", server | {"id": server_id}, "INSERT OR IGNORE")
        for server_id, channel_id in islice(cycle(channels.items()), copies):
            place = dict.fromkeys(("channel_id", "board_channel_id"), channel_id)
            copy = insert("tables", table | place | {"id": None, "server_id": server_id})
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
