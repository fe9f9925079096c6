"""What happens at a table when nobody clicks: computers' turns, deadlines and reminders."""

import asyncio
from collections.abc import Callable
from datetime import datetime

from bot.computer import Level, choose
from bot.computer.pool import Thinkers
from bot.jobs.locks import Locks
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.lobby.lobbies import Lobbies
from bot.tables.notices.reminders import remind
from bot.tables.repair import holds
from bot.tables.store import Store
from bot.tables.terms import Ending, Mover
from bot.tables.turns.finishing import finish
from bot.tables.turns.hands import end_quiet
from bot.tables.turns.moves import make_move
from bot.tables.turns.votes import end_pause
from db.queries.tables import Status
from db.schema import Table


class Referee:
    """The timer calls it for each table that is due."""

    def __init__(
        self,
        store: Store,
        lobbies: Lobbies,
        turn_thinkers: Thinkers,
        thinkers: Thinkers,
        could_move: Callable[[int | None, datetime], bool],
    ) -> None:
        """`turn_thinkers` think where a clock runs, so that they wait for no other search."""
        self._store, self._lobbies, self._could_move = store, lobbies, could_move
        self._thinkers = {True: turn_thinkers, False: thinkers}
        self._lines = Locks()

    async def attend(self, table_id: int) -> None:
        """Do whatever is due at a table. Coming too early or twice does no harm."""
        table = await self._store.read_or_outline(table_id)
        if table.held:
            await holds.try_again(self._store, table_id)
            return
        if self._lacks_evidence(table, self._store.clock()):
            return
        number, move = facts.turn_number(table), None
        if _mover(table, self._store.clock()):
            move = await self._think(table)
        async with self._store.changing(table_id) as change:
            if self._lacks_evidence(change.table, change.now):
                return  # an outage began while we waited, and time is given back first
            seat, made_by = facts.on_turn(change.table), _mover(change.table, change.now)
            if not (seat and made_by):
                await _watch_clocks(change, self._lobbies)
            elif move and number == facts.turn_number(change.table):
                await make_move(change, seat, move, made_by)

    def _lacks_evidence(self, table: Table, now: datetime) -> bool:
        """Whether a person's time is up, but we can't yet say that they could have moved."""
        seat = facts.on_turn(table)
        if seat is None or facts.computer_plays(seat) or table.quiet:
            return False
        end = table.deadline or facts.due_time(table)
        return end is not None and end <= now and not self._could_move(table.server_id, end)

    async def _think(self, table: Table) -> str:
        seat = facts.on_turn(table)
        assert seat is not None
        view, seed = facts.seat_view(table, seat), table.seed + len(table.moves)
        if seat.level:
            async with self._line_of(table):
                thinkers = self._thinkers[facts.has_clock(table)]
                return await thinkers.choose(table.game, view, Level(seat.level), seed)
        return choose(table.game, view, Level.EASY, seed)  # a strong one would reward stalling

    def _line_of(self, table: Table) -> asyncio.Lock:
        """One person's tables think one at a time, or they could fill the queue for everyone."""
        people = (seat.member.user_id for seat in table.seats if seat.member)
        return self._lines[facts.has_clock(table), min(people, default=None)]


def _mover(table: Table, now: datetime) -> Mover | None:
    """Why a computer must move now, if one must."""
    seat = facts.on_turn(table)
    if seat and facts.computer_plays(seat):
        return Mover.COMPUTER
    if seat and table.deadline and table.deadline <= now:
        return Mover.DEADLINE
    return None


async def _watch_clocks(change: Change, lobbies: Lobbies) -> None:
    table = change.table
    due_at = facts.due_time(table)
    if due_at is None or due_at > change.now:
        return
    if table.status == Status.LOBBY:
        await lobbies.time_out(change)
    elif table.paused_until:
        await end_pause(change)
    elif table.quiet:
        end_quiet(change)
    elif table.deadline:
        await remind(change)
    else:
        await finish(change, Ending.OUT_OF_REACH)
