"""Servers, people, who they are on each server, and what outlasts their erasure."""

from datetime import date, datetime

from sqlalchemy import BigInteger, Index, UniqueConstraint, false, text, true
from sqlalchemy.orm import Mapped, mapped_column, relationship

from db.schema.base import Base, part_of

_NO_SERVER = text("server_id IS NULL")


class Server(Base):
    """A Discord server and its settings."""

    __tablename__ = "servers"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    locale: Mapped[str | None]  # Discord's
    language: Mapped[str | None]  # a moderator's choice
    cadence: Mapped[str] = mapped_column(default="quarterly")
    time_zone: Mapped[str] = mapped_column(default="UTC")
    wants_threads: Mapped[bool] = mapped_column(default=False, server_default=false())
    crown_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    last_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    champion_role_id: Mapped[int | None] = mapped_column(BigInteger)
    ping_role_id: Mapped[int | None] = mapped_column(BigInteger)  # that a lobby's host may call
    own_role_id: Mapped[int | None] = mapped_column(BigInteger)  # the ping role that we made
    pinged_at: Mapped[datetime | None]
    crown_trouble: Mapped[str | None]  # how the chosen channel last failed a crowning
    role_trouble: Mapped[str | None]  # why the champion role could not be granted
    ratings_edition: Mapped[int] = mapped_column(default=0, server_default="0")  # the latest read
    erase_at: Mapped[datetime | None] = mapped_column(index=True)  # set once the bot is removed
    erasing: Mapped[bool] = mapped_column(default=False, server_default=false())  # partly done

    @property
    def hands_out_ping_role(self) -> bool:
        return self.ping_role_id is not None and self.ping_role_id == self.own_role_id


class Person(Base):
    """What holds for someone on every server."""

    __tablename__ = "people"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    locale: Mapped[str | None]  # Discord's
    language: Mapped[str | None]  # their choice
    wants_dms: Mapped[bool] = mapped_column(default=True)
    wants_challenges: Mapped[bool] = mapped_column(default=True, server_default=true())
    wants_text: Mapped[bool] = mapped_column(default=False, server_default=false())
    dm_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    dms_closed_at: Mapped[datetime | None]
    reminded_until: Mapped[datetime | None]  # their last reminder covered the deadlines up to here
    holiday_until: Mapped[datetime | None]
    holiday_year: Mapped[int | None]  # in which their last holiday began
    holiday_days: Mapped[int] = mapped_column(default=0, server_default="0")  # taken in that year
    time_zone: Mapped[str | None]  # their choice
    puzzle_zone: Mapped[str | None]  # their zone and their date when they were last at a puzzle
    puzzle_day: Mapped[date | None]


class Member(Base):
    """Someone on one server, or at their tables that have none.

    Once erased, they have no name and a random negative user id.
    """

    __tablename__ = "members"
    __table_args__ = (
        UniqueConstraint("server_id", "user_id"),
        Index(None, "server_id", "excluded"),
        Index(
            "uq_members_no_server",
            "user_id",
            unique=True,
            sqlite_where=_NO_SERVER,
            postgresql_where=_NO_SERVER,
        ),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int | None] = part_of("servers")
    user_id: Mapped[int] = mapped_column(BigInteger, index=True)
    name: Mapped[str | None]
    role_id: Mapped[int | None] = mapped_column(BigInteger)  # a champion role that we granted
    excluded: Mapped[bool] = mapped_column(default=False, server_default=false())  # from all ranks

    person: Mapped[Person | None] = relationship(
        primaryjoin="foreign(Member.user_id) == Person.id", viewonly=True, lazy="raise"
    )


class HashKey(Base):
    """The one key, made when it is first needed."""

    __tablename__ = "hash_key"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    secret: Mapped[str]


class Erasure(Base):
    """A job until it is done, and then the proof that this database has had it."""

    __tablename__ = "erasures"
    __table_args__ = (UniqueConstraint("person", "asked_at"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    person: Mapped[str]
    asked_at: Mapped[datetime]
    user_id: Mapped[int | None] = mapped_column(BigInteger)  # until they are erased
    due_at: Mapped[datetime | None] = mapped_column(index=True)


class Trace(Base):
    """A bar or a limit that holds for someone even if they erase their data."""

    __tablename__ = "traces"

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    person: Mapped[str] = mapped_column(index=True)
    server_id: Mapped[int | None] = part_of("servers", index=True)  # none if it holds on all
    subject: Mapped[str]
    expires_at: Mapped[datetime | None] = mapped_column(index=True)
