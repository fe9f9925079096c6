"""Players who move by DM at a steady overall rate, and what that costs the bot."""

import asyncio
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.speed.venue import Venue
from tests.wire.players import PATIENCE, controls
from tests.wire.standin import Message, StandIn

SECONDS_PER_TAP = 0.4  # between the taps of one move


@dataclass
class Load:
    """Times are in seconds."""

    acknowledged: list[float] = field(default_factory=list)  # every click
    shown: list[float] = field(default_factory=list)  # from a move's click to its board
    missed: int = 0
    seconds: float = 0
    cpu: float = 0
    megabytes: float = 0
    counted_requests: int = 0

    @property
    def moves(self) -> int:
        return len(self.shown)


class Players:
    def __init__(self, discord: StandIn, venue: Venue) -> None:
        self._discord, self._venue = discord, venue
        self._hands: dict[int, asyncio.Queue[Message]] = defaultdict(asyncio.Queue)
        self._boards: dict[int, asyncio.Future[float]] = {}  # by channel
        self._times = {table: Random(f"when {table}") for table in venue.busy}
        self._choices = {table: Random(table) for table in venue.busy}
        discord.on_message.append(self._see)

    async def seated(self) -> None:
        """Wait until every table has its first hand."""
        hands = [self._hands[table] for table in self._venue.busy]
        await self._discord.until(lambda: not any(each.empty() for each in hands), 3 * PATIENCE)

    async def play(self, pid: int, load: Load, *, rate: float, laps: int) -> None:
        """Each table moves once a lap, at a random moment of it. Adds to `load`."""
        lap = len(self._venue.busy) / rate
        cpu, requests, began = _cpu(pid), self._discord.traffic.counted, time.monotonic()
        await asyncio.gather(
            *(self._sit(table, began, lap, laps, load) for table in self._venue.busy)
        )
        load.seconds += max(time.monotonic() - began, laps * lap)
        await asyncio.sleep(0.3)  # for the last move's bookkeeping
        load.cpu += _cpu(pid) - cpu
        load.megabytes = _megabytes(pid)
        load.counted_requests += self._discord.traffic.counted - requests

    async def _sit(self, table: int, began: float, lap: float, laps: int, load: Load) -> None:
        channel, _ = self._venue.busy[table]
        times, choices = self._times[table], self._choices[table]
        for number in range(laps):
            await asyncio.sleep(began + (number + times.random()) * lap - time.monotonic())
            while True:
                hand = await asyncio.wait_for(self._hands[table].get(), PATIENCE)
                control = choices.choice(controls(hand, "move:", "pick:"))
                if is_move := control.startswith("move:"):
                    self._boards[channel.id] = asyncio.get_running_loop().create_future()
                click = await hand.channel.recipient.click(hand, control)
                if click.missed:
                    load.missed += 1
                    return
                load.acknowledged.append(click.acknowledged_at - click.sent_at)
                if is_move:
                    shown = await asyncio.wait_for(self._boards[channel.id], PATIENCE)
                    load.shown.append(shown - click.sent_at)
                    break
                await asyncio.sleep(SECONDS_PER_TAP)

    def _see(self, message: Message) -> None:
        board = self._boards.get(message.channel.id)
        if board and not board.done():
            board.set_result(message.shown_at)
        elif offered := controls(message, "move:", "pick:"):
            self._hands[int(offered[0].split(":")[1])].put_nowait(message)


def _family(pid: int) -> Iterator[list[str]]:
    """The fields of /proc/PID/stat from the third on, for a process and each of its workers."""
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = file.read_text().rpartition(")")[2].split()
            if str(pid) in (file.parent.name, fields[1]):
                yield fields


def _cpu(pid: int) -> float:
    return sum(int(each[11]) + int(each[12]) for each in _family(pid)) / os.sysconf("SC_CLK_TCK")


def _megabytes(pid: int) -> float:
    return sum(int(each[21]) for each in _family(pid)) * os.sysconf("SC_PAGESIZE") / 1e6
