"""What happens at a table when nobody clicks: computers' moves and talk, deadlines, reminders."""

import asyncio
from collections.abc import Callable
from datetime import datetime

from bot.computer import Level, choose
from bot.computer.pool import Thinkers
from bot.games.game import SeatView
from bot.jobs.locks import Locks
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.lobby.lobbies import Lobbies
from bot.tables.notices.reminders import remind
from bot.tables.positions import position
from bot.tables.repair import holds
from bot.tables.store import Store
from bot.tables.terms import Ending, Mover
from bot.tables.turns import reveal, timing
from bot.tables.turns.finishing import finish
from bot.tables.turns.hands import end_quiet
from bot.tables.turns.moves import make_move
from bot.tables.turns.talk import speak
from bot.tables.turns.votes import end_pause
from db.queries.tables import Status
from db.schema import Seat, Table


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
        if asked := facts.computer_asked(table):
            await self._answer(table, asked)
            return
        if self._lacks_evidence(table, self._store.clock()):
            return
        move = words = None
        if _mover(table, self._store.clock()):
            move = await self._think(table)
            words = await self._words_after(table, move)
        async with self._store.changing(table_id) as change:
            if self._lacks_evidence(change.table, change.now):
                return  # an outage began while we waited, and time is given back first
            seat, made_by = facts.on_turn(change.table), _mover(change.table, change.now)
            if facts.is_revealing(change.table):
                await reveal.go_on(change)
            elif not (seat and made_by):
                await _watch_clocks(change, self._lobbies)
            elif move and _moment(table) == _moment(change.table):
                await make_move(change, seat, move, made_by)
                if words:
                    await speak(change, seat, words)

    async def _answer(self, table: Table, seat: Seat) -> None:
        words = await self._words(table, seat, facts.seat_view(table, seat))
        async with self._store.changing(table.id) as change:
            if words and _moment(table) == _moment(change.table):
                await speak(change, change.table.seats[seat.number], words)

    def _lacks_evidence(self, table: Table, now: datetime) -> bool:
        """Whether a person's time is up, but we can't yet say that they could have moved."""
        seat = facts.on_turn(table)
        if seat is None or facts.computer_plays(seat) or table.quiet:
            return False
        end = table.deadline or timing.due_time(table)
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

    async def _words_after(self, table: Table, move: str) -> str | None:
        """What a computer says with its move. It never speaks for a person."""
        seat = facts.on_turn(table)
        if not (seat and seat.level and facts.has_talk(table)):
            return None
        return await self._words(table, seat, position(table).play(move).seat_view(seat.number))

    async def _words(self, table: Table, seat: Seat, view: SeatView) -> str | None:
        people = [each.number for each in facts.still_playing(table)]
        seed = hash((table.seed, len(table.moves), len(table.talk)))
        async with self._line_of(table):
            thinkers = self._thinkers[facts.has_clock(table)]
            return await thinkers.speak(table.game, view, Level(seat.level or ""), seed, people)

    def _line_of(self, table: Table) -> asyncio.Lock:
        """One person's tables think one at a time, or they could fill the queue for everyone."""
        people = (seat.member.user_id for seat in table.seats if seat.member)
        return self._lines[facts.has_clock(table), min(people, default=None)]


def _moment(table: Table) -> tuple[str, int, int]:
    """What a computer has thought of holds only as long as this stays the same."""
    return table.status, facts.turn_number(table), len(table.talk)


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
    due_at = timing.due_time(table)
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
