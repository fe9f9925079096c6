"""Games against computers that belong to one person: in one private message, with **Undo**."""

from typing import NamedTuple

from bot.computer import Level
from bot.games import GAMES
from bot.outbox.wanted import Click
from bot.people.people import Actor
from bot.refusals import Refused
from bot.tables import facts
from bot.tables.creating import SetUp, TableFactory, Where
from bot.tables.lobby.seating import Player
from bot.tables.refusals import TableRefusal
from bot.tables.store import Store
from bot.tables.terms import PRACTICE, UNTIMED, Mover, Place, Source
from bot.tables.turns import hands
from db.queries import practice
from db.schema import Table

MOST_OPEN = 3  # for each person
PAST_GAMES_LISTED = 3
NO_SERVER = 0  # the lock of the tables that have none


class Match(NamedTuple):
    """What someone wants to practise."""

    game: str
    opponents: int
    level: Level
    no_talk: bool = False


def last_own_move(table: Table) -> int | None:
    """The number of the move that **Undo** would take back."""
    return max((move.number for move in table.moves if move.made_by == Mover.PERSON), default=None)


class Practice:
    """What `/practice` and **Undo** do. All moves are made as at any other table."""

    def __init__(self, store: Store, factory: TableFactory) -> None:
        self._store, self._factory = store, factory

    async def start(self, actor: Actor, match: Match, *, after: int | None = None) -> int:
        """The table's id. A first game can be won, and each after it is played a seat later."""
        seats = GAMES[match.game].seats
        if match.opponents + 1 not in seats:
            raise Refused(TableRefusal.OPPONENTS, least=seats[0] - 1, most=seats[-1] - 1)
        async with self._store.database.writing(NO_SERVER) as session:
            if after and (begun := await practice.open_games(session, actor.id, after=after)):
                return begun[0]
            if len(await practice.open_games(session, actor.id)) >= MOST_OPEN:
                raise Refused(TableRefusal.TOO_MUCH_PRACTICE, limit=MOST_OPEN)
            players = [Player(match.level)] * match.opponents
            played = await practice.count(session, actor.id, match.game)
            first_seat = int(GAMES[match.game].opener_loses and match.opponents == 1)
            players.insert((first_seat + played) % (match.opponents + 1), Player(actor))
            set_up = SetUp(match.game, Where(Place.PRIVATE), pace=UNTIMED, no_talk=match.no_talk)
            source = Source(PRACTICE, after)
            table = await self._factory.create(session, set_up, players, source, lobby=False)
        return table.id

    async def again(self, table_id: int, actor: Actor) -> int:
        """Start a game like that one, unless an earlier tap has."""
        old = await self._store.read(table_id)
        if not (old.source == PRACTICE and facts.seat_of(old, actor.id)):
            raise Refused(TableRefusal.NOT_SEATED)
        computers = facts.computers_at(old)
        match = Match(old.game, len(computers), Level(computers[0].level or ""), old.no_talk)
        return await self.start(actor, match, after=old.id)

    async def undo(self, table_id: int, user_id: int, number: int, click: Click) -> None:
        """Take back the player's last move, with the replies to it."""
        async with self._store.changing(table_id) as change:
            table = change.table
            hands.tap(change, facts.mover(table, user_id, number), click)
            kept = last_own_move(table)
            if not facts.has_undo(table) or kept is None:
                raise Refused(TableRefusal.NOTHING_TO_UNDO)
            rounds = len(facts.state_of(table, after=kept).rounds)
            await practice.take_back(change.session, table, moves=kept, rounds=rounds)
            table.turn_offset = number + 1 - kept  # every button so far is now an old one
            change.begin_turn()

    async def open_games(self, user_id: int) -> list[Table]:
        ids = await self._store.database.query(practice.open_games, user_id)
        return [table for table in await self._store.read_all(ids) if not table.held]

    async def past_games(self, user_id: int) -> list[Table]:
        """The last few, newest first."""
        ids = await self._store.database.query(practice.last_games, user_id, PAST_GAMES_LISTED)
        return [table for table in await self._store.read_all(ids) if facts.has_replay(table)]

    async def erase(self, user_id: int) -> None:
        """Nobody else played in these games, so nothing of them need stay."""
        more = True
        while more:  # a few at a time, so that moves get their turn
            async with self._store.database.writing(NO_SERVER) as session:
                more = await practice.delete_some(session, user_id)
