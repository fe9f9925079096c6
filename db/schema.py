"""What is stored. A change here needs a migration.

Only `members` and `people` hold a Discord user's id or name. All else points at a member,
so erasing someone is a matter of those two tables.
"""

from datetime import UTC, datetime
from typing import Any, ClassVar, NamedTuple

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    MetaData,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite would forget the zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        datetime: Moment,
        str: Text,
        float: Double,
        list[int]: JSON,
        list[str]: JSON,
        dict[str, Any]: JSON,
    }


def _part_of(parent: str, **column: Any) -> Mapped[Any]:
    return mapped_column(ForeignKey(f"{parent}.id", ondelete="CASCADE"), **column)


class Server(Base):
    __tablename__ = "servers"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    locale: Mapped[str | None]  # Discord's
    language: Mapped[str | None]  # a moderator's choice
    cadence: Mapped[str] = mapped_column(default="quarterly")
    time_zone: Mapped[str] = mapped_column(default="UTC")
    crown_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    last_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    champion_role_id: Mapped[int | None] = mapped_column(BigInteger)
    erase_at: Mapped[datetime | None] = mapped_column(index=True)  # set once the bot is removed


class Person(Base):
    """What holds for someone on every server."""

    __tablename__ = "people"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    locale: Mapped[str | None]  # Discord's
    language: Mapped[str | None]  # their choice
    wants_dms: Mapped[bool] = mapped_column(default=True)
    wants_text: Mapped[bool] = mapped_column(default=False, server_default=false())
    dm_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    dms_closed_at: Mapped[datetime | None]


