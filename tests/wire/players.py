"""People at a table, who know only what Discord shows them. They read English."""

import re
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple, Self

from tests.patience import PATIENCE
from tests.wire.standin import Channel, Interaction, Message, User

MOVE_MADE = "Your move is made"


def controls(message: Message | None, *prefixes: str) -> list[str]:
    """The ids of the buttons that can be pressed."""
    buttons = message.buttons if message else []
    ids = [button.custom_id for button in buttons if button.custom_id and not button.disabled]
    return [id for id in ids if id.startswith(prefixes)]


def move_number(hand: Message | None) -> int:
    """The number of the move that a message asks for, or -1."""
    offered = controls(hand, "move:", "pick:")
    return int(offered[0].split(":")[2]) if offered else -1


def moves_shown(hand: Message | None) -> int:
    """How many moves were made in the position that a hand shows, or -1 if it is no hand."""
    looks = controls(hand, "look:")
    return int(looks[0].split(":")[2]) if looks else -1


async def answer(interaction: Interaction) -> Message:
    assert interaction.acknowledged, f"{interaction} was not acknowledged in time"
    return await interaction.reply(PATIENCE)


class Turn(NamedTuple):
    person: User
    hand: Message


@dataclass(eq=False)
class Table:
    """
    table = await Table.start(channel, [ann, ben], "top-banana", rounds=1)
    await table.play(dm=False)
    """

    id: int
    channel: Channel
    people: list[User]
    random: Random = field(default_factory=lambda: Random(1))
    made: dict[int, str] = field(default_factory=dict)  # the moves confirmed to us, by number

    @classmethod
    async def open(
        cls, channel: Channel, people: list[User], game: str = "top-banana", **options: object
    ) -> Self:
        """A lobby with these people in it. The first is its host."""
        host, *guests = people
        known = set(channel.stored)

        def new_lobby() -> Message | None:
            new = (each for each in channel.messages if each.id not in known)
            return next((m for m in new if controls(m, "join:") and host.name in m.text), None)

        await answer(await host.slash(channel, f"play {game}", **options))
        lobby = await channel.world.until(new_lobby)
        table = cls(int(controls(lobby, "join:")[0].split(":")[1]), channel, people)
        for guest in guests:  # one by one, since the order decides who takes the lobby over
            await table.press(guest, "join")
            await table.until(partial(table.shows, f"**{guest.name}**"))
        return table

    @classmethod
    async def start(
        cls, channel: Channel, people: list[User], game: str = "top-banana", **options: object
    ) -> Self:
        table = await cls.open(channel, people, game, **options)
        await table.press(people[0], "start")
        await table.until(table.on_turn)
        return table

    @property
    def messages(self) -> list[Message]:
        """Its lobby or board and its rounds' results, oldest first."""
        return [
            each for each in self.channel.messages if self.is_named_in(each) and not each.mentioned
        ]

    @property
    def board(self) -> Message | None:
        return next(reversed(self.messages), None)

    @property
    def over(self) -> bool:
        return bool(controls(self.board, "rematch:") or controls(self.board, "skip:"))

    def is_over_for(self, person: User) -> bool:
        """According to their DMs."""
        return any("Game over!" in each.text for each in self.dms(person))

    def is_named_in(self, message: Message) -> bool:
        return re.search(rf"Table {self.id}\b", message.text) is not None

    def shows(self, text: str) -> bool:
        return self.board is not None and text in self.board.text

    def on_turn(self) -> User | None:
        """According to the board."""
        return next((each for each in self.people if self.shows(f"**{each.name}** to move")), None)

    def dms(self, person: User) -> list[Message]:
        return [each for each in person.dm.messages if self.is_named_in(each)]

    def hands(self, person: User) -> list[Message]:
        """By DM or in the channel."""
        private = [*person.dm.messages, *person.ephemerals]
        return [each for each in private if controls(each, f"look:{self.id}:")]

    def offered(self) -> Turn | None:
        """The newest hand that asks for a move beyond those that we made."""
        turns = [Turn(person, hand) for person in self.people for hand in self.hands(person)]
        turn = max(turns, key=lambda turn: (move_number(turn.hand), turn.hand.id), default=None)
        return turn if turn and move_number(turn.hand) > max(self.made, default=-1) else None

    async def until(self, predicate):
        return await self.channel.world.until(predicate)

    async def press(self, person: User, control: str) -> Interaction:
        """A button of the lobby or the board, such as "join" or "hand"."""
        id = f"{control}:{self.id}"
        await self.until(lambda: id in controls(self.board, id))
        return await person.click(self.board, id)

    async def turn(self, *, dm: bool = True) -> Turn | None:
        """Wait for the next hand with a move in it. None once the game is over.

        Without `dm` its player watches the board, and presses **My hand**.
        """
        if dm:
            await self.until(lambda: self.offered() or self.over)
            return None if self.over else self.offered()
        while True:
            await self.until(lambda: self.on_turn() or self.over)
            if self.over:
                return None
            board, person = self.board, self.on_turn()
            hand = await answer(await self.press(person, "hand"))
            if move_number(hand) >= 0:
                return Turn(person, hand)
            await self.until(lambda stale=board: self.board is not stale)

    async def choose(self, turn: Turn) -> tuple[Message, str]:
        """Tap through a hand until it offers moves. Returns it, and the id of one of them."""
        person, hand = turn
        while not (moves := controls(hand, "move:")):
            pick = self.random.choice(controls(hand, "pick:"))
            hand = await answer(await person.click(hand, pick))
        return hand, self.random.choice(moves)

    async def move(self, turn: Turn) -> Interaction:
        """Make a random move, and wait until the hand has moved on."""
        hand, control = await self.choose(turn)
        click = await turn.person.click(hand, control)
        assert click.acknowledged
        # For someone who counts as away, the ending can overtake the reply, as a new DM.
        await self.until(lambda: click.replies or self.over or self.is_over_for(turn.person))
        for after in click.replies:
            assert "earlier turn" not in after.text, after.text
        self.made[move_number(hand)] = control.split(":", 3)[3]
        return click

    async def play(self, moves: int = 1000, *, dm: bool = True) -> None:
        """Make this many moves, or play to the end."""
        for _ in range(moves):
            turn = await self.turn(dm=dm)
            if turn is None:
                return
            await self.move(turn)
