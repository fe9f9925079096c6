"""The steps that every kind of change to a table is made of."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.outbox.messages import Fallback, Messages
from bot.tables import facts, places
from bot.tables.terms import Kind
from db.due import TURNS
from db.schema import Message, Seat, Table

# Hears of a table that has just ended, inside the transaction that ends it.
EndingListener = Callable[["Change"], Awaitable[None]]


@dataclass
class Change:
    """A table and its messages, inside the transaction that changes them."""

    session: AsyncSession
    table: Table
    messages: Messages
    now: datetime
    ending_listeners: Sequence[EndingListener]
    # Who is no member in good standing; None until Discord has been asked.
    outsiders: Collection[int] | None = None
    _must_call: bool = False

    def __post_init__(self) -> None:
        self._card_said = _on_card(self.table)
        self.end_counted = places.agreed_end_counts(self.table)  # as the standing votes meant it

    def show(self) -> None:
        """The board must be drawn again."""
        for board in self.messages.find(Kind.BOARD):
            self.messages.update(board)

    def show_card(self) -> None:
        for card in self.messages.find(Kind.CARD):
            self.messages.update(card)

    def add_board(self) -> None:
        if self.table.board_channel_id:
            self.messages.add(Kind.BOARD, channel_id=self.table.board_channel_id, keep=True)

    def show_round(self, number: int) -> None:
        """The board becomes the round's result, which stays as it is, and a new board follows."""
        for board in self.messages.find(Kind.BOARD):
            board.kind, board.subject, board.keep = Kind.ROUND, number, False
            self.messages.update(board)
            self.add_board()

    def send(self, seat: Seat, kind: str, *, fallback: Fallback | None = None) -> Message | None:
        """By DM, unless the seat is a computer's or its person is erased, or only practises."""
        if not (seat.member and seat.member.person) or facts.is_practice(self.table):
            return None
        return self.messages.add(
            kind, subject=seat.number, person_id=seat.member.user_id, fallback=fallback, keep=True
        )

    def withdraw(self, *kinds: str, seat: Seat | None = None) -> None:
        for message in self.messages.find(*kinds, subject=seat.number if seat else None):
            self.messages.withdraw(message)

    def call_again(self) -> None:
        """Whoever is on turn must be told, and any earlier call taken down."""
        self.withdraw(Kind.TURN, Kind.CALL)
        self._must_call = True

    def begin_turn(self) -> None:
        self.table.waiting_since, self.table.deadline, self.table.reminded = self.now, None, False
        self.call_again()
        self.show()

    def schedule(self) -> None:
        """The last step of every change: only now is it certain who is on turn."""
        table, seat = self.table, facts.on_turn(self.table)
        if self._must_call and seat and not facts.computer_plays(seat):
            self.withdraw(Kind.DEAL, seat=seat)
            call = Fallback(Kind.CALL, table.board_channel_id) if table.board_channel_id else None
            self.send(seat, Kind.TURN, fallback=call)
        if _on_card(table) != self._card_said:
            self.show_card()
        table.due_at = facts.due_time(table)
        TURNS.note(self.session, table.id, table.server_id, table.due_at)


def _on_card(table: Table) -> object:
    """What can change on the card of a table in a thread."""
    return table.status, bool(table.paused_until), [bool(seat.forfeit) for seat in table.seats]
