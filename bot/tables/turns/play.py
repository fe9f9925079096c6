"""What people can do at a running table."""

from bot.outbox.wanted import Click
from bot.refusals import Refused, must_be_as_asked
from bot.tables import facts
from bot.tables.lobby import seating
from bot.tables.refusals import TableRefusal
from bot.tables.repair import holds
from bot.tables.store import Store
from bot.tables.terms import Ending, Forfeit, Kind, Mover, Vote
from bot.tables.turns import votes
from bot.tables.turns.finishing import finish
from bot.tables.turns.moves import lose_seat, make_move
from bot.tables.turns.ranking import Agreement, Consequence, agreement_at, cost_of_leaving
from db.schema import Table


class Play:
    """Each method is one change to one table."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def move(
        self,
        table_id: int,
        user_id: int,
        number: int,
        move: str,
        click: Click | None = None,
        *,
        in_channel: bool = False,
        clears_hand: bool = False,
    ) -> Table:
        """With `clears_hand` the click's answer takes the place of the hand in their DMs."""
        async with self._store.changing(table_id) as change:
            seat = facts.mover(change.table, user_id, number)
            seat.in_channel, change.happened.click = in_channel, click
            await make_move(change, seat, move, Mover.PERSON)
            if clears_hand:
                await change.messages.forget(*change.messages.find(Kind.TURN, subject=seat.number))
        return change.table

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
        async with self._store.changing(table_id) as change:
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
        async with self._store.changing(table_id) as change:
            await votes.agree(change, facts.player(change.table, user_id), Vote.PAUSE)
        return change.table

    async def agree_to_end(self, table_id: int, user_id: int, agreement: Agreement) -> Table:
        if (table := await self._store.read_or_outline(table_id)).held:
            must_be_as_asked(agreement_at(table), agreement)
            return await holds.end(self._store, table_id, user_id)
        async with self._store.changing(table_id) as change:
            seat = facts.player(change.table, user_id)
            must_be_as_asked(agreement_at(change.table), agreement)
            await votes.agree(change, seat, Vote.END)
        return change.table

    async def decline(self, table_id: int, user_id: int, vote: Vote) -> Table:
        async with self._store.changing(table_id) as change:
            votes.decline(change, facts.player(change.table, user_id), vote)
        return change.table

    async def withdraw(self, table_id: int, user_id: int, vote: Vote) -> Table:
        async with self._store.changing(table_id) as change:
            votes.withdraw(change, facts.player(change.table, user_id), vote)
        return change.table

    async def resume(self, table_id: int, user_id: int) -> Table:
        async with self._store.changing(table_id) as change:
            facts.player(change.table, user_id)
            if not change.table.paused_until:
                raise Refused(TableRefusal.NOT_PAUSED)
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
