"""What has happened in one change to a table, that its rows alone don't tell."""

from dataclasses import dataclass, field

from bot.outbox.wanted import Click
from bot.tables.terms import Vote
from db.schema import Member, Seat


@dataclass
class Happened:
    """The rules note it here. `wanted` decides what that means for the table's messages."""

    click: Click | None = None  # that asked for the change
    # In a lobby
    invited: list[Member] = field(default_factory=list)
    rematch: bool = False  # that is what they are invited to
    invited_again: bool = False
    not_all_come: bool = False
    answered_by: int | None = None  # the guest whose answer has shown that
    removed: Member | None = None
    role_called: bool = False
    # In a game
    dealt: bool = False
    turn_began: bool = False  # or its player must be called again
    several_turns_wait: bool = False
    moved: Seat | None = None
    round_ended: bool = False
    missed: Seat | None = None
    seats_lost: list[Seat] = field(default_factory=list)
    asked: tuple[Seat, Vote] | None = None
    declined: tuple[Seat, list[Seat]] | None = None  # who did, and who had asked
    paused: bool = False
    ended: bool = False
    settled: bool = False  # it has ended, and nothing is owed any more
    # In Discord, or to the bot
    board_asked_for: bool = False
    channel_refused: bool = False
    thread_opened: bool = False
    restored: bool = False
