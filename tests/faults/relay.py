"""The network between the bot and the test's PostgreSQL server, which can break or fall silent."""

import asyncio
from contextlib import suppress
from enum import Enum, auto

from sqlalchemy import make_url


class Break(Enum):
    """What becomes of a commit whose connection breaks."""

    ANSWER_LOST = auto()
    NEVER_ARRIVES = auto()
    UNNOTICED = auto()  # it never arrives, and the server goes on waiting for it


class Relay:
    def __init__(self, url):
        self.direct = make_url(url)
        self.is_refusing = self.has_broken = False
        self._planned = None
        self._links = []
        self._dead = set()
        self._is_silent = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._link, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        url = self.direct.set(host="127.0.0.1", port=port, query={"sslmode": "disable"})
        self.url = url.render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for link in self._links:
            for end in link:
                end.transport.abort()

    def break_next_move(self, how, *, stay_down=False):
        self._planned = how, stay_down

    def fall_silent(self):
        """Neither side learns of it, and no connection of now ever works again."""
        self._is_silent = True
        self._dead.update(self._links)

    def come_back(self):
        self._is_silent = self.is_refusing = False

    async def _link(self, from_bot, bot):
        if self.is_refusing:
            bot.transport.abort()
            return
        from_server, server = await asyncio.open_connection(self.direct.host, self.direct.port)
        self._links.append(link := (bot, server))
        if self._is_silent:
            self._dead.add(link)
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.gather(self._up(from_bot, link), self._down(from_server, link))

    async def _up(self, from_bot, link):
        (bot, server), has_moved = link, False
        while data := await from_bot.read(1 << 16):
            if link in self._dead:
                continue
            has_moved |= b"person" in data and b"SELECT" not in data  # who made the move
            if b"COMMIT" in data and has_moved and self._planned:
                (how, self.is_refusing), self._planned = self._planned, None
                self._dead.add(link)
                self.has_broken = True
                if how == Break.ANSWER_LOST:
                    server.write(data)
                if how != Break.UNNOTICED:
                    server.write_eof()
                for other, _ in self._links if self.is_refusing else [(bot, server)]:
                    other.transport.abort()
                return
            has_moved &= b"COMMIT" not in data
            server.write(data)
        if link not in self._dead:
            server.close()

    async def _down(self, from_server, link):
        while data := await from_server.read(1 << 16):
            if link not in self._dead:
                link[0].write(data)
        if link not in self._dead:
            link[0].close()
