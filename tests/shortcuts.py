"""Work that most tests can do without. The `quickly` fixture says which tests do."""

import asyncio
import gc
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache

import aiosqlite
import pytest
from sqlalchemy import Engine, event
from sqlalchemy.dialects.sqlite.aiosqlite import dialect as sqlite_dialect

from bot.chat.ui.drawing import Drawing
from bot.computer import Level
from bot.computer.top_banana import coach as banana_coach
from bot.computer.top_banana import levels as banana_levels
from bot.computer.top_oder_flop import coach as film_coach
from bot.computer.top_oder_flop import hints as film_hints
from bot.computer.top_oder_flop import levels as film_levels
from bot.jobs import pool
from db.engine import BUSY_MILLISECONDS
from db.upkeep import shape

# Pictures

_undrawn = {}  # by the bytes that were sent in their place


def draw_when_looked_at(monkeypatch):
    """The bot sends a placeholder, which `drawn` turns into the picture."""
    data = Drawing.data

    async def placeholder(drawing, *, optional=None):
        if optional is None:  # only a test asks without saying whether it is optional
            return await data(drawing)
        sent = b"undrawn picture %d" % hash(drawing)
        _undrawn[sent] = drawing
        return sent

    _undrawn.clear()
    monkeypatch.setattr(Drawing, "data", placeholder)


def drawn(sent):
    return draw_here(_undrawn[sent]) if sent in _undrawn else sent


@lru_cache
def draw_here(drawing):
    return drawing.draw(*drawing.arguments)


# Workers


def work_in_threads(monkeypatch):
    monkeypatch.setattr(pool, "ProcessPoolExecutor", lambda size, *_: ThreadPoolExecutor(size))


def think_briefly(monkeypatch):
    """`hard`, hints and the coach search as ever, but with a fraction of the work."""
    effort = banana_levels.EFFORTS[Level.HARD]._replace(playouts=200)
    monkeypatch.setitem(banana_levels.EFFORTS, Level.HARD, effort)
    monkeypatch.setattr(film_levels, "HARD", film_levels.HARD._replace(moves=300))
    for level in (Level.NORMAL, Level.HARD):
        monkeypatch.setitem(film_hints.FORESIGHT, level, 400)
    monkeypatch.setattr(banana_coach, "FIRST_PASS", 4000)
    monkeypatch.setattr(banana_coach, "SECOND_LOOK", 300)
    monkeypatch.setattr(film_coach, "FIRST_PASS", 5000)
    monkeypatch.setattr(film_coach, "SECOND_LOOK", 2500)
    monkeypatch.setattr(film_coach, "SEQUELS", 400)


# The database


_found_in, _shapes = shape.found_in, {}


def inspect_each_schema_once(monkeypatch):
    """Each start compares the schema with its revision. The same DDL has the same shape."""

    def found_in(connection):
        if connection.dialect.name != "sqlite":
            return _found_in(connection)
        schema = tuple(connection.exec_driver_sql("SELECT sql FROM sqlite_master").scalars())
        if schema not in _shapes:
            _shapes[schema] = _found_in(connection)
        return _shapes[schema]

    monkeypatch.setattr(shape, "found_in", found_in)


def query_in_place(monkeypatch):
    """A visit to aiosqlite's thread costs more than the statement.

    Only one that has to wait for a lock still goes there. Commits are not flushed.
    """
    monkeypatch.setattr(aiosqlite, "connect", _Connection)
    monkeypatch.setattr("db.engine.Cursor", _Cursor)


class _Connection(aiosqlite.Connection):
    def __init__(self, file, **options):
        def connect():
            self.sqlite = sqlite3.connect(file, **options | {"check_same_thread": False})
            return self.sqlite

        super().__init__(connect, iter_chunk_size=64)

    async def commit(self):
        self.sqlite.commit()
        await asyncio.sleep(0)

    async def rollback(self):
        self.sqlite.rollback()


class _Cursor:
    """Other tasks still get a turn before each statement."""

    def __init__(self, connection):
        self._connection, self._cursor = connection, connection.sqlite.cursor()

    def __getattr__(self, name):
        return getattr(self._cursor, name)

    async def __aenter__(self):
        return self

    async def execute(self, statement, values=()):
        await asyncio.sleep(0)
        if statement == "BEGIN IMMEDIATE" and self._begin_at_once():
            return
        if statement in ("BEGIN IMMEDIATE", "PRAGMA journal_mode=WAL"):
            await self._connection.execute_fetchall(statement)
        else:
            self._cursor.execute(statement.replace("synchronous=FULL", "synchronous=OFF"), values)

    def _begin_at_once(self):
        sqlite = self._connection.sqlite
        sqlite.execute("PRAGMA busy_timeout=0")
        with suppress(sqlite3.OperationalError):
            sqlite.execute("BEGIN IMMEDIATE")
        sqlite.execute(f"PRAGMA busy_timeout={BUSY_MILLISECONDS}")
        return sqlite.in_transaction

    async def executemany(self, statement, rows):
        await asyncio.sleep(0)
        self._cursor.executemany(statement, rows)

    async def fetchall(self):
        return self._cursor.fetchall()

    async def fetchmany(self, size):
        return self._cursor.fetchmany(size)

    async def close(self):
        self._cursor.close()


@contextmanager
def compiling_once():
    """Each test's engines are new, and would compile every query again."""
    compiled = {}

    def share(connection):
        if connection.dialect.name == "sqlite":
            connection.execution_options(compiled_cache=compiled)

    event.listen(Engine, "engine_connect", share)
    with pytest.MonkeyPatch.context() as patch:
        # Each engine has its own dialect, which is part of the cache's keys.
        patch.setattr(sqlite_dialect, "__eq__", lambda one, other: type(one) is type(other))
        patch.setattr(sqlite_dialect, "__hash__", lambda _: 0)
        yield
    event.remove(Engine, "engine_connect", share)


# Memory


@contextmanager
def collecting_seldom():
    """A full collection would go through every library and every collected test."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*usual)
