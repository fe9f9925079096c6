"""The copies that an upgrade or a restore leaves behind. They hold erased data, so they expire.

A copy's date is kept outside its data, since a replaced database may be past reading.
"""

import json
import logging
import re
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Protocol

from sqlalchemy import Connection, text

from db.upkeep import files

log = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=7)
NOTICE = "It is deleted after 7 days. To keep it, rename it."

_OUR_SCHEMAS = """
    SELECT nspname, obj_description(pg_namespace.oid, 'pg_namespace')
    FROM pg_namespace JOIN pg_class ON relnamespace = pg_namespace.oid
    WHERE relname = 'alembic_version' AND nspname <> current_schema()
      AND pg_has_role(nspowner, 'USAGE')
"""
_COMMENT = "Top Banana deletes this at "


class Copies(Protocol):
    """The copies of one database, by name."""

    def dates(self) -> dict[str, str | None]: ...

    def set_date(self, name: str, date: datetime) -> None: ...

    def delete(self, name: str) -> None: ...


def made(copies: Copies, name: str) -> None:
    copies.set_date(name, datetime.now(UTC) + KEPT_FOR)


def sweep(copies: Copies, now: datetime) -> datetime | None:
    """Delete those that have expired, and date those that have no date. Returns the next date."""
    later = []
    for name, written in copies.dates().items():
        date = None
        with suppress(ValueError):
            date = datetime.fromisoformat(written or "").astimezone(UTC)
        if date is None or date > now + KEPT_FOR:  # or else the clock has been set back
            date = now + KEPT_FOR
            copies.set_date(name, date)
            log.info("%s is a copy of the data that the bot made. %s", name, NOTICE)
        if date <= now:
            copies.delete(name)
            log.info("The copy %s has expired, and is deleted.", name)
        else:
            later.append(date)
    return min(later, default=None)


class Files:
    """Beside a SQLite database. One more file there lists their dates."""

    def __init__(self, database: Path, revisions: Collection[str], *, daily: bool = False) -> None:
        """With `daily`, the daily backups count too: none is made that would replace them."""
        self._database, self._daily = database, daily
        self._list = database.with_name(f"{database.stem}.expiry.json")
        stem, suffix = re.escape(database.stem), re.escape(database.suffix)
        kinds = rf"before-({'|'.join(revisions)})|replaced-\d{{8}}-\d{{6}}\+*"
        self._name = re.compile(rf"{stem}\.({kinds}){suffix}")

    def would_delete(self, file: Path) -> bool:
        if file.parent == files.daily_folder(self._database):
            return self._daily and bool(files.DAILY_NAME.fullmatch(file.name))
        return file.parent == self._database.parent and bool(self._name.fullmatch(file.name))

    def dates(self) -> dict[str, str | None]:
        folder, listed = self._database.parent, self._read()
        found = [*folder.glob("*"), *files.daily_folder(self._database).glob("*")]
        ours = [*filter(self.would_delete, found), *files.unfinished_snapshots(folder)]
        names = [str(each.relative_to(folder)) for each in ours if files.is_plain(each)]
        if listed.keys() - names:
            self._write({name: listed[name] for name in listed.keys() & names})
        return {name: listed.get(name) for name in sorted(names)}

    def set_date(self, name: str, date: datetime) -> None:
        files.make_private(self._database.parent / name)
        self._write(self._read() | {name: date.isoformat()})

    def delete(self, name: str) -> None:
        for file in files.with_logs(self._database.parent / name)[::-1]:
            file.unlink(missing_ok=True)
        self._write({other: date for other, date in self._read().items() if other != name})

    def _read(self) -> dict[str, str]:
        """A list that is lost or spoilt only starts the days again."""
        with suppress(FileNotFoundError, ValueError, AttributeError):
            return {name: str(it) for name, it in json.loads(self._list.read_bytes()).items()}
        return {}

    def _write(self, dates: dict[str, str]) -> None:
        if dates:
            self._list.write_text(json.dumps(dates, indent=2), encoding="utf-8")
        else:
            self._list.unlink(missing_ok=True)


class Schemas:
    """In a PostgreSQL database. Each has its date in its comment."""

    def __init__(self, connection: Connection, revisions: Collection[str]) -> None:
        self._connection = connection
        self._names = {f"before_{revision}" for revision in revisions}
        self._quote = connection.dialect.identifier_preparer.quote

    def dates(self) -> dict[str, str | None]:
        return {
            name: comment and comment.removeprefix(_COMMENT)
            for name, comment in self._connection.execute(text(_OUR_SCHEMAS))
            if name in self._names
        }

    def set_date(self, name: str, date: datetime) -> None:
        comment = f"{_COMMENT}{date.isoformat()}"
        self._connection.exec_driver_sql(f"COMMENT ON SCHEMA {self._quote(name)} IS '{comment}'")

    def delete(self, name: str) -> None:
        self._connection.exec_driver_sql(f"DROP SCHEMA IF EXISTS {self._quote(name)} CASCADE")
