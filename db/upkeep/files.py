"""SQLite files, handled whole."""

import logging
import os
import re
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

log = logging.getLogger(__name__)

DAILY_NAME = re.compile(r"daily-\d{4}-\d\d-\d\d\.db")
_PREFIX, _SUFFIX = ".topbanana-", ".part"
_OTHERS = 0o077  # the permissions of all but a file's owner


def companion(file: Path, kind: str) -> Path:
    """A file that belongs to a database, such as its write-ahead log, `wal`."""
    return file.with_name(f"{file.name}-{kind}")


def with_logs(file: Path) -> list[Path]:
    """All the files in which a database may have data."""
    return [file, *(companion(file, kind) for kind in ("wal", "shm", "journal"))]


def daily_folder(database: Path) -> Path:
    return companion(database, "backups")


def is_plain(file: Path) -> bool:
    return file.is_file() and not file.is_symlink()


def make_private(file: Path) -> None:
    """SQLite gives any log that it makes later the permissions of the database."""
    if sys.platform == "win32":  # where a file has its folder's permissions
        return
    for each in with_logs(file):
        try:
            if (mode := each.stat().st_mode) & _OTHERS:
                each.chmod(mode & ~_OTHERS)
        except FileNotFoundError:
            pass
        except OSError as fault:
            log.warning(
                "Other accounts may read %s, and that can't be changed (%s). Make this user its "
                "owner, on a disk that has permissions.",
                each,
                fault.strerror,
            )


def look_into(file: Path) -> closing[sqlite3.Connection]:
    """A connection that leaves the file's bytes as they are."""
    # `rw` would fold a log that it finds into the file; `ro` would leave an empty one behind.
    mode = "ro" if companion(file, "wal").exists() else "rw"
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode={mode}", uri=True))


@contextmanager
def snapshot(file: Path, folder: Path) -> Iterator[Path]:
    """A consistent copy in one private file, which is deleted unless the block renames it."""
    handle, name = tempfile.mkstemp(dir=folder, prefix=_PREFIX, suffix=_SUFFIX)
    os.close(handle)
    try:
        with look_into(file) as source, closing(sqlite3.connect(name)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


def unfinished_snapshots(folder: Path) -> list[Path]:
    """Those under way, and any that a killed process left, with their logs."""
    return list(folder.glob(f"{_PREFIX}*{_SUFFIX}*"))


def is_sound(file: Path) -> bool:
    """Reads every page and follows every reference."""
    with look_into(file) as connection:
        return (
            connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            and not connection.execute("PRAGMA foreign_key_check").fetchone()
        )
