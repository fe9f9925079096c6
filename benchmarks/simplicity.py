"""Counts what one Top Banana move by DM takes, on SQLite: `python -m benchmarks.simplicity`.

Each count runs from the click until the bot is idle, so it includes sending the messages.
"""

import asyncio
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Engine, event

from bot.settings import Settings
from tests.backstage import game_with_places
from tests.club import Club, simulation

ROOT = Path(__file__).parents[1]
SOURCE = (str(ROOT / "bot"), str(ROOT / "db"))
NOT_THE_BOT = str(ROOT / "bot" / "demo")


@dataclass
class Counts:
    """Commits and rollbacks are those of transactions that write."""

    statements: list[str] = field(default_factory=list)
    commits: int = 0
    rollbacks: int = 0
    files: set[str] = field(default_factory=set)


@contextmanager
def counting():
    counts, writing = Counts(), set()

    def execute(connection, _cursor, statement, *_):
        if statement == "BEGIN IMMEDIATE":
            writing.add(connection)
        elif statement != "BEGIN":
            counts.statements.append(statement)

    def commit(connection):
        counts.commits += connection in writing

    def rollback(connection):
        counts.rollbacks += connection in writing

    def call(frame, what, _):
        file = frame.f_code.co_filename
        if what == "call" and file.startswith(SOURCE) and not file.startswith(NOT_THE_BOT):
            counts.files.add(str(Path(file).relative_to(ROOT)))

    listeners = {"before_cursor_execute": execute, "commit": commit, "rollback": rollback}
    for name, listener in listeners.items():
        event.listen(Engine, name, listener)
    sys.setprofile(call)
    yield counts
    sys.setprofile(None)
    for name, listener in listeners.items():
        event.remove(Engine, name, listener)


async def count_move(club, record, number):
    """The move before it is made by DM too, so that nothing is done for the first time."""
    game = await club.set_up(club.people[:2], replace(record, moves=record.moves[: number - 1]))
    await club.restart()
    await game.play_moves(record.moves[number - 1])
    person = await game.on_turn()
    (control,) = (id for id in person.hand.ids("move:") if id.endswith(record.moves[number]))
    hand = person.hand
    with counting() as counts:
        await person.click(hand, control)
    return counts


async def measure(last):
    record = game_with_places(1, 2, name="top-banana")
    with TemporaryDirectory() as folder:
        settings = Settings(_env_file=None, database_url=f"sqlite:///{folder}/bot.db")
        async with simulation(settings) as env:
            club = Club(env, settings)
            await club.finish(club.people[:2], record)  # so that a season and ratings exist
            counts = await count_move(club, record, len(record.moves) - 1 if last else 4)
            await club.close()
    return counts


def main():
    move, last = asyncio.run(measure(last=False)), asyncio.run(measure(last=True))
    if "--verbose" in sys.argv:
        for counts in (move, last):
            print(*(" ".join(each.split())[:100] for each in counts.statements), "", sep="\n")
        print(*sorted(move.files), "", sep="\n")
    rows = [
        ("SQL statements, without BEGIN", len(move.statements), 14),
        ("commits", move.commits, 2),
        ("files in which a function runs, outside the drawing processes", len(move.files), 50),
        ("statements for a ranked game's last move, with its payment", len(last.statements), 40),
        ("rollbacks for that move", last.rollbacks, 0),
    ]
    for name, count, most in rows:
        print(f"{count:3}  {name} (at most {most}{'' if count <= most else ': missed'})")
    return any(count > most for _, count, most in rows)


if __name__ == "__main__":
    sys.exit(main())
