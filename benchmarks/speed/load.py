"""Players who move by DM at a steady overall rate, and how long they wait."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from benchmarks.speed.venue import Venue
from tests.wire.players import PATIENCE, controls, move_number
from tests.wire.standin import Message, StandIn

SECONDS_PER_TAP = 0.4  # between the taps of one move


@dataclass
class Load:
    """Times are in seconds, from a click."""

    acknowledged: list[float] = field(default_factory=list)  # every click
    shown: list[float] = field(default_factory=list)  # until its move is on the board
    noticed: list[float] = field(default_factory=list)  # until the next player has their hand
    seconds: float = 0
    cpu: float = 0
    counted_requests: int = 0
    pictures: list[int] = field(default_factory=list)  # the bytes of each upload

    @property
    def moves(self) -> int:
        return len(self.noticed)


class Players:
    """They choose at random, each table from a seed of its own."""

    def __init__(self, discord: StandIn, venue: Venue) -> None:
        self._discord, self._venue = discord, venue
        self._hands: dict[int, Message] = {}  # by table, the last that offered moves
        self._changed = {table: asyncio.Event() for table in venue.busy}
        self._boards: dict[int, asyncio.Future[float]] = {}  # by channel
        self._files: dict[int, int] = {}  # their sizes
        self._times = {table: Random(f"when {table}") for table in venue.busy}
        self._choices = {table: Random(table) for table in venue.busy}
        discord.on_message.append(self._see)

    async def seated(self) -> None:
        """Wait until every table has its first hand."""
        for table in self._venue.busy:
            await self._next_hand(table, lambda _: True)

    async def play(self, load: Load, *, rate: float, laps: int) -> None:
        """Each table moves once a lap, at a random moment of it. Adds to `load`."""
        lap, traffic = len(self._venue.busy) / rate, self._discord.traffic
        requests, uploads, began = traffic.counted, len(self._files), time.monotonic()
        await asyncio.gather(
            *(self._sit(table, began, lap, laps, load) for table in self._venue.busy)
        )
        load.seconds += max(time.monotonic() - began, laps * lap)
        await asyncio.sleep(0.3)  # for the last move's bookkeeping
        load.counted_requests += traffic.counted - requests
        load.pictures += list(self._files.values())[uploads:]

    async def _sit(self, table: int, began: float, lap: float, laps: int, load: Load) -> None:
        for number in range(laps):
            moment = began + (number + self._times[table].random()) * lap
            await asyncio.sleep(moment - time.monotonic())
            while not await self._tap(table, load):  # noqa: ASYNC110
                await asyncio.sleep(SECONDS_PER_TAP)

    async def _tap(self, table: int, load: Load) -> bool:
        """Whether it was the move itself."""
        hand, channel = self._hands[table], self._venue.busy[table].channel
        control = self._choices[table].choice(controls(hand, "move:", "pick:"))
        if is_move := control.startswith("move:"):
            self._boards[channel.id] = asyncio.get_running_loop().create_future()
        click = await hand.channel.recipient.click(hand, control)
        assert click.acknowledged, f"{click} was not acknowledged in time"
        load.acknowledged.append(click.acknowledged_at - click.sent_at)
        if not is_move:
            await self._next_hand(table, lambda new: new.shown_at > click.sent_at)
            return False
        after = await self._next_hand(table, lambda new: move_number(new) > move_number(hand))
        shown = await asyncio.wait_for(self._boards[channel.id], PATIENCE)
        load.shown.append(shown - click.sent_at)
        load.noticed.append(after.shown_at - click.sent_at)
        return True

    async def _next_hand(self, table: int, is_it: Callable[[Message], bool]) -> Message:
        async with asyncio.timeout(PATIENCE):
            while not (table in self._hands and is_it(self._hands[table])):
                self._changed[table].clear()
                await self._changed[table].wait()
        return self._hands[table]

    def _see(self, message: Message) -> None:
        self._files |= {file.id: file.size for file in message.attachments}
        board = self._boards.get(message.channel.id)
        if board and not board.done():
            board.set_result(message.shown_at)
        elif offered := controls(message, "move:", "pick:"):
            table = int(offered[0].split(":")[1])
            if table in self._changed:
                self._hands[table] = message
                self._changed[table].set()
