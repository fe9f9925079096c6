"""One process to a SQLite file, and one to each shard on PostgreSQL.

The system and PostgreSQL hold the locks, so a process that dies lets go of them.
"""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

import filelock
from sqlalchemy import URL

from db.engine import sqlite_file
from db.postgres import Line, Lock
from db.trouble import Unusable, explained
from db.upkeep import files
from db.urls import place

log = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 5
WHOLE = 0  # the shard count of a process that wants the database to itself

# A machine that loses power says no goodbye: have PostgreSQL notice within half a minute.
_KEEPALIVE = """
    SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3
"""
# A connection that we gave up on may still hold our locks, until the server notices.
_END_OUR_OLD_ONES = """
    SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE application_name = $1 AND pid <> pg_backend_pid()
"""
_COUNT_IN_USE = """
    SELECT objid FROM pg_locks
    WHERE locktype = 'advisory' AND classid = $1 AND objsubid = 2
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


class Taken(Unusable):
    """Another process has it."""


class Claim:
    """Holds these shards, or else the whole database, for the length of a block."""

    def __init__(
        self, url: URL, shard_count: int | None = None, shard_ids: Sequence[int] | None = None
    ) -> None:
        self._url, self._line = url, Line(url)
        self._name = f"topbanana {secrets.token_hex(8)}"
        self._count = shard_count or WHOLE
        self._shards = shard_ids or range(shard_count or 1)
        self._file = sqlite_file(url)
        self._lock = self._file and filelock.FileLock(files.companion(self._file, "lock"))

    async def __aenter__(self) -> Self:
        with explained(self._url):
            await self._take()
        return self

    async def __aexit__(self, *exception: object) -> None:
        if self._lock:
            self._lock.release()
        await self._line.close()

    async def keep(self) -> None:
        """Claim again whenever PostgreSQL has restarted. It ends only by raising `Taken`."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
            if self._file or await self._line.stands():
                continue
            try:
                await self.__aenter__()
            except Taken:
                raise
            except Unusable as trouble:
                log.warning("%s", trouble)
            else:
                log.info("PostgreSQL is back, and this process holds its shards again.")

    async def _take(self) -> None:
        if self._file and self._lock:
            self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            with suppress(filelock.Timeout):
                self._lock.acquire(blocking=False)
                return
            raise self._in_use()
        try:
            await self._take_shards()
        except BaseException:
            await self._line.close()
            raise

    async def _take_shards(self) -> None:
        connection = await self._line.open()
        await connection.execute(_KEEPALIVE)
        ask = connection.fetchval
        await ask("SELECT set_config('application_name', $1, false)", self._name)
        if await ask(_END_OUR_OLD_ONES, self._name):
            raise ConnectionError("this process's last connection is still being closed")
        async with connection.transaction():
            await ask("SELECT pg_advisory_xact_lock($1, 0)", Lock.CLAIMING)
            theirs = await ask(_COUNT_IN_USE, Lock.SHARD_COUNT)
            if theirs is not None and WHOLE in (theirs, self._count):
                raise self._in_use()
            if theirs not in (None, self._count):
                raise Taken(
                    f"Another process is running with SHARD_COUNT={theirs}, and this one has "
                    f"{self._count}. Give all the same count; to change it, stop them all first."
                )
            for shard in self._shards:
                if not await ask("SELECT pg_try_advisory_lock($1, $2)", Lock.SHARD, shard):
                    raise Taken(
                        f"Another process is already running shard {shard}. "
                        "Stop it, or give this one other SHARD_IDS."
                    )
            await ask("SELECT pg_advisory_lock_shared($1, $2)", Lock.SHARD_COUNT, self._count)

    def _in_use(self) -> Taken:
        return Taken(f"Top Banana is already running on {place(self._url)}. Stop it first.")
