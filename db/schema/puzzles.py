"""Who played which daily puzzle, and where it is posted. The puzzles follow from their dates."""

from datetime import date, datetime

from sqlalchemy import BigInteger, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from db.schema.base import Base, part_of


class PuzzleAttempt(Base):
    """One person's tries at one date's puzzle, wherever they made them."""

    __tablename__ = "puzzle_attempts"
    __table_args__ = (UniqueConstraint("person_id", "day"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int] = part_of("people")
    day: Mapped[date]
    moves: Mapped[str]  # their own in the present try, such as "3u5d"
    misses: Mapped[int]
    last_miss: Mapped[str]  # their moves in the last try that failed
    solved: Mapped[bool]
    forgone: Mapped[bool]  # played for fun, while another time zone still had that date
    excused: Mapped[bool] = mapped_column(server_default=false())  # a new zone cut its day short
    shared_in: Mapped[list[int] | None]  # channels


class PuzzleSolver(Base):
    """A solved puzzle that a server has seen: it was solved there, or opened there that day."""

    __tablename__ = "puzzle_solvers"

    member_id: Mapped[int] = part_of("members", primary_key=True)
    attempt_id: Mapped[int] = part_of("puzzle_attempts", primary_key=True, index=True)


class PuzzlePost(Base):
    """A server's daily post."""

    __tablename__ = "puzzle_posts"

    server_id: Mapped[int] = part_of("servers", primary_key=True)
    channel_id: Mapped[int | None] = mapped_column(BigInteger)  # none while it is off
    last_day: Mapped[date | None]
    unplayed: Mapped[int]  # posts since anyone played
    due_at: Mapped[datetime | None] = mapped_column(index=True)  # none while it is off or rests
