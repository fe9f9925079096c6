"""Games against computers that belong to one person, and to no server.

Such a table sends no message: its player sees it only in answer to a command or a click. So the
process that takes the click also has the computers reply, whichever shard it serves.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.computer import Level
from bot.computer.pool import Thinkers
from bot.games import GAMES
from bot.jobs.locks import Locks
from bot.people.people import Actor
from bot.refusals import Refused, Why
from bot.tables import facts
from bot.tables.creating import Place, SetUp, TableFactory
from bot.tables.moves import make_move
from bot.tables.seating import Player
from bot.tables.store import Store
from bot.tables.terms import PRACTICE, UNTIMED, Mover, Source
from db import practice
from db.schema import Table

MOST_OPEN = 3  # for each person
PAST_GAMES_LISTED = 3
NO_SERVER = 0  # the lock of the tables that have none


class Match(NamedTuple):
    """What someone wants to practise."""

    game: str
    opponents: int
    level: Level


def last_own_move(table: Table) -> int | None:
    """The number of the move that **Undo** would take back."""
    return max((move.number for move in table.moves if move.made_by == Mover.PERSON), default=None)


class Practice:
    """What `/practice` and **Undo** do. The player's moves go through `Play`, like any other."""

    def __init__(self, store: Store, factory: TableFactory, thinkers: Thinkers) -> None:
        self._store, self._factory, self._thinkers = store, factory, thinkers
        # By person, so that no tapping, in however many games, starts a second search.
        self._thinking = Locks()

    async def start(self, actor: Actor, match: Match, *, after: int | None = None) -> int:
        """The table's id. The player opens their first game, and sits a seat later each time."""
        seats = GAMES[match.game].seats
        if match.opponents + 1 not in seats:
            raise Refused(Why.OPPONENTS, least=seats[0] - 1, most=seats[-1] - 1)
        async with self._store.database.writing(NO_SERVER) as session:
            if after and (begun := await practice.open_games(session, actor.id, after=after)):
                return begun[0]
            if len(await practice.open_games(session, actor.id)) >= MOST_OPEN:
                raise Refused(Why.TOO_MUCH_PRACTICE, limit=MOST_OPEN)
            players = [Player(match.level)] * match.opponents
            played = await practice.count(session, actor.id, match.game)
            players.insert(played % (match.opponents + 1), Player(actor))
            set_up, source = SetUp(match.game, Place(), pace=UNTIMED), Source(PRACTICE, after)
            table = await self._factory.create(session, set_up, players, source, lobby=False)
        return table.id

    async def again(self, table_id: int, actor: Actor) -> int:
        """Start a game like that one, unless an earlier tap has."""
        old = await self._store.read(table_id)
        if not (facts.is_practice(old) and facts.seat_of(old, actor.id)):
            raise Refused(Why.NOT_SEATED)
        computers = facts.computers_at(old)
        match = Match(old.game, len(computers), Level(computers[0].level or ""))
        return await self.start(actor, match, after=old.id)

    async def let_computers_move(self, table_id: int, user_id: int) -> Table:
        """Until it is the player's turn, or the game is over."""
        async with self._thinking[user_id]:
            table = await self._store.read(table_id)
            while (seat := facts.on_turn(table)) and seat.level:
                view, seed = facts.seat_view(table, seat), table.seed + len(table.moves)
                move = await self._thinkers.choose(table.game, view, Level(seat.level), seed)
                async with self._store.changing(table_id) as change:
                    now_on_turn = facts.on_turn(change.table)
                    if now_on_turn and facts.turn_number(change.table) == facts.turn_number(table):
                        await make_move(change, now_on_turn, move, Mover.COMPUTER)
                table = change.table
        return table

    async def undo(self, table_id: int, user_id: int, number: int) -> Table:
        """Take back the player's last move, with the replies to it."""
        async with self._store.changing(table_id) as change:
            table = change.table
            facts.mover(table, user_id, number)
            kept = last_own_move(table)
            if not facts.is_practice(table) or kept is None:
                raise Refused(Why.NOTHING_TO_UNDO)
            rounds = len(facts.state_of(table, after=kept).rounds)
            await practice.take_back(change.session, table, moves=kept, rounds=rounds)
            table.turn_offset = number + 1 - kept  # every button so far is now an old one
            change.begin_turn()
        return table

    async def open_games(self, user_id: int) -> list[Table]:
        async with self._store.database.autocommit() as session:
            ids = await practice.open_games(session, user_id)
        return await self._whole(ids)

    async def past_games(self, user_id: int) -> list[Table]:
        """The last few, newest first."""
        async with self._store.database.autocommit() as session:
            ids = await practice.last_games(session, user_id, PAST_GAMES_LISTED)
        return [table for table in await self._whole(ids) if facts.has_game(table)]

    async def erase(self, user_id: int) -> None:
        """Nobody else played in these games, so nothing of them need stay."""
        more = True
        while more:  # a few at a time, so that moves get their turn
            async with self._store.database.writing(NO_SERVER) as session:
                more = await practice.delete_some(session, user_id)

    async def _whole(self, ids: Sequence[int]) -> list[Table]:
        found = []
        for table_id in ids:
            with suppress(Refused):  # it is on hold by now
                found.append(await self._store.read(table_id))
        return found
