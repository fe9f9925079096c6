"""Tables, with their seats, moves, talk, rounds and invitations."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from db.schema.base import Base, part_of
from db.schema.people import Member, Server


class Unaccepted(StrEnum):
    """What became of an invitation, if its guest took no seat."""

    DECLINED = "declined"
    LAPSED = "lapsed"
    WITHDRAWN = "withdrawn"


class Invitation(Base):
    """It keeps a seat while it waits, and is deleted once accepted.

    Any other is remembered for a while, to limit repeats.
    """

    __tablename__ = "invitations"

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = part_of("servers", index=True)
    table_id: Mapped[int] = part_of("tables", index=True)
    inviter_id: Mapped[int] = part_of("members", index=True)
    guest_id: Mapped[int] = part_of("members", index=True)
    outcome: Mapped[str | None]  # none while it waits
    changed_at: Mapped[datetime]  # when it was sent, or got its outcome
    due_at: Mapped[datetime] = mapped_column(index=True)  # when it lapses, or is forgotten

    inviter: Mapped[Member] = relationship(foreign_keys="Invitation.inviter_id", lazy="raise")
    guest: Mapped[Member] = relationship(foreign_keys="Invitation.guest_id", lazy="raise")


TABLE_OWNER = "table"  # the `owner` of a table's messages


class MoveRow(NamedTuple):
    """A `Move` as it is read: every click reads them all, and mapped objects are slow."""

    number: int
    seat: int
    notation: str
    made_by: str


class TalkRow(NamedTuple):
    """A `Talk` as it is read."""

    number: int
    after: int
    seat: int
    says: str


class Table(Base):
    """A lobby, a running game, or one that is over."""

    __tablename__ = "tables"
    __table_args__ = (
        Index(None, "server_id", "status"),
        Index(None, "server_id", "reveal_step"),
        Index(None, "status", "deadline"),
        # Old buttons carry a table's id, so an id is never used again.
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int | None] = part_of("servers")
    place: Mapped[str] = mapped_column(server_default="channel")  # where its messages go
    channel_id: Mapped[int | None] = mapped_column(BigInteger)  # its home
    board_channel_id: Mapped[int | None] = mapped_column(BigInteger)  # none if it shows no board
    wants_thread: Mapped[bool] = mapped_column(default=False, server_default=false())
    thread_trouble: Mapped[str | None]  # why it has none after all
    source: Mapped[str]  # what made it
    source_id: Mapped[int | None]

    # The set-up. Options and deck are JSON kept as text, so that a damaged table still loads.
    game: Mapped[str]
    options: Mapped[str]
    deck: Mapped[str] = mapped_column(default="[]")
    seed: Mapped[int] = mapped_column(BigInteger)  # for its computers
    pace: Mapped[str]
    no_talk: Mapped[bool] = mapped_column(default=False, server_default=false())
    first_id: Mapped[int | None] = part_of("members", index=True)
    removed: Mapped[list[int]] = mapped_column(default=list)  # members whom the host sent away
    closed: Mapped[bool] = mapped_column(default=False, server_default=false())  # to the uninvited
    for_fun: Mapped[bool] = mapped_column(default=False, server_default=false())

    # How far it has come.
    status: Mapped[str]
    ending: Mapped[str | None]
    unranked: Mapped[str | None]  # why it doesn't count
    long_enough: Mapped[bool] = mapped_column(default=False)  # to count, when someone left
    paid_in_full: Mapped[bool] = mapped_column(default=False)  # though it was cut short
    move_count: Mapped[int] = mapped_column(default=0, server_default="0")  # to notice a lost one
    held: Mapped[bool] = mapped_column(default=False, server_default=false())  # it can't be read
    turn_offset: Mapped[int] = mapped_column(default=0, server_default="0")  # by Undo, a restore
    reveal_step: Mapped[int | None]  # while a game that is over keeps its result back
    opened_at: Mapped[datetime]
    started_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]
    voided_at: Mapped[datetime | None]

    # Its clocks.
    waiting_since: Mapped[datetime]  # the lobby's last change, or the start of this turn
    deadline: Mapped[datetime | None]  # none until the player on turn has been told
    on_turn: Mapped[int | None]  # a seat's number, for queries over many tables
    # Someone is looking, so their notice is held back.
    quiet: Mapped[bool] = mapped_column(default=False, server_default=false())
    # The seats that gave this turn more time.
    more_time: Mapped[list[int]] = mapped_column(default=list, server_default="[]")
    reminded: Mapped[bool] = mapped_column(default=False)
    paused_until: Mapped[datetime | None]
    paused_for: Mapped[int | None]  # an event, which needs some of its players
    # It is paused because the player on turn stepped out.
    stepped_out: Mapped[bool] = mapped_column(default=False, server_default=false())
    due_at: Mapped[datetime | None] = mapped_column(index=True)

    server: Mapped[Server | None] = relationship(lazy="raise")
    seats: Mapped[list["Seat"]] = relationship(
        order_by="Seat.number", cascade="all, delete-orphan", lazy="raise"
    )
    rounds: Mapped[list["Round"]] = relationship(order_by="Round.number", lazy="raise")

    # Filled in by `db.queries.tables.load`.
    __allow_unmapped__ = True
    moves: list[MoveRow]
    talk: Sequence[TalkRow] = ()
    invitations: Sequence[Invitation] = ()  # those of a lobby that still wait
    turned_down: Sequence[Invitation] = ()  # those that were declined or have lapsed, oldest first
    trouble: str | None = None  # why the board's channel takes no message

    @property
    def user_ids(self) -> list[int]:
        """Those who have a seat, or are invited."""
        members = [*(seat.member for seat in self.seats), *(e.guest for e in self.invitations)]
        return [member.user_id for member in members if member]


class Seat(Base):
    """A member's seat, or a computer's."""

    __tablename__ = "seats"
    __table_args__ = (UniqueConstraint("table_id", "member_id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[int] = part_of("tables")
    number: Mapped[int]  # in the lobby the order of joining, afterwards the order of turns
    rotation: Mapped[int | None]  # where a rematch will seat it
    member_id: Mapped[int | None] = part_of("members", index=True)
    level: Mapped[str | None]
    piece: Mapped[str | None]

    misses: Mapped[int] = mapped_column(default=0)  # in a row
    forfeit: Mapped[str | None]
    forfeit_order: Mapped[int] = mapped_column(default=0)
    # Its hand is in the channel, not in a DM.
    in_channel: Mapped[bool] = mapped_column(default=False, server_default=false())
    touched_at: Mapped[datetime | None]  # by any click or command at this table
    hand: Mapped[dict[str, Any]] = mapped_column(default=dict, server_default="{}")  # a `Showing`
    came_back: Mapped[bool] = mapped_column(default=False)
    votes: Mapped[dict[str, Any]] = mapped_column(default=dict)  # each with its move number
    hints: Mapped[str] = mapped_column(default="", server_default="")  # a line each, as "12 4u"

    # It has voted to end a table that is on hold.
    ends_held: Mapped[bool] = mapped_column(default=False, server_default=false())
    # Its player is watching the reveal.
    watching: Mapped[bool] = mapped_column(default=False, server_default=false())
    place: Mapped[int | None]
    gains: Mapped[dict[str, Any]] = mapped_column(default=dict)  # as the end screen shows them

    member: Mapped[Member | None] = relationship(lazy="raise")


class Move(Base):
    """Its key settles any race: a table has one move of each number."""

    __tablename__ = "moves"

    table_id: Mapped[int] = part_of("tables", primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)  # from 0
    seat: Mapped[int]
    notation: Mapped[str]
    made_by: Mapped[str]


class Talk(Base):
    """One thing that a seat has said. Its stamp follows from the moves."""

    __tablename__ = "talk"

    table_id: Mapped[int] = part_of("tables", primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)  # from 0
    after: Mapped[int]  # how many moves had been made
    seat: Mapped[int]
    says: Mapped[str]


class Round(Base):
    """A finished round's scores, by seat."""

    __tablename__ = "rounds"

    table_id: Mapped[int] = part_of("tables", primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)  # from 1
    scores: Mapped[list[int]]
    bananas: Mapped[list[int]]
    details: Mapped[dict[str, Any]]
