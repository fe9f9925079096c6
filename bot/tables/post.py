"""What Discord has yet to be shown of a table, and the record of what it was shown."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.refusals import Refused
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.store import Store
from bot.tables.terms import TIMES, Ending, News, Pace
from db import tables
from db.schema import Seat, Table
from db.tables import Status

FIRST_RETRY = timedelta(seconds=2)
FIRST_RETRY_IF_BARRED = timedelta(seconds=30)  # too many refusals get a host banned
LONGEST_RETRY = timedelta(minutes=2)


def called_seat(table: Table) -> Seat | None:
    """The person who has yet to be told that it is their turn."""
    seat = facts.on_turn(table) if table.told_notice != table.notice else None
    return seat if seat and not facts.computer_plays(seat) else None


def untold_news(seat: Seat) -> list[tuple[int, News]]:
    return [(number, News(news)) for number, news in enumerate(seat.news)][seat.told_news :]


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


class Post:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def collect(self, table_id: int) -> Receipt | None:
        """None if nothing is to be delivered now."""
        table = await self._store.read(table_id)
        is_due = table.deliver_at is not None and table.deliver_at <= self._store.clock()
        return Receipt.of(table) if is_due else None

    async def report(self, receipt: Receipt) -> None:
        async with self._store.changing(receipt.table.id) as change:
            table = change.table
            overtaken = _wanted(table) != _wanted(receipt.table)
            table.failed_deliveries = table.failed_deliveries + 1 if receipt.failed else 0
            table.deliver_at = change.now if overtaken else _retry_time(change, receipt)
            _note_trouble(change, receipt)
            for name in _COPIED:
                setattr(table, name, getattr(receipt, name))
            _note_mailboxes(table, receipt)
            _start_clock(change, receipt)

    async def repost(self, table_id: int) -> Table:
        """Bring the board to the bottom of its channel."""
        async with self._store.changing(table_id) as change:
            change.show()
            change.table.repost_revision = change.table.revision
        return change.table

    async def show_again(
        self, server_id: int, channel_id: int | None = None, *, if_troubled: bool = False
    ) -> None:
        """Something changed in Discord. Showing the tables there again finds out what."""
        async with self._store.database.reading() as session:
            ids = {
                *await tables.open_on(
                    session, server_id, channel_id=channel_id, troubled=if_troubled
                ),
                *await tables.troubled(session, server_id, channel_id),
            }
        for table_id in ids:
            with suppress(Refused):
                async with self._store.changing(table_id) as change:
                    change.show()


def _wanted(table: Table) -> object:
    return table.revision, table.notice, [len(seat.news) for seat in table.seats]


def _retry_time(change: Change, receipt: Receipt) -> datetime | None:
    table = change.table
    patience = TIMES.get(table.pace, TIMES[Pace.NORMAL]).out_of_reach
    hopeless = table.ended_at and change.now - table.ended_at >= patience
    if not receipt.failed or hopeless:
        return None
    first, longest = (
        (FIRST_RETRY, LONGEST_RETRY) if receipt.may_pass else (FIRST_RETRY_IF_BARRED, patience / 24)
    )
    return change.now + min(first * (1 << min(table.failed_deliveries - 1, 16)), longest)


def _note_trouble(change: Change, receipt: Receipt) -> None:
    table = change.table
    if table.status == Status.OVER:
        return
    if receipt.channel_gone:
        change.close(Ending.CHANNEL_GONE)
    elif receipt.trouble and not table.trouble:
        change.tell(facts.still_playing(table), News.TROUBLE)
        if table.mention_id and table.deadline:
            change.begin_turn()  # they may be shut out of the only place that called them


def _note_mailboxes(table: Table, receipt: Receipt) -> None:
    before = Receipt.of(receipt.table).mailboxes
    for seat in table.seats:
        person = seat.member and seat.member.person
        if person is None or seat.id not in before:
            continue
        # Only what this delivery changed: a click or another table may have changed the rest.
        for name, value in vars(receipt.mailboxes[seat.id]).items():
            if value != getattr(before[seat.id], name):
                setattr(seat if name in ("told_news", "hand_id") else person, name, value)


def _start_clock(change: Change, receipt: Receipt) -> None:
    table = change.table
    if table.told_notice == table.notice and table.deadline is None and facts.on_turn(table):
        table.deadline = change.now + TIMES[table.pace].turn
        if receipt.table.shown_revision == table.revision:
            change.show()  # the board went out in an earlier delivery, with an earlier time
