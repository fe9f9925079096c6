"""Why a database can't be used, in words for its host."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError

from db.engine import StorageError, reason, sqlite_file
from db.urls import place

_DAMAGED = "Point DATABASE_URL at another file, or bring back a backup with `topbanana restore`."
_ADVICE = {
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_BUSY: "Close the program that is writing to it.",
    sqlite3.SQLITE_FULL: "Make room on its disk.",
}


class Unusable(StorageError):
    """Its text says what is wrong, and what to do about it."""


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn whatever the drivers raise in this block into `Unusable`."""
    faults: tuple[type[Exception], ...] = (DBAPIError, sqlite3.Error, OSError)
    advice = "Check DATABASE_URL, and that this user may write to the file and its folder."
    if not sqlite_file(url):
        faults += _postgres_faults()
        advice = "Check that PostgreSQL is running, and the address, user and password in the URL."
    try:
        yield
    except faults as fault:
        cause = getattr(fault, "orig", fault)
        advice = _ADVICE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, advice)
        raise Unusable(
            f"The database at {place(url)} can't be used ({reason(cause)}). {advice}"
        ) from fault


def _postgres_faults() -> tuple[type[Exception], ...]:
    if not find_spec("asyncpg"):
        raise Unusable(
            "PostgreSQL needs the `postgres` extra. "
            f'Add it with: {sys.executable} -m pip install "asyncpg>=0.32"'
        )
    import asyncpg

    return (asyncpg.PostgresError, asyncpg.InterfaceError, UnicodeError)  # in a host's name
