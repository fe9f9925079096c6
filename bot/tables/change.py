"""A table inside the transaction that changes it, and what has happened to it there."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Messages
from bot.outbox.wanted import Click
from bot.tables import facts
from bot.tables.terms import Vote
from bot.tables.turns import ranking
from db.schema import Member, Seat, Table


@dataclass
class Happened:
    """The rules note it here. `wanted` decides what that means for the table's messages."""

    # In a lobby
    invited: list[Member] = field(default_factory=list)
    rematch: bool = False  # that is what they are invited to
    invited_quietly: bool = False  # it is too soon to notify them again
    invited_again: bool = False
    host_called: bool = False  # to hear that a guest has joined
    not_all_come: bool = False
    answered_by: int | None = None  # the guest whose answer has shown that
    removed: Member | None = None
    role_called: bool = False
    # In a game
    dealt: bool = False
    tapped: tuple[Seat, Click] | None = None  # whose hand is to answer a click
    looking: list[Seat] = field(default_factory=list)  # an edit of their hand will do for them
    turn_began: bool = False
    called: bool = False  # the player on turn gets a notice
    several_turns_wait: bool = False
    moved: Seat | None = None
    round_ended: bool = False
    missed: Seat | None = None
    seats_lost: list[Seat] = field(default_factory=list)
    asked: tuple[Seat, Vote] | None = None
    declined: tuple[Seat, list[Seat]] | None = None  # who did, and who had asked
    paused: bool = False
    ended: bool = False
    paid: bool = False  # or it has ended with nothing to pay
    revealed_to: list[Seat] = field(default_factory=list)  # they have seen it out, or skipped
    settled: bool = False  # nothing is left to pay or to reveal
    # In Discord, or to the bot
    board_asked_for: bool = False
    channel_refused: bool = False
    thread_opened: bool = False
    restored: bool = False

    def click_of(self, seat: Seat) -> Click | None:
        return self.tapped[1] if self.tapped and self.tapped[0] is seat else None


# Hears of a table that has ended, is paid and is revealed, inside the transaction that settles it.
EndingListener = Callable[["Change"], Awaitable[None]]


@dataclass
class Change:
    """The rules change the rows, and note what `happened`. The messages follow from both."""

    session: AsyncSession
    table: Table
    messages: Messages
    now: datetime
    ending_listeners: Sequence[EndingListener]
    happened: Happened = field(default_factory=Happened)

    def __post_init__(self) -> None:
        self.end_counted = ranking.agreed_end_counts(self.table)  # as the standing votes meant it

    def begin_turn(self) -> None:
        """Its clock starts once its player has been told."""
        self.table.waiting_since, self.table.deadline, self.table.reminded = self.now, None, False
        self.table.quiet, self.table.more_time = False, []
        self.happened.turn_began = True

    def touch(self, user_id: int) -> None:
        """Someone has used this table, and so is looking at it."""
        if seat := facts.seat_of(self.table, user_id):
            seat.touched_at = self.now
