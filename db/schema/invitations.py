"""Invitations to tables."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy.orm import Mapped, mapped_column, relationship

from db.schema.base import Base, part_of
from db.schema.people import Member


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
