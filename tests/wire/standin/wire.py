"""A network that can go silent."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Wire:
    """As with TCP, what is sent during a silence is not lost, but arrives when it ends."""

    def __init__(self) -> None:
        self._open = asyncio.Event()
        self._open.set()
        self.held_up = 0  # how much has had to wait

    async def passable(self) -> None:
        self.held_up += not self._open.is_set()
        await self._open.wait()

    @contextmanager
    def silent(self) -> Iterator[None]:
        self._open.clear()
        try:
            yield
        finally:
            self._open.set()
