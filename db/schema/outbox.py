"""The messages that Discord should show."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Index,
    Integer,
    false,
)
from sqlalchemy.orm import Mapped, composite, mapped_column, relationship

from db.schema.base import Base, part_of
from db.schema.people import Person


@dataclass(frozen=True)
class Queue:
    """One owner's messages to one destination. They go out in order, and wait for no others."""

    owner: str
    owner_id: int
    channel_id: int | None
    person_id: int | None


class Message(Base):
    """One message: whose it is, where it goes, what is wanted and what is shown."""

    __tablename__ = "messages"
    # A send may outlast its row, and must not be recorded on another.
    __table_args__ = (Index(None, "owner", "owner_id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    server_id: Mapped[int | None] = part_of("servers", index=True)
    owner: Mapped[str]  # such as "table"
    owner_id: Mapped[int] = mapped_column(BigInteger)
    kind: Mapped[str]  # names its renderer
    subject: Mapped[int | None] = mapped_column(BigInteger)  # for the renderer: a seat, a round

    # Where it goes: a channel or thread, a person's DMs, or for an action neither.
    # With both it is ephemeral, and goes only by a click's token.
    channel_id: Mapped[int | None] = mapped_column(BigInteger)
    person_id: Mapped[int | None] = part_of("people", index=True)
    fallback_kind: Mapped[str | None]
    fallback_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    fallback_of: Mapped[int | None] = mapped_column(BigInteger)  # the message that it replaces

    # The click whose token reaches it. The token is a secret: see `bot.outbox.wanted.Click`.
    click: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    click_expires_at: Mapped[datetime | None] = mapped_column(index=True)

    # What is wanted.
    revision: Mapped[int] = mapped_column(default=1)
    digest: Mapped[int | None] = mapped_column(BigInteger)  # of the facts that it should show
    keep: Mapped[bool] = mapped_column(default=False)  # on record once shown, for later changes
    repost: Mapped[bool] = mapped_column(default=False)  # at the bottom, not edited
    in_place: Mapped[bool] = mapped_column(default=False)  # edited, however old it is
    quiet: Mapped[bool] = mapped_column(default=False, server_default=false())  # it pings nobody
    withdrawn: Mapped[bool] = mapped_column(default=False)

    # What is shown.
    shown_revision: Mapped[int] = mapped_column(default=0)
    discord_id: Mapped[int | None] = mapped_column(BigInteger)
    picture: Mapped[int | None] = mapped_column(BigInteger)  # a digest of the files that it has
    posted_at: Mapped[datetime | None]
    nonce: Mapped[str]  # the same for each try at its next post, so that Discord posts it once

    # When to try.
    send_at: Mapped[datetime | None] = mapped_column(index=True)  # none once it is shown
    failures: Mapped[int] = mapped_column(default=0)
    trouble: Mapped[str | None]  # why its channel takes no message
    give_up_at: Mapped[datetime | None]

    queue: Mapped[Queue] = composite("owner", "owner_id", "channel_id", "person_id")
    person: Mapped[Person | None] = relationship(lazy="raise")
