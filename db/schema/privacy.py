"""What outlasts an erasure. It knows a person only by a keyed hash of their id."""

from datetime import datetime

from sqlalchemy import BigInteger, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from db.schema.base import Base, part_of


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
