"""What people can do at a running table."""

from bot.refusals import Refused, Why
from bot.tables import facts, seating
from bot.tables.finishing import finish, finish_if_over
from bot.tables.moves import forfeit, make_move
from bot.tables.store import Store
from bot.tables.terms import Ending, Forfeit, Kind, Mover, News, Vote
from bot.tables.votes import count_votes, resume
from db.schema import Table
from db.tables import Status


class Play:
    """Each method is one change to one table."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def move(
        self, table_id: int, user_id: int, number: int, move: str, *, clears_hand: bool = False
    ) -> Table:
        """With `clears_hand`, the caller deletes the hand that was sent, so the outbox need not."""
        async with self._store.changing(table_id) as change:
            seat = facts.mover(change.table, user_id, number)
            if clears_hand:
                for hand in change.messages.find(Kind.TURN, subject=seat.number):
                    await change.messages.forget(hand)
            await make_move(change, seat, move, Mover.PERSON)
        return change.table

    async def give_up(self, table_id: int, user_id: int) -> None:
        async with self._store.changing(table_id) as change:
            seat = facts.player(change.table, user_id)
            if seat is facts.on_turn(change.table):
                change.begin_turn()
            forfeit(change, seat, Forfeit.LEFT)
            await finish_if_over(change)
            await count_votes(change)

    async def come_back(self, table_id: int, user_id: int) -> Table:
        async with self._store.changing(table_id) as change:
            seat = facts.seated(change.table, user_id)
            if not facts.may_come_back(seat):
                raise Refused(Why.NO_WAY_BACK if seat.forfeit else Why.STILL_PLAYING)
            await seating.must_be_free(change.session, change.table, user_id)
            seat.forfeit, seat.misses, seat.came_back = None, 0, True
            if seat is facts.on_turn(change.table):
                change.begin_turn()
            change.show()
        return change.table

    async def vote(self, table_id: int, user_id: int, vote: Vote) -> Table:
        async with self._store.changing(table_id) as change:
            seat = facts.player(change.table, user_id)
            if vote == Vote.PAUSE and change.table.paused_until:
                raise Refused(Why.PAUSED)
            is_first = not facts.voting(change.table, vote)
            seat.votes = {**seat.votes, vote: len(change.table.moves)}
            change.show()
            await count_votes(change)
            if change.table.status == Status.PLAYING and (is_first or change.table.paused_until):
                others = [each for each in facts.still_playing(change.table) if each is not seat]
                change.tell(others, News.VOTE)
        return change.table

    async def resume(self, table_id: int, user_id: int) -> None:
        async with self._store.changing(table_id) as change:
            facts.seated(change.table, user_id)
            if not change.table.paused_until:
                raise Refused(Why.NOT_PAUSED)
            resume(change)

    async def close(self, table_id: int, server_id: int, ending: Ending) -> None:
        """End a lobby or a game from outside, with no result."""
        async with self._store.changing(table_id) as change:
            if change.table.server_id != server_id:
                raise Refused(Why.NO_SUCH_TABLE)
            if change.table.status == Status.OVER:
                raise Refused(Why.OVER)
            await finish(change, ending)
