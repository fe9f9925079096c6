"""Seasons, the ledger, and what is worked out from it."""

from datetime import datetime

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from db.schema.base import Base, part_of


class Season(Base):
    """One of a server's seasons. They are numbered from 1."""

    __tablename__ = "seasons"
    __table_args__ = (UniqueConstraint("server_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = part_of("servers")
    number: Mapped[int]
    name: Mapped[str | None]
    began_at: Mapped[datetime]
    ends_at: Mapped[datetime | None] = mapped_column(index=True)  # only while it runs
    ended_at: Mapped[datetime | None]


class Result(Base):
    """The ledger: one row a game and person, written once. Its ids are in order of ending."""

    __tablename__ = "results"
    __table_args__ = (
        UniqueConstraint("table_id", "member_id"),
        Index(None, "member_id", "ended_at"),
        Index(None, "server_id", "game"),
        Index(None, "server_id", "id"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = part_of("servers")
    table_id: Mapped[int] = part_of("tables")
    member_id: Mapped[int] = part_of("members")
    season_id: Mapped[int | None] = part_of("seasons", index=True)  # none if unranked
    game: Mapped[str]
    place: Mapped[int]
    bananas: Mapped[int]
    rated: Mapped[bool]
    ended_at: Mapped[datetime]


class Debt(Base):
    """A ranked game that has ended, and is not yet paid. Its ids are in order of ending."""

    __tablename__ = "debts"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = part_of("servers", index=True)
    table_id: Mapped[int] = part_of("tables", index=True)
    season_id: Mapped[int] = part_of("seasons", index=True)  # in which it ended
    due_at: Mapped[datetime] = mapped_column(index=True)


ALL_TIME = 0
ALL_GAMES = ""


class Standing(Base):
    """A sum over the ledger, kept up as games end."""

    __tablename__ = "standings"

    server_id: Mapped[int] = part_of("servers", primary_key=True)
    season: Mapped[int] = mapped_column(primary_key=True)  # its number, or ALL_TIME
    game: Mapped[str] = mapped_column(primary_key=True)  # or ALL_GAMES
    member_id: Mapped[int] = part_of("members", primary_key=True, index=True)
    bananas: Mapped[int]
    games: Mapped[int]
    wins: Mapped[int]


class Skill:
    """The columns of a rating."""

    mu: Mapped[float]
    sigma: Mapped[float]
    points: Mapped[int]  # what players see
    games: Mapped[int]


class Rating(Skill, Base):
    """A member's skill now."""

    __tablename__ = "ratings"

    server_id: Mapped[int] = part_of("servers", primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    member_id: Mapped[int] = part_of("members", primary_key=True, index=True)


class RatingStep(Skill, Base):
    """A member's skill after one result. It has two editions while a correction is under way."""

    __tablename__ = "rating_steps"

    result_id: Mapped[int] = part_of("results", primary_key=True)
    edition: Mapped[int] = mapped_column(primary_key=True, default=0, server_default="0")


class Correction(Base):
    """A void, exclusion or rebuild that is not yet done. A rebuild has no table or member."""

    __tablename__ = "corrections"
    # Whoever waits for one tells later ones by their higher ids.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = part_of("servers", index=True)
    table_id: Mapped[int | None] = part_of("tables", index=True)  # the one to void
    member_id: Mapped[int | None] = part_of("members", index=True)  # just excluded, or let back
    attempts: Mapped[int] = mapped_column(default=0)  # only the latest may write
    due_at: Mapped[datetime] = mapped_column(index=True)
