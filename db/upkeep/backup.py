"""Backups of a SQLite database."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from db.engine import reason
from db.trouble import Unusable
from db.upkeep import expiry, files, restored
from db.upkeep.migrate import revision_of_file, revisions


def verify(file: Path) -> None:
    """Raises `Unusable`, unless this is a sound database that this release can open."""
    if not file.is_file():
        raise Unusable(f"There is no database at {file}.")
    try:
        if revision_of_file(file) is None:
            raise Unusable(f"{file} holds no Top Banana data.")
        if not files.is_sound(file):
            raise Unusable(f"{file} is damaged. Restore an earlier backup.")
    except (sqlite3.Error, DBAPIError) as fault:
        raise Unusable(f"{file} is not a sound database ({reason(fault)}).") from fault


def back_up(database: Path, target: Path) -> None:
    """Games may go on meanwhile. The target appears whole or not at all."""
    _refuse_own_files(database, target)
    verify(database)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with files.snapshot(database, target.parent) as copy:
            # A log left by an earlier file of this name would be played into the new one.
            files.companion(target, "wal").unlink(missing_ok=True)
            copy.replace(target)
    except (OSError, sqlite3.Error) as fault:
        raise Unusable(
            f"{target} can't be written ({reason(fault)}). "
            "Check that this user may write to its folder, and that the disk has room."
        ) from fault


def restore(database: Path, backup: Path) -> Path | None:
    """The caller holds the database's claim. Returns where the replaced one is kept."""
    _refuse_own_files(database, backup)
    verify(backup)
    with files.snapshot(backup, database.parent) as copy:
        _skip_used_ids(database, copy)
        _mark(database, copy)
        kept = _free_name(database)
        for old, new in zip(files.with_logs(database), files.with_logs(kept), strict=True):
            if old.exists():
                kept.touch(0o600)  # a lost database may have left a log, which expires with this
                old.replace(new)
        copy.replace(database)
    if not kept.exists():
        return None
    expiry.made(expiry.Files(database, revisions()), kept.name)
    return kept


def must_be_the_hosts_name(database: Path, target: Path) -> None:
    if expiry.Files(database, revisions(), daily=True).would_delete(target.resolve()):
        raise Unusable(
            f"{target} is named like the bot's own copies, which it deletes. Name another file."
        )


def _refuse_own_files(database: Path, other: Path) -> None:
    own = [
        *files.with_logs(database),
        *(files.companion(database, it) for it in ("lock", "erasures")),
    ]
    if other.resolve() in own:
        raise Unusable(f"{other} is the bot's own database. Name another file.")


def _skip_used_ids(database: Path, copy: Path) -> None:
    """Buttons posted since the backup must not come to mean some new table."""
    used = []
    with suppress(sqlite3.Error), files.look_into(database) as old:  # it may be past reading
        used = old.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
    with closing(sqlite3.connect(copy)) as new, new:
        last = dict(new.execute("SELECT name, seq FROM sqlite_sequence"))
        last |= {name: max(number, last.get(name, 0)) for name, number in used}
        new.execute("DELETE FROM sqlite_sequence")
        new.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", last.items())


def _mark(database: Path, copy: Path) -> None:
    posts = set()
    with suppress(sqlite3.Error), files.look_into(database) as old, files.look_into(copy) as new:
        posts = set(restored.later_posts(old, new))
    with create_engine(URL.create("sqlite", database=str(copy)), poolclass=NullPool).begin() as it:
        restored.mark(it, posts)


def _free_name(database: Path) -> Path:
    name = database.with_stem(f"{database.stem}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    while name.exists():
        name = name.with_stem(f"{name.stem}+")
    return name
