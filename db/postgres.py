"""What several processes on one PostgreSQL database need: to hear of each other's work."""

from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum, StrEnum
from typing import Any

from sqlalchemy import URL, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from db.postgres_pool import SECONDS_TO_ANSWER, SECONDS_TO_CONNECT
from db.trouble import Unusable, explained


class Lock(IntEnum):
    """The first of an advisory lock's two keys. Locks with a single key are servers'."""

    MIGRATION = 0x7B00
    CLAIMING = 0x7B01
    SHARD_COUNT = 0x7B02
    SHARD = 0x7B03


class Topic(StrEnum):
    """PostgreSQL's channels."""

    WORK = "topbanana"
    DM_QUESTION = "topbanana_dm_question"
    DM_ANSWER = "topbanana_dm_answer"


async def publish(session: AsyncSession, topic: Topic, text: str) -> None:
    await session.execute(select(func.pg_notify(topic.value, text)))


async def notify(session: AsyncSession, server_id: int) -> None:
    """Tell the other processes, as this transaction commits, that a server has work due."""
    await publish(session, Topic.WORK, str(server_id))


class Line:
    """A connection outside the pool, for what lasts as long as a session: locks and listening."""

    def __init__(self, url: URL) -> None:
        self._url = url
        self._connection: Any = None

    async def open(self) -> Any:
        """Returns asyncpg's own connection."""
        import asyncpg  # an extra

        await self.close()
        _, address = self._url.get_dialect()().create_connect_args(self._url)
        self._connection = await asyncpg.connect(
            **address, timeout=SECONDS_TO_CONNECT, command_timeout=SECONDS_TO_ANSWER
        )
        return self._connection

    async def stands(self) -> bool:
        if self._connection:
            with suppress(Unusable), explained(self._url):
                return bool(await self._connection.fetchval("SELECT true"))
        return False

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(Unusable), explained(self._url):
                await connection.close(timeout=1)


class Listener:
    """Hears what `notify` says. `lost` is called when PostgreSQL hangs up."""

    def __init__(
        self, url: URL, heard: Callable[[int], None], lost: Callable[[], None] = lambda: None
    ) -> None:
        self._url, self._line = url, Line(url)
        self._followers: dict[str, Callable[[str], None]] = {}
        self._lost = lost
        self.follow(Topic.WORK, lambda server_id: heard(int(server_id)))

    def follow(self, topic: Topic, heard: Callable[[str], None]) -> None:
        """Only before it connects."""
        self._followers[topic.value] = heard

    async def keep_listening(self) -> None:
        """Connect, unless the connection still stands. Raises `Unusable`."""
        if not await self._line.stands():
            with explained(self._url):
                connection = await self._line.open()
                for topic in self._followers:
                    await connection.add_listener(topic, self._pass_on)
                connection.add_termination_listener(lambda _: self._lost())

    async def close(self) -> None:
        await self._line.close()

    def _pass_on(self, _connection: object, _sender: int, topic: str, text: str) -> None:
        self._followers[topic](text)
