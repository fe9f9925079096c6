"""What is stored. A change here needs a migration.

Only `members` and `people` hold a Discord user's id or name for long. All else points at a member,
or is deleted with the person. Each feature's `PersonalData` says what it has of someone.
"""

from db.schema.base import Base, Moment
from db.schema.events import Entry, Event, EventTable
from db.schema.outbox import Message, Queue
from db.schema.people import Erasure, HashKey, Member, Person, Server, Trace
from db.schema.puzzles import PuzzleAttempt, PuzzlePost, PuzzleSolver
from db.schema.seasons import (
    ALL_GAMES,
    ALL_TIME,
    Correction,
    Debt,
    Rating,
    RatingStep,
    Result,
    Season,
    Standing,
)
from db.schema.tables import (
    TABLE_OWNER,
    Invitation,
    Move,
    MoveRow,
    Round,
    Seat,
    Table,
    Talk,
    TalkRow,
)

__all__ = [
    "ALL_GAMES",
    "ALL_TIME",
    "TABLE_OWNER",
    "Base",
    "Correction",
    "Debt",
    "Entry",
    "Erasure",
    "Event",
    "EventTable",
    "HashKey",
    "Invitation",
    "Member",
    "Message",
    "Moment",
    "Move",
    "MoveRow",
    "Person",
    "PuzzleAttempt",
    "PuzzlePost",
    "PuzzleSolver",
    "Queue",
    "Rating",
    "RatingStep",
    "Result",
    "Round",
    "Season",
    "Seat",
    "Server",
    "Standing",
    "Table",
    "Talk",
    "TalkRow",
    "Trace",
]
