"""Lists of tables, for choosing one and for looking back."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from bot.jobs.locks import Together
from bot.outbox.wanted import Key, key_of
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.change import Happened
from bot.tables.lobby.kept_seats import invitation_of
from bot.tables.refusals import TableRefusal
from bot.tables.store import Store
from bot.tables.turns import timing
from bot.tables.wanted import wanted
from db.queries import invitations, tables
from db.queries.tables import Placed, Status
from db.schema import Member, Message, Table

LATELY = timedelta(days=1)
NEVER = datetime.max.replace(tzinfo=UTC)


def urgency(table: Table, user_id: int) -> tuple[bool, bool, bool, bool, datetime]:
    """Their turns, seats to win back, other games, lobbies; and last, all that has no clock."""
    is_quiet = table.quiet and not table.held
    return (
        table.held or not facts.has_clock(table),
        not facts.waits_for(table, user_id),
        facts.plays_at(table, user_id),
        table.status == Status.LOBBY,
        timing.time_runs_out(table, table.waiting_since) if is_quiet else table.deadline or NEVER,
    )


class Finder:
    """Reads tables, and changes none."""

    def __init__(self, store: Store) -> None:
        self._store, self._reads = store, Together[tuple[Table, set[Key]]]()

    async def table(self, table_id: int) -> Table:
        return await self._store.read(table_id)

    async def table_to_show(self, message: Message) -> Table | None:
        """None if it has moved on, and wants this message no more.

        The board and the hands are rendered side by side, from one read.
        """

        async def read() -> tuple[Table, set[Key]]:
            table = await self._store.read(message.owner_id)
            return table, {each.key for each in wanted(table, Happened())}

        table, keys = await self._reads.of(message.owner_id, read)
        return table if key_of(message) in keys or not message.keep else None

    async def table_or_outline(self, table_id: int) -> Table:
        return await self._store.read_or_outline(table_id)

    async def seated_at(self, user_id: int, server_id: int | None = None) -> list[Table]:
        """The open tables where someone has or had a seat, on one server or on all.

        The most urgent comes first. Of one that is on hold there is only an outline.
        """
        ids = await self._store.database.query(tables.seated_at, user_id)
        found = [
            table
            for table in await self._store.read_all(ids)
            if server_id in (None, table.server_id)
        ]
        return sorted(found, key=lambda table: urgency(table, user_id))

    async def inbox(self, user_id: int, server_id: int | None) -> list[Table]:
        """Those of them where they play, or can come back."""
        seated = await self.seated_at(user_id, server_id)
        return [table for table in seated if facts.is_open_to(table, user_id)]

    async def invited_to(self, user_id: int, server_id: int | None) -> list[Table]:
        """The lobbies that wait for someone's answer, on one server or on all."""
        ids = await self._store.database.query(invitations.tables_waiting_for, user_id)
        return [
            table
            for table in await self._store.read_all(ids)
            if server_id in (None, table.server_id) and invitation_of(table, user_id)
        ]

    async def ended_lately(self, user_id: int) -> Sequence[Table]:
        """Their own, newest first and without their seats."""
        async with self._store.database.autocommit() as session:
            return await tables.ended_since(session, user_id, self._store.clock() - LATELY)

    async def member(self, member_id: int) -> Member | None:
        async with self._store.database.autocommit() as session:
            return await session.get(Member, member_id)

    async def open_on(self, server_id: int, channel_id: int | None = None) -> Sequence[Table]:
        """Without their moves."""
        async with self._store.database.reading() as session:
            ids = await tables.open_on(session, server_id, channel_id=channel_id)
            return await tables.listed(session, ids)

    async def revealing_on(self, server_id: int) -> Sequence[Table]:
        """Without their moves."""
        async with self._store.database.reading() as session:
            return await tables.revealing_on(session, server_id)

    async def held_on(self, server_id: int) -> list[Table]:
        ids = await self._store.database.query(tables.open_on, server_id, held=True)
        return await self._store.read_all(ids)

    async def past_games(
        self, server_id: int, viewer_id: int, user_id: int | None, limit: int | None = None
    ) -> list[Placed]:
        """Those of a user, or everyone's. Newest first."""
        async with self._store.database.autocommit() as session:
            return await tables.past_games(session, server_id, viewer_id, user_id, limit)

    async def listed(self, ids: Sequence[int]) -> Sequence[Table]:
        """With their rounds but not their moves."""
        async with self._store.database.reading() as session:
            return await tables.listed(session, ids)

    async def past_game(self, table_id: int, user_id: int, server_id: int | None) -> Table:
        """One that is over, for its own server or, if either has none, for one of its players."""
        table = await self._store.read(table_id)
        is_mine = facts.seat_of(table, user_id) and None in (server_id, table.server_id)
        if not is_mine and (server_id is None or table.server_id != server_id):
            raise Refused(Why.NO_SUCH_TABLE)
        if table.status != Status.OVER:
            raise Refused(Why.STILL_RUNNING)
        if not facts.has_game(table):
            raise Refused(TableRefusal.DAMAGED if table.started_at else Why.NO_SUCH_TABLE)
        return table
