"""Game nights and cups."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from db.schema.base import Base, part_of
from db.schema.people import Member, Server


class Event(Base):
    """One date. If it repeats, its end adds the next."""

    __tablename__ = "events"
    # Old buttons carry an event's id, so an id is never used again.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = part_of("servers", index=True)
    channel_id: Mapped[int] = mapped_column(BigInteger)

    # The set-up, which its next date inherits.
    name: Mapped[str | None]
    game: Mapped[str]
    options: Mapped[dict[str, Any]]
    pace: Mapped[str]
    no_talk: Mapped[bool] = mapped_column(default=False, server_default=false())
    games: Mapped[int]  # that each person plays
    size: Mapped[int]  # of a table
    repeat: Mapped[str | None]
    first_date: Mapped[datetime]  # from which the others are counted
    zone: Mapped[str] = mapped_column(server_default="UTC")  # the server's, when it was planned

    # What was changed for this date alone.
    usual: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))  # by setting
    moved_from: Mapped[datetime | None]

    # How far this date has come.
    date: Mapped[datetime]  # as it was announced
    seed: Mapped[int] = mapped_column(BigInteger)  # for its seating
    stage: Mapped[str]
    outcome: Mapped[str | None]
    number: Mapped[int]  # of the latest game, or 0
    starts_at: Mapped[datetime]  # its next game, once no table is playing
    delay: Mapped[str | None]  # why that was put off
    ended_at: Mapped[datetime | None]
    next_id: Mapped[int | None]  # the date that its end announced
    due_at: Mapped[datetime | None] = mapped_column(index=True)

    server: Mapped[Server] = relationship(lazy="raise")
    entries: Mapped[list["Entry"]] = relationship(
        order_by="Entry.member_id", cascade="all, delete-orphan", lazy="raise"
    )

    @property
    def user_ids(self) -> list[int]:
        return [entry.member.user_id for entry in self.entries]


class Entry(Base):
    """Someone who has signed up. It outlasts its event only if they took part."""

    __tablename__ = "event_entries"

    event_id: Mapped[int] = part_of("events", primary_key=True)
    member_id: Mapped[int] = part_of("members", primary_key=True, index=True)
    here: Mapped[bool]
    out: Mapped[str | None]  # why they are no longer seated
    warm_up_id: Mapped[int | None]  # a table in its channel, where they are in mid-game
    every_time: Mapped[bool] = mapped_column(default=False, server_default=false())
    missed: Mapped[int] = mapped_column(default=0, server_default="0")  # check-ins in a row
    took_part: Mapped[bool] = mapped_column(default=False)
    sat_out: Mapped[list[int]] = mapped_column(default=list)  # the numbers of those games
    won: Mapped[bool] = mapped_column(default=False)  # worked out again after each correction

    member: Mapped[Member] = relationship(lazy="raise")


class EventTable(Base):
    """Which of an event's games a table belongs to."""

    __tablename__ = "event_tables"

    table_id: Mapped[int] = part_of("tables", primary_key=True)
    event_id: Mapped[int] = part_of("events", index=True)
    number: Mapped[int]  # from 1
