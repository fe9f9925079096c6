"""One game's people. They act only when the bot calls them, so a lost call is a stuck table."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from tests.wire.players import Turn, controls, move_number
from tests.wire.standin import Channel, Impossible, Interaction, Message, User

WITH_COMPUTER, FROM_THE_CHANNEL, DOUBLE_TAP, GIVE_UP = 0.15, 0.25, 0.1, 0.003  # chances
OVERSLEEP = 0.1  # the chance on each turn at a `fast` table, until someone there has
SECONDS_FOR_AN_ANSWER = 15


class NoAnswer(Exception):
    """The player will try again."""


@dataclass(eq=False)
class Game:
    name: str
    options: dict[str, object]
    channel: Channel
    people: list[User]
    random: Random
    id: int = 0
    board: Message | None = None  # as last seen
    lowest: Message | None = None  # in the channel, calls aside
    positions: set[str] = field(default_factory=set)  # the text of each board shown
    calls: deque[Turn] = field(default_factory=deque)
    overslept: int | None = None  # the number of the move that is left to its deadline
    quits: bool = True  # whether a player may give up
    started: bool = False
    over: bool = False

    @property
    def is_fast(self) -> bool:
        return self.options.get("pace") == "fast"

    def see(self, message: Message) -> None:
        """Each version of each of this table's messages that is not ephemeral."""
        called = [person for person in self.people if person.id in message.mentioned]
        if joins := controls(message, "join:"):
            self.id = int(joins[0].split(":")[1])
        elif move_number(message) >= 0 or controls(message, "rules:"):
            if message.channel is self.channel:  # a hand has its position in a picture
                self.positions.add(message.text)
            self.started = True
        if move_number(message) >= 0:
            called = [message.channel.recipient]
        elif message.channel is self.channel and not (called or "on hold" in message.text):
            self.board = message
            self.lowest = max(message, self.lowest or message, key=lambda each: each.id)
        self.calls.extend(Turn(person, message) for person in called)
        self.over |= bool(controls(message, "rematch:"))

    async def play(self) -> None:
        await self._set_up()
        await self.answer_calls()

    async def answer_calls(self) -> None:
        while not self.over:
            await self._wait(lambda: self.calls or self.over)
            if self.calls:
                try:
                    await self._answer(*self.calls[0])
                    self.calls.popleft()
                except (NoAnswer, Impossible):
                    await asyncio.sleep(0.3)

    async def _set_up(self) -> None:
        host, *guests = self.people
        line = f"play {self.name}"
        await self._repeat(lambda: host.slash(self.channel, line, **self.options), lambda: self.id)
        for guest in guests:
            await self._press(guest, "join", lambda name=guest.name: name in self.board.text)
        if len(self.people) == 2 and not self.is_fast and self.random.random() < WITH_COMPUTER:
            await self._press(host, "computer", lambda: "Computer" in self.board.text)
        await self._press(host, "start", lambda: self.started)

    async def _press(self, person: User, control: str, done: Callable[[], object]) -> None:
        await self._repeat(lambda: person.click(self.board, f"{control}:{self.id}"), done)

    async def _repeat(
        self, act: Callable[[], Awaitable[object]], done: Callable[[], object]
    ) -> None:
        while not done() and not self.over:
            await self._connected()
            with suppress(Impossible):
                await act()
            await self._wait(done)

    async def _answer(self, person: User, call: Message) -> None:
        """Returns once the turn is taken, or the bot says that there is none to take."""
        await self._connected()
        hand = call.latest
        if move_number(hand) < 0 or self.random.random() < FROM_THE_CHANNEL:
            hand = await self._reply(await person.slash(self.channel, "hand"))
        while picks := controls(hand, "pick:"):
            hand = await self._reply(await person.click(hand, self.random.choice(picks)))
        if not (moves := controls(hand, "move:")):
            return
        if self.is_fast and self.overslept is None and self.random.random() < OVERSLEEP:
            self.overslept = move_number(hand)
        if self.overslept == move_number(hand):
            return
        if self.quits and self.random.random() < GIVE_UP:
            question = await self._reply(await person.slash(self.channel, "leave"))
            while confirm := controls(question, "giveup:"):
                question = await self._reply(await person.click(question, confirm[0]))
            return
        if self.random.random() < DOUBLE_TAP:
            await person.click(hand, self.random.choice(moves), wait=False)
        await self._reply(await person.click(hand, self.random.choice(moves)))

    async def _reply(self, interaction: Interaction) -> Message:
        gateway = self.channel.world.gateway
        if interaction.acknowledged:
            await self._wait(
                lambda: interaction.replies or not gateway.connected, SECONDS_FOR_AN_ANSWER
            )
        if not interaction.replies or "try again" in interaction.replies[-1].text:
            raise NoAnswer
        return interaction.replies[-1]

    async def _connected(self) -> None:
        while not self.channel.world.gateway.connected:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def _wait(self, done: Callable[[], object], seconds: float = 3) -> None:
        with suppress(TimeoutError):
            await self.channel.world.until(done, seconds)
