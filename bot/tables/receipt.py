"""What one delivery did, and what that changes in its table's rows."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from bot.tables import facts
from bot.tables.terms import TIMES, Pace
from db.schema import Table
from db.tables import Amendments

FIRST_RETRY = timedelta(seconds=2)
FIRST_RETRY_IF_BARRED = timedelta(seconds=30)  # too many refusals get a host banned
LONGEST_RETRY = timedelta(minutes=2)


@dataclass
class Mailbox:
    """What one delivery did in, and learned about, a person's DMs."""

    told_news: int
    hand_id: int | None
    dm_channel_id: int | None
    dms_closed_at: datetime | None


@dataclass
class Receipt:
    """Starts as a copy of what a table's messages show. Delivery brings it up to date."""

    table: Table  # as it was when delivery began
    shown_revision: int
    shown_rounds: int
    told_notice: int
    board_id: int | None
    board_posted_at: datetime | None
    boards_posted: int
    mention_id: int | None
    trouble: str | None
    mailboxes: dict[int, Mailbox] = field(default_factory=dict)  # by seat id
    channel_gone: bool = False
    failed: bool = False
    may_pass: bool = False  # some failure was of a kind that mends itself

    @classmethod
    def of(cls, table: Table) -> "Receipt":
        receipt = cls(table, **{name: getattr(table, name) for name in _COPIED})
        for seat in table.seats:
            if person := seat.member and seat.member.person:
                receipt.mailboxes[seat.id] = Mailbox(
                    seat.told_news, seat.hand_id, person.dm_channel_id, person.dms_closed_at
                )
        return receipt


_COPIED = (
    *("shown_revision", "shown_rounds", "told_notice", "mention_id", "trouble"),
    *("board_id", "board_posted_at", "boards_posted"),
)


def amendments(receipt: Receipt, table: Table, now: datetime) -> Amendments:
    """`table` is as it stands, which may be further on than the one that was delivered."""
    failures = table.failed_deliveries + 1 if receipt.failed else 0
    overtaken = (table.revision, table.notice) != (receipt.table.revision, receipt.table.notice)
    shown = {name: getattr(receipt, name) for name in _COPIED}
    columns = {
        **{name: value for name, value in shown.items() if value != getattr(table, name)},
        "failed_deliveries": failures,
        "deliver_at": now if overtaken else _retry_time(receipt, failures, now),
    }
    return {table: columns | _clock(receipt, table, now), **_mail(receipt, table)}


def _retry_time(receipt: Receipt, failures: int, now: datetime) -> datetime | None:
    table = receipt.table
    patience = TIMES.get(table.pace, TIMES[Pace.NORMAL]).out_of_reach
    hopeless = table.ended_at and now - table.ended_at >= patience
    if not failures or hopeless:
        return None
    first, longest = (
        (FIRST_RETRY, LONGEST_RETRY) if receipt.may_pass else (FIRST_RETRY_IF_BARRED, patience / 24)
    )
    return now + min(first * (1 << min(failures - 1, 16)), longest)


def _clock(receipt: Receipt, table: Table, now: datetime) -> dict[str, Any]:
    """It starts once the player on turn has been told."""
    if receipt.told_notice != table.notice or table.deadline or not facts.on_turn(table):
        return {}
    deadline = now + TIMES[table.pace].turn
    columns: dict[str, Any] = {"deadline": deadline, "due_at": facts.due_time(table, deadline)}
    if receipt.table.shown_revision == table.revision:
        # The board went out in an earlier delivery, with an earlier time.
        columns |= {"revision": table.revision + 1, "deliver_at": now}
    return columns


def _mail(receipt: Receipt, table: Table) -> Amendments:
    """Only what this delivery changed: a click or another table may have changed the rest."""
    before, changed = Receipt.of(receipt.table).mailboxes, Amendments()
    for seat in table.seats:
        person = seat.member.person if seat.member else None
        if person is None or seat.id not in before:
            continue
        for name, value in vars(receipt.mailboxes[seat.id]).items():
            if value != getattr(before[seat.id], name):
                row = seat if name in ("told_news", "hand_id") else person
                changed.setdefault(row, {})[name] = value
    return changed
