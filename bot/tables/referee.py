"""What happens at a table when nobody clicks: computers' turns, deadlines and reminders."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bot.computer import Level, choose
from bot.computer.pool import Thinkers
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.finishing import finish
from bot.tables.moves import make_move
from bot.tables.store import Store
from bot.tables.terms import TIMES, Ending, Kind, Mover
from bot.tables.votes import end_pause
from db import outbox, tables
from db.due import Shards
from db.schema import TABLE_OWNER, Table
from db.tables import Status

TIME_TO_BE_REACHED = timedelta(hours=1)  # at the least, after an outage


class Referee:
    """The timer calls it for each table that is due."""

    def __init__(
        self, store: Store, thinkers: Thinkers, clocks_run: Callable[[int | None], bool]
    ) -> None:
        self._store, self._thinkers, self._clocks_run = store, thinkers, clocks_run

    async def attend(self, table_id: int) -> None:
        """Do whatever is due at a table. Coming too early or twice does no harm."""
        table = await self._store.read(table_id)
        number, move = len(table.moves), None
        if _mover(table, self._store.clock()):
            move = await self._think(table)

        async def step(change: Change) -> None:
            if not self._clocks_run(table.server_id):
                return  # an outage began while we waited, and time is given back first
            seat, made_by = facts.on_turn(change.table), _mover(change.table, change.now)
            if not (seat and made_by):
                await _watch_clocks(change)
            elif move and number == len(change.table.moves):
                await make_move(change, seat, move, made_by)

        await self._store.change(table_id, step)

    async def give_time_back(self, shards: Shards) -> None:
        """After a restart or an outage: nobody loses to the bot's own troubles."""
        async with self._store.database.writing() as session:
            now = self._store.clock()
            for pace, times in TIMES.items():
                until = now + times.after_outage
                short = tables.short_of_time(shards, pace, until)
                await outbox.update_all(session, TABLE_OWNER, short, Kind.BOARD, now)
                await tables.set_deadlines(session, short, until)
                since = now - times.out_of_reach + TIME_TO_BE_REACHED
                await tables.extend_waits(session, shards, pace, since=since)
            await outbox.retry_kinds(session, shards, (Kind.TURN, Kind.CALL), now)

    async def _think(self, table: Table) -> str:
        seat = facts.on_turn(table)
        assert seat is not None
        view, seed = facts.seat_view(table, seat), table.seed + len(table.moves)
        if seat.level:
            return await self._thinkers.choose(table.game, view, Level(seat.level), seed)
        return choose(table.game, view, Level.EASY, seed)  # a strong one would reward stalling


def _mover(table: Table, now: datetime) -> Mover | None:
    """Why a computer must move now, if one must."""
    seat = facts.on_turn(table)
    if seat and facts.computer_plays(seat):
        return Mover.COMPUTER
    if seat and table.deadline and table.deadline <= now:
        return Mover.DEADLINE
    return None


async def _watch_clocks(change: Change) -> None:
    table = change.table
    due_at = facts.due_time(table)
    if due_at is None or due_at > change.now:
        return
    if table.status == Status.LOBBY:
        await finish(change, Ending.IDLE)
    elif table.paused_until:
        await end_pause(change)
    elif table.deadline:
        table.reminded = True
        change.call_again()
    else:
        await finish(change, Ending.OUT_OF_REACH)