class Member(Base):
    """Someone on one server. Once erased, they have no name and a random negative user id."""

    __tablename__ = "members"
    __table_args__ = (UniqueConstraint("server_id", "user_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = _part_of("servers")
    user_id: Mapped[int] = mapped_column(BigInteger, index=True)
    name: Mapped[str | None]
    role_id: Mapped[int | None] = mapped_column(BigInteger)  # a champion role that we granted

    person: Mapped[Person | None] = relationship(
        primaryjoin="foreign(Member.user_id) == Person.id", viewonly=True, lazy="raise"
    )


class MoveRow(NamedTuple):
    """A `Move` as it is read: every click reads them all, and mapped objects are slow."""

    number: int
    seat: int
    notation: str
    made_by: str


class Table(Base):
    __tablename__ = "tables"
    __table_args__ = (
        Index(None, "server_id", "status"),
        Index(None, "status", "deadline"),
        # Old buttons carry a table's id, so an id is never used again.
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = _part_of("servers")
    channel_id: Mapped[int] = mapped_column(BigInteger)

    # The set-up. Options and deck are JSON kept as text, so that a damaged table still loads.
    game: Mapped[str]
    options: Mapped[str]
    deck: Mapped[str] = mapped_column(default="[]")
    seed: Mapped[int] = mapped_column(BigInteger)  # for its computers
    pace: Mapped[str]
    first_id: Mapped[int | None] = _part_of("members", index=True)
    rematch_of: Mapped[int | None]

    # How far it has come.
    status: Mapped[str]
    ending: Mapped[str | None]
    unranked: Mapped[str | None]  # why it doesn't count
    opened_at: Mapped[datetime]
    started_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]
    voided_at: Mapped[datetime | None]

    # Its clocks.
    waiting_since: Mapped[datetime]  # the lobby's last change, or the start of this turn
    deadline: Mapped[datetime | None]  # none until the player on turn has been told
    reminded: Mapped[bool] = mapped_column(default=False)
    paused_until: Mapped[datetime | None]
    due_at: Mapped[datetime | None] = mapped_column(index=True)

    # What Discord should show.
    revision: Mapped[int] = mapped_column(default=0)
    repost_revision: Mapped[int] = mapped_column(default=0)  # this one goes to the bottom
    notice: Mapped[int] = mapped_column(default=0)  # counts the calls to whoever is on turn

    # What Discord does show.
    shown_revision: Mapped[int] = mapped_column(default=0)
    shown_rounds: Mapped[int] = mapped_column(default=0)
    told_notice: Mapped[int] = mapped_column(default=0)
    board_id: Mapped[int | None] = mapped_column(BigInteger)
    board_posted_at: Mapped[datetime | None]
    boards_posted: Mapped[int] = mapped_column(default=0)
    mention_id: Mapped[int | None] = mapped_column(BigInteger)
    trouble: Mapped[str | None]  # why the channel takes no message
    failed_deliveries: Mapped[int] = mapped_column(default=0)
    deliver_at: Mapped[datetime | None] = mapped_column(index=True)

    server: Mapped[Server] = relationship(lazy="raise")
    seats: Mapped[list["Seat"]] = relationship(
        order_by="Seat.number", cascade="all, delete-orphan", lazy="raise"
    )
    rounds: Mapped[list["Round"]] = relationship(order_by="Round.number", lazy="raise")

    __allow_unmapped__ = True
    moves: list[MoveRow]  # filled in by `db.tables.load`


class Seat(Base):
    """A member's seat, or a computer's."""

    __tablename__ = "seats"
    __table_args__ = (UniqueConstraint("table_id", "member_id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[int] = _part_of("tables")
    number: Mapped[int]  # in the lobby the order of joining, afterwards the order of turns
    rotation: Mapped[int | None]  # where a rematch will seat it
    member_id: Mapped[int | None] = _part_of("members", index=True)
    level: Mapped[str | None]
    piece: Mapped[str | None]

    misses: Mapped[int] = mapped_column(default=0)  # in a row
    forfeit: Mapped[str | None]
    forfeit_order: Mapped[int] = mapped_column(default=0)
    came_back: Mapped[bool] = mapped_column(default=False)
    wishes: Mapped[dict[str, Any]] = mapped_column(default=dict)  # each with its move number

    place: Mapped[int | None]
    gains: Mapped[dict[str, Any]] = mapped_column(default=dict)  # as the end screen shows them

    news: Mapped[list[str]] = mapped_column(default=list)  # only ever grows
    told_news: Mapped[int] = mapped_column(default=0)
    hand_id: Mapped[int | None] = mapped_column(BigInteger)  # the hand that stands in their DMs

    member: Mapped[Member | None] = relationship(lazy="raise")


class Move(Base):
    """Its key settles any race: a table has one move of each number."""

    __tablename__ = "moves"

    table_id: Mapped[int] = _part_of("tables", primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)  # from 0
    seat: Mapped[int]
    notation: Mapped[str]
    made_by: Mapped[str]


class Round(Base):
    __tablename__ = "rounds"

    table_id: Mapped[int] = _part_of("tables", primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)  # from 1
    scores: Mapped[list[int]]
    bananas: Mapped[list[int]]
    details: Mapped[dict[str, Any]]


class Season(Base):
    __tablename__ = "seasons"
    __table_args__ = (UniqueConstraint("server_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = _part_of("servers")
    number: Mapped[int]
    name: Mapped[str | None]
    began_at: Mapped[datetime]
    ends_at: Mapped[datetime | None] = mapped_column(index=True)  # only while it runs
    ended_at: Mapped[datetime | None]
    crown_at: Mapped[datetime | None] = mapped_column(index=True)
    crowned: Mapped[bool] = mapped_column(default=False)
    failed_crownings: Mapped[int] = mapped_column(default=0)


class Result(Base):
    """The ledger: one row a game and person, written once. Its ids are in order of ending."""

    __tablename__ = "results"
    __table_args__ = (
        UniqueConstraint("table_id", "member_id"),
        Index(None, "member_id", "ended_at"),
        Index(None, "server_id", "game"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    server_id: Mapped[int] = _part_of("servers")
    table_id: Mapped[int] = _part_of("tables")
    member_id: Mapped[int] = _part_of("members")
    season_id: Mapped[int | None] = _part_of("seasons", index=True)  # none if unranked
    game: Mapped[str]
    place: Mapped[int]
    bananas: Mapped[int]
    rated: Mapped[bool]
    ended_at: Mapped[datetime]


ALL_TIME = 0
ALL_GAMES = ""


class Standing(Base):
    """A sum over the ledger, kept up as games end."""

    __tablename__ = "standings"

    server_id: Mapped[int] = _part_of("servers", primary_key=True)
    season: Mapped[int] = mapped_column(primary_key=True)  # its number, or ALL_TIME
    game: Mapped[str] = mapped_column(primary_key=True)  # or ALL_GAMES
    member_id: Mapped[int] = _part_of("members", primary_key=True, index=True)
    bananas: Mapped[int]
    games: Mapped[int]
    wins: Mapped[int]


class Skill:
    mu: Mapped[float]
    sigma: Mapped[float]
    points: Mapped[int]  # what players see
    games: Mapped[int]


class Rating(Skill, Base):
    """A member's skill now."""

    __tablename__ = "ratings"

    server_id: Mapped[int] = _part_of("servers", primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    member_id: Mapped[int] = _part_of("members", primary_key=True, index=True)


class RatingStep(Skill, Base):
    """A member's skill after one result."""

    __tablename__ = "rating_steps"

    result_id: Mapped[int] = _part_of("results", primary_key=True)
