"""Database URLs as hosts write them. No message here quotes one, since it may hold a password."""

import os
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from db.engine import sqlite_file

FORMS = "write sqlite:///path/to/topbanana.db or postgresql://user:password@host/database"
SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")


def parse(text: str) -> URL:
    """Raises `ValueError`, which says what to write instead.

    >>> parse("postgres://ann@localhost/games?sslmode=require")
    postgresql://ann@localhost/games?ssl=require
    """
    if any(character < " " for character in text):
        raise ValueError("it holds a control character; write / for each \\")
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(f"it is not a database URL; {FORMS}") from None
    match url.get_backend_name().lower():
        case "sqlite":
            return _sqlite(url)
        case "postgres" | "postgresql" if text.count("@") > 1:
            raise ValueError("write %40 for an @ in the user name or password")
        case "postgres" | "postgresql":
            return _postgres(url)
    raise ValueError(f"only SQLite and PostgreSQL are supported; {FORMS}")


def of_file(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def place(url: URL) -> str:
    """Where the data lives, for the host to read."""
    if file := sqlite_file(url):
        return str(file)
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def _sqlite(url: URL) -> URL:
    if url.host:
        raise ValueError("a SQLite URL has three slashes, as in sqlite:///topbanana.db")
    if not url.database or ":memory:" in url.database or url.query.get("mode") == "memory":
        raise ValueError(f"a database in memory would lose every game; {FORMS}")
    if url.query:
        raise ValueError("a SQLite URL takes nothing after the file's name")
    # Or a path with ${…} would start on an empty database, beside the real one.
    if not Path(url.database).exists() and Path(os.path.expandvars(url.database)).exists():
        raise ValueError("${…} is not expanded; write the path out, or ~ for your home")
    # Links are followed, so that every name for one file leads to the same lock.
    return of_file(Path(os.path.realpath(os.path.expanduser(url.database))))  # noqa: PTH111


def _postgres(url: URL) -> URL:
    query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
    if query.keys() - {"ssl", "host", "port"}:
        raise ValueError("after the ?, only sslmode, host and port are understood")
    if query.get("ssl", "prefer") not in SSL_MODES:
        raise ValueError(f"sslmode must be one of {', '.join(SSL_MODES)}")
    port = str(query.get("port", url.port or 5432))
    if not (port.isdecimal() and 0 < int(port) < 2**16):
        raise ValueError("its port must be from 1 to 65535")
    return url.set(drivername="postgresql", query=query)
