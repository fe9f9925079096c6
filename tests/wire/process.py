"""The installed `topbanana run`, as a process of its own that talks to a stand-in."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import pytest

from bot.settings import Settings
from tests.patience import PATIENCE
from tests.wire.standin import StandIn

INSTALLED = (str(Path(sys.executable).with_name("topbanana")), "run")
ALARMING = re.compile(r"\b(ERROR|CRITICAL)\b|^Traceback")


def hurried(seconds: float) -> Sequence[str]:
    """The same command, but a `fast` turn, and an event's break, take this long.

    A turn is quiet for a quarter of that.
    """
    return _run_after(f"""
terms.QUIET_FOR = timedelta(seconds={seconds} / 4)
terms.TIMES["fast"] = terms.Times(*[timedelta(seconds={seconds})] * 2)
from bot.events import terms as event_terms
event_terms.BREAK = timedelta(seconds={seconds})
""")


def revealing(seconds: float) -> Sequence[str]:
    """The same command, but each step of a reveal takes this long."""
    return _run_after(f"terms.REVEAL_STEP = timedelta(seconds={seconds})")


def _run_after(changes: str) -> Sequence[str]:
    program = f"""
import runpy
from datetime import timedelta
from bot.tables import terms
{changes}
runpy.run_module("bot", run_name="__main__")
"""
    return (sys.executable, "-c", program, "run")


class BotProcess:
    """Leaving the block stops it, and fails if it logged an error in any of its runs.

    async with BotProcess(discord, url, SHARD_COUNT=2, SHARD_IDS=1) as bot:
        await bot.kill()
        await bot.start()
    """

    def __init__(
        self,
        discord: StandIn,
        database_url: str,
        *,
        command: Sequence[str] = INSTALLED,
        **environment: object,
    ) -> None:
        if sys.platform == "win32":
            pytest.skip("the process is stopped and killed with POSIX signals")
        self.discord, self.database_url = discord, database_url
        self.log: list[str] = []
        self.errors: list[str] = []  # a test takes out those that it expects
        self._command = command
        self._environment = {
            **{k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields},
            "COMPUTER_WORKERS": "1",
            **{name: str(value) for name, value in environment.items()},
            "DATABASE_URL": database_url,
            "DISCORD_TOKEN": discord.token,
            "DISCORD_API_URL": discord.api_url,
            "DISCORD_GATEWAY_URL": discord.gateway_url,
        }
        self._folder = TemporaryDirectory()  # with no .env in it
        self._process: asyncio.subprocess.Process | None = None
        self._connected = False

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, failure: object, *_: object) -> None:
        try:
            if self.running and not failure:
                assert await self.stop() == 0, self.tail
        finally:
            await self.kill()
            self._folder.cleanup()
        if failure:
            print(self.tail, file=sys.stderr)
        else:
            assert not self.errors, self.tail

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def shards(self) -> set[int]:
        count = int(self._environment.get("SHARD_COUNT", self.discord.shards))
        named = re.findall(r"\d+", self._environment.get("SHARD_IDS", ""))
        return set(map(int, named or range(count)))

    @property
    def tail(self) -> str:
        return "\n".join([*self.errors[:10], "The end of the bot's log:", *self.log[-80:]])

    async def start(self) -> None:
        """Returns once its shards are listening."""
        self._process = await asyncio.create_subprocess_exec(
            *self._command,
            env=self._environment,
            cwd=self._folder.name,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read(self._process.stdout))
        await self.discord.until(lambda: self._listening or not self.running)
        assert self.running, self.tail
        self._connected = True

    async def stop(self) -> int:
        """SIGTERM. Returns its exit status."""
        return await self._end(signal.SIGTERM)

    async def kill(self) -> None:
        """`kill -9`."""
        if self._process:
            await self._end(signal.SIGKILL)

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """Frozen, as on a paused machine. Its connections stay open."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    @property
    def _listening(self) -> bool:
        return self.shards <= self.discord.gateway.connected

    async def _end(self, how: signal.Signals) -> int:
        was_listening, self._connected = self._connected, False
        if self.running:
            self._process.send_signal(how)
        async with asyncio.timeout(PATIENCE):
            status = await self._process.wait()
            await self._reader
        if was_listening:
            await self.discord.until(lambda: not self._listening)
        return status

    async def _read(self, output: asyncio.StreamReader) -> None:
        async for raw in output:
            line = raw.decode(errors="replace").rstrip()
            self.log.append(line)
            if ALARMING.search(line):
                self.errors.append(line)
