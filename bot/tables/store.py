"""The one way in which a table is read, and the one way in which it is changed."""

import logging
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import case, exists, literal, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.computer import Level
from bot.games import GAMES
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.terms import Ending, Forfeit, News, Pace, Unranked, Wish
from db import postgres, tables
from db.engine import Database
from db.schema import Moment, Seat, Table
from db.tables import Status

log = logging.getLogger(__name__)

# What rows that make no sense raise, as they are read or replayed.
NONSENSE = (ValueError, LookupError, TypeError, AttributeError)


@dataclass(frozen=True)
class Change:
    """A table inside the transaction that changes it."""

    session: AsyncSession
    table: Table
    now: datetime

    def show(self) -> None:
        """The board must be drawn again."""
        self.table.revision += 1
        self.table.deliver_at = self.now

    def tell(self, seats: Iterable[Seat], news: News) -> None:
        for seat in seats:
            seat.news = [*seat.news, news]
        self.table.deliver_at = self.now

    def call_again(self) -> None:
        """Whoever is on turn must be told, and any earlier call taken down."""
        self.table.notice += 1
        self.table.deliver_at, self.table.failed_deliveries = self.now, 0

    def begin_turn(self) -> None:
        self.table.waiting_since, self.table.deadline, self.table.reminded = self.now, None, False
        self.call_again()
        self.show()

    def close(self, ending: Ending) -> None:
        table = self.table
        table.status, table.ending, table.ended_at = Status.OVER, ending, self.now
        table.paused_until = None
        if ending not in (Ending.PLAYED_OUT, Ending.LAST_ONE_LEFT):
            table.unranked = Unranked.NO_RESULT
        # A lobby says in the channel why it closed, as long as there is a channel.
        if table.started_at or ending in (Ending.CHANNEL_GONE, Ending.SERVER_GONE):
            self.tell(facts.people_at(table), News.END)
        self.begin_turn()


class Damaged(Exception):
    pass


class Store:
    """`changed` hears of each table after its change is committed."""

    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        changed: Callable[[Table], None],
        is_ours: Callable[[int], bool],
    ) -> None:
        self.database, self.clock = database, clock
        self._changed, self._is_ours = changed, is_ours

    async def read(self, table_id: int) -> Table:
        async with self._minding_damage(table_id), self.database.glancing() as session:
            return await _load(session, table_id)

    @asynccontextmanager
    async def changing(self, table_id: int) -> AsyncIterator[Change]:
        """Never call Discord or search in here: other changes wait for this one."""
        async with (
            self._minding_damage(table_id),
            self.database.writing(tables.server_of(table_id)) as session,
        ):
            table = await _load(session, table_id, lock=True)
            yield Change(session, table, self.clock())
            await self._schedule(session, table)
        self._changed(table)

    @asynccontextmanager
    async def opening(self, server_id: int) -> AsyncIterator[tuple[AsyncSession, list[Table]]]:
        """A transaction for new tables. Put them in the list."""
        opened: list[Table] = []
        async with self.database.writing(server_id) as session:
            yield session, opened
            for table in opened:
                await self._schedule(session, table)
        for table in opened:
            self._changed(table)

    async def _schedule(self, session: AsyncSession, table: Table) -> None:
        table.due_at = facts.due_time(table)
        if not self.database.file and not self._is_ours(table.server_id):
            await postgres.notify(session, table.server_id)

    @asynccontextmanager
    async def _minding_damage(self, table_id: int) -> AsyncIterator[None]:
        try:
            yield
        except Damaged as damage:
            # Only the kind of fault: its text could quote a hidden card.
            log.error("Table %d is damaged (%s) and has been set aside.", table_id, damage)
            await self._set_aside(table_id)
            raise Refused(Why.DAMAGED) from None

    async def _set_aside(self, table_id: int) -> None:
        """Close it, so that its players are told; or failing that, stop all work on it."""
        async with self.database.writing(tables.server_of(table_id)) as session:
            await _make_readable(session, table_id, self.clock())
            try:
                table = await _load(session, table_id, lock=True, check=False)
            except Damaged:
                table = None
            if table and table.ending == Ending.DAMAGED:
                return  # found twice at once: its players may have yet to be told
            if table is None or table.status == Status.OVER:
                await tables.shelve(session, table_id, Ending.DAMAGED, self.clock())
                return
            Change(session, table, self.clock()).close(Ending.DAMAGED)
            await self._schedule(session, table)
        self._changed(table)


async def _load(
    session: AsyncSession, table_id: int, *, lock: bool = False, check: bool = True
) -> Table:
    try:
        table = await tables.load(session, table_id, lock=lock)
        if table and check and table.ending != Ending.DAMAGED:
            _check(table)
    except NONSENSE as error:
        raise Damaged(type(error).__name__) from None
    if table is None:
        raise Refused(Why.NO_SUCH_TABLE)
    return table


async def _make_readable(session: AsyncSession, table_id: int, now: datetime) -> None:
    """Overwrite an open table's times and lists, any of which may be what keeps it from loading."""
    is_open = (Table.id == table_id) & (Table.status != Status.OVER)
    unset = ("ended_at", "voided_at", "deadline", "paused_until", "due_at", "deliver_at")
    await session.execute(
        update(Table)
        .where(is_open)
        .values(**dict.fromkeys(unset), trouble=None)
        .values(opened_at=now, waiting_since=now, board_posted_at=now)
        .values(started_at=case((Table.started_at.is_not(None), literal(now, Moment))))
    )
    await session.execute(
        update(Seat)
        .where(Seat.table_id == table_id, exists().where(is_open))
        .values(news=[], told_news=0, wishes={}, gains={})
    )


def _check(table: Table) -> None:
    status = Status(table.status)
    Pace(table.pace)
    facts.options_of(table)
    for seat in table.seats:
        _check_seat(seat, GAMES[table.game].pieces)
    if status != Status.OVER and not facts.still_playing(table):
        raise Damaged("nobody is seated")
    if not table.started_at:
        return
    for rows in (table.seats, table.moves):
        if [row.number for row in rows] != list(range(len(rows))):
            raise Damaged("a seat or a move is missing")
    if any(move.seat not in range(len(table.seats)) for move in table.moves):
        raise Damaged("a move is nobody's")
    if facts.state_of(table).turn is None and status == Status.PLAYING:
        raise Damaged("it runs on after its last move")


def _check_seat(seat: Seat, pieces: Sequence[str]) -> None:
    if not seat.member and seat.level not in tuple(Level):
        raise Damaged("a seat is nobody's")
    known = (
        (seat.piece in pieces or not pieces)
        and seat.forfeit in (None, *Forfeit)
        and set(seat.news) <= set(News)
        and seat.wishes.keys() <= set(Wish)
    )
    if not known:
        raise Damaged("a seat holds an unknown word")
