"""One game's people. They act only when a hand or a mention asks them to.

Now and then one looks away, and waits for a notice. So a lost call is a stuck table.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from tests.wire.players import MOVE_MADE, Turn, controls, move_number, moves_shown
from tests.wire.standin import Channel, Impossible, Interaction, Message, User

WITH_COMPUTER, FROM_THE_CHANNEL, DOUBLE_TAP, GIVE_UP = 0.15, 0.1, 0.1, 0.003  # chances
LOOK_AWAY = 0.05  # the chance that a turn which arrives as an edit goes unseen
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
    confirmed: dict[int, set[tuple[int, str]]] = field(default_factory=dict)  # see `_see_hand`
    turns_seen: dict[int, bool] = field(default_factory=dict)  # by the number of their move
    overslept: int | None = None  # the number of the move that is left to its deadline
    quits: bool = True  # whether a player may give up
    started: bool = False
    over: bool = False

    @property
    def is_fast(self) -> bool:
        return self.options.get("pace") == "fast"

    def see(self, message: Message) -> None:
        """Each version of each of this table's messages."""
        if moves_shown(message) >= 0:
            self._see_hand(message.viewer or message.channel.recipient, message)
        elif message.channel is self.channel and not message.viewer:
            self._see_in_channel(message)
        self.over |= bool(controls(message, "rematch:"))

    def _see_in_channel(self, message: Message) -> None:
        called = [person for person in self.people if person.id in message.mentioned]
        if joins := controls(message, "join:"):
            self.id = int(joins[0].split(":")[1])
        elif controls(message, "rules:"):
            self.positions.add(message.text)
            self.started = True
        if not (called or "on hold" in message.text):
            self.board = message
            self.lowest = max(message, self.lowest or message, key=lambda each: each.id)
        self.calls.extend(Turn(person, message) for person in called)

    def _see_hand(self, person: User, hand: Message) -> None:
        """A hand confirms its player's move. The last small line that names them, if any, tells it.

        A hand in words has none.
        """
        self.started, number = True, move_number(hand)
        if MOVE_MADE in hand.text:
            small = (line for line in hand.text.splitlines()[::-1] if line[:2] == "-#")
            told = next((line for line in small if f"**{person.name}**" in line), "")
            self.confirmed.setdefault(moves_shown(hand) - 1, set()).add((person.id, told))
        if number >= 0:
            is_seen = self.turns_seen.setdefault(number, self.random.random() >= LOOK_AWAY)
            if is_seen or hand.version == 1:
                self.calls.append(Turn(person, hand))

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
        if 0 <= move_number(call) < max(moves_shown(hand), *self.turns_seen):
            return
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
                lambda: (
                    interaction.replies or self._is_overtaken(interaction) or not gateway.connected
                ),
                SECONDS_FOR_AN_ANSWER,
            )
        if not interaction.replies or "try again" in interaction.replies[-1].text:
            raise NoAnswer
        return interaction.replies[-1]

    def _is_overtaken(self, click: Interaction) -> bool:
        """Of two quick taps on a hand, one answer does for both."""
        clicked = click.message
        return bool(clicked and moves_shown(clicked) != moves_shown(clicked.latest))

    async def _connected(self) -> None:
        while not self.channel.world.gateway.connected:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def _wait(self, done: Callable[[], object], seconds: float = 3) -> None:
        with suppress(TimeoutError):
            await self.channel.world.until(done, seconds)
