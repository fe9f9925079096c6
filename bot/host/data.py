"""`topbanana backup`, `restore`, `after-restore` and `copy-database`."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from bot.host import Problem
from bot.host.setup import load_settings
from bot.settings import ENV_FILE
from db import urls
from db.engine import async_url, sqlite_file
from db.trouble import Unusable, explained
from db.upkeep import backup, copying, erasures, expiry, restored
from db.upkeep.claims import Claim
from db.upkeep.migrate import lone_engine, migrate, revision

SHOWN_ANEW = "When the bot next starts, it shows every open table and event anew."


def back_up(name: str, *, force: bool) -> int:
    with _database() as url:
        file, target = _file_of(url, "pg_dump"), Path(name)
        if not (file.exists() or ENV_FILE.exists()):
            raise Problem(
                f"There is no database at {file}, and no .env in this folder. Run this where you "
                "run the bot. To set a new one up, use `topbanana init`."
            )
        if target.is_dir() or name.endswith(("/", os.sep)):
            target /= f"{file.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        if target.exists() and not force:
            raise Problem(f"{target} already exists. Name another file, or add --force.")
        backup.must_be_the_hosts_name(file, target)
        backup.back_up(file, target)
    print(f"Backed up {file} to {target}")
    return 0


def restore(source: Path) -> int:
    async def while_claimed() -> Path | None:
        async with Claim(url):
            return backup.restore(file, source)

    with _database() as url:
        file = _file_of(url, "pg_restore, and then `topbanana after-restore`")
        kept = asyncio.run(while_claimed())
    print(f"Restored {file} from {source}")
    if kept:
        print(f"What it replaced is kept as {kept}")
        print(expiry.NOTICE)
    print(SHOWN_ANEW)
    return 0


def after_restore() -> int:
    async def mark() -> int:
        if await revision(url) is None:
            raise Problem(
                f"There is no data at {urls.place(url)}. Restore it, or check DATABASE_URL."
            )
        async with Claim(url):
            await migrate(url)
            async with lone_engine(url).begin() as connection:
                await connection.run_sync(restored.mark)
            return await erasures.mend(url)

    with _database() as url:
        undone = asyncio.run(mark())
    if (listed := erasures.list_file(url)).exists():
        print(f"People who are erased again, by the list in {listed}: {undone}")
    else:
        print(f"There is no list of erasures at {listed}.")
        print("If anyone has erased their data, bring it from the machine that ran shard 0.")
    print(SHOWN_ANEW)
    return 0


def copy_database(address: str) -> int:
    try:
        target = async_url(urls.parse(address))
    except ValueError as fault:
        raise Problem(f"The URL to copy to is wrong: {fault}.") from None
    with _database() as source:
        counts = asyncio.run(copying.copy_database(source, target))
    for table, rows in counts.items():
        print(f"{rows:>10,}  {table}")
    print(f"Copied to {urls.place(target)}, and the counts agree. Now set DATABASE_URL to it.")
    return 0


@contextmanager
def _database() -> Iterator[URL]:
    url = async_url(load_settings().database_url)
    try:
        with explained(url):
            yield url
    except Unusable as trouble:
        raise Problem(trouble) from None


def _file_of(url: URL, tool: str) -> Path:
    if file := sqlite_file(url):
        return file
    raise Problem(f"This command is for SQLite, and the data is in PostgreSQL. Use {tool}.")
