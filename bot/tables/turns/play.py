"""What people can do at a running table."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.outbox.wanted import Click
from bot.refusals import Refused, must_be_as_asked
from bot.tables import facts
from bot.tables.change import Change
from bot.tables.lobby import seating
from bot.tables.refusals import TableRefusal
from bot.tables.repair import holds
from bot.tables.store import Store
from bot.tables.terms import TIMES, Ending, Forfeit, Mover, Place, Vote
from bot.tables.turns import hands, timing, votes
from bot.tables.turns.finishing import finish
from bot.tables.turns.moves import lose_seat, make_move
from bot.tables.turns.ranking import Agreement, Consequence, agreement_at, cost_of_leaving
from db.queries import inbox
from db.schema import Seat, Table


class Play:
    """Each method is one change to one table."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def move(
        self, table_id: int, user_id: int, number: int, move: str, click: Click | None = None
    ) -> Table:
        async with self._store.changing(table_id) as change:
            table, seat = change.table, facts.mover(change.table, user_id, number)
            next_game = facts.has_clock(table) and await _another_waits(change, user_id, click)
            hands.tap(change, seat, click, next_game=next_game, tapped=False)
            await make_move(change, seat, move, Mover.PERSON)
        return table

    async def show_hand(self, table_id: int, user_id: int, click: Click, **shows: Any) -> None:
        """With what they have picked so far. A private table's one message also shows its end."""
        async with self._store.changing(table_id) as change:
            table = change.table
            mine = facts.seat_of(table, user_id) if table.place == Place.PRIVATE else None
            seat = mine or facts.player(table, user_id)
            before = facts.showing(seat)
            hands.tap(change, seat, click, **{"path": before.path, "hint": before.hint} | shows)

    async def pick(
        self,
        table_id: int,
        user_id: int,
        number: int,
        click: Click,
        path: Sequence[str],
        must_lead_somewhere: Callable[[Table, Seat, Sequence[str]], None],
    ) -> None:
        """A tap on the way to this move. Only the screens know which ways there are."""
        async with self._store.changing(table_id) as change:
            seat = facts.mover(change.table, user_id, number)
            must_lead_somewhere(change.table, seat, path)
            hands.tap(change, seat, click, path=path)

    async def hint(
        self, table_id: int, user_id: int, number: int, click: Click, move: str, text: str
    ) -> None:
        """The move is remembered, even over **Undo**, so that the coach never faults it."""
        async with self._store.changing(table_id) as change:
            seat = facts.mover(change.table, user_id, number)
            hints = {*seat.hints.splitlines(), f"{len(change.table.moves)} {move}"}
            seat.hints = "\n".join(sorted(hints))
            hands.tap(change, seat, click, hint=(move, text))

    async def give_time(
        self, table_id: int, user_id: int, number: int, given: int, click: Click
    ) -> None:
        """`given` is how often they had done so in this turn, so that a double tap counts once."""
        async with self._store.changing(table_id) as change:
            table, seat = change.table, facts.player(change.table, user_id)
            if number != facts.turn_number(table):
                raise Refused(TableRefusal.OLD_BUTTON)
            if given == table.more_time.count(seat.number):
                if not timing.may_give_time(table, seat):
                    raise Refused(TableRefusal.NO_MORE_TIME)
                table.more_time = [*table.more_time, seat.number]
                table.deadline = table.deadline and table.deadline + TIMES[table.pace].turn
            hands.tap(change, seat, click)

    async def give_up(
        self,
        table_id: int,
        user_id: int,
        why: Forfeit = Forfeit.LEFT,
        *,
        cost: Consequence | None = None,
    ) -> Table:
        async with self._store.changing(table_id) as change:
            seat = facts.player(change.table, user_id)
            must_be_as_asked(cost_of_leaving(change.table, seat), cost)
            await lose_seat(change, seat, why)
        return change.table

    async def come_back(self, table_id: int, user_id: int) -> Table:
        async with self._store.changing(table_id, by=user_id) as change:
            table, seat = change.table, facts.seated(change.table, user_id)
            if not facts.may_come_back(seat):
                raise Refused(
                    TableRefusal.NO_WAY_BACK if seat.forfeit else TableRefusal.STILL_PLAYING
                )
            await seating.must_be_free(change.session, table, user_id)
            if facts.is_idle(table):
                votes.resume(change)
            seat.forfeit, seat.forfeit_order, seat.misses, seat.came_back = None, 0, 0, True
            if seat is facts.on_turn(table):
                change.begin_turn()
        return table

    async def agree_to_pause(self, table_id: int, user_id: int) -> Table:
        async with self._store.changing(table_id, by=user_id) as change:
            await votes.agree(change, facts.player(change.table, user_id), Vote.PAUSE)
        return change.table

    async def agree_to_end(self, table_id: int, user_id: int, agreement: Agreement) -> Table:
        if (table := await self._store.read_or_outline(table_id)).held:
            must_be_as_asked(agreement_at(table), agreement)
            return await holds.end(self._store, table_id, user_id)
        async with self._store.changing(table_id, by=user_id) as change:
            seat = facts.player(change.table, user_id)
            must_be_as_asked(agreement_at(change.table), agreement)
            await votes.agree(change, seat, Vote.END)
        return change.table

    async def decline(self, table_id: int, user_id: int, vote: Vote) -> Table:
        async with self._store.changing(table_id, by=user_id) as change:
            votes.decline(change, facts.player(change.table, user_id), vote)
        return change.table

    async def withdraw(self, table_id: int, user_id: int, vote: Vote) -> Table:
        async with self._store.changing(table_id, by=user_id) as change:
            votes.withdraw(change, facts.player(change.table, user_id), vote)
        return change.table

    async def resume(self, table_id: int, user_id: int) -> Table:
        async with self._store.changing(table_id, by=user_id) as change:
            facts.player(change.table, user_id)
            if not change.table.paused_until:
                raise Refused(TableRefusal.NOT_PAUSED)
            if change.table.paused_for:
                raise Refused(TableRefusal.PAUSED_FOR_EVENT)
            votes.resume(change)
        return change.table

    async def close(
        self, table_id: int, server_id: int, ending: Ending, line_up: str | None = None
    ) -> None:
        """End a lobby or a game from outside, with no result."""

        def check(table: Table) -> None:
            facts.must_be_open_on(table, server_id)
            must_be_as_asked(facts.line_up(table), line_up)

        if (table := await self._store.read_or_outline(table_id)).held:
            check(table)
            await holds.end(self._store, table_id)
            return
        async with self._store.changing(table_id) as change:
            check(change.table)
            await finish(change, ending)


async def _another_waits(change: Change, user_id: int, click: Click | None) -> bool:
    """In a channel, only this server's tables count."""
    table, anywhere = change.table, not (click and click.ephemeral)
    waiting = await inbox.waiting_for(change.session, user_id)
    return any(e.id != table.id and (anywhere or e.server_id == table.server_id) for e in waiting)
