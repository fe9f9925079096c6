"""The real move path and database without Discord, for setting many games up quickly."""

from functools import cache
from itertools import count
from random import Random

from bot.app import create_services
from bot.games.top_oder_flop.cards import DECK, read_deck
from bot.people.people import Actor
from bot.settings import Settings
from bot.tables import facts
from bot.tables.creating import SetUp, Where
from bot.tables.lobby.seating import Player
from bot.tables.terms import PLAY, Mover, Pace, Place, Source
from bot.tables.turns import reveal
from bot.tables.turns.moves import make_move
from db.due import Shards
from db.queries import outbox
from db.schema import TABLE_OWNER
from tests.games.builders import random_game


class Stacked(Random):
    """Seats people in the order in which they joined, and deals this deck."""

    def __init__(self, deck=()):
        super().__init__(0)
        self.deck = deck

    def sample(self, population, k):
        if population is not DECK:
            return list(population)
        return list(read_deck(self.deck)) if self.deck else super().sample(population, k)


@cache
def game_with_places(*places, name="top-oder-flop", **options):
    """The first random game that ends with these places, by seat."""
    games = (random_game(name, len(places), seed, **options) for seed in count())
    return next(record for record in games if record.replay().places == places)


async def unsent(database, table_id):
    """A table's messages that Discord is behind with."""
    async with database.reading() as session:
        messages = await outbox.of_owner(session, TABLE_OWNER, table_id)
    return [message for message in messages if message.send_at]


class Backstage:
    """Give it a `Database` of its own: a running bot's would tell that bot of each change."""

    def __init__(self, database, clock):
        self.database = database
        self.services = create_services(database, clock, Settings.model_construct(database_url=""))
        self.services.tables.factory.random = Stacked()
        self.moves, self.finder = self.services.tables.play, self.services.tables.finder
        self.season_admin, self.leaderboards = (
            self.services.seasons.admin,
            self.services.seasons.leaderboards,
        )

    async def open(
        self,
        people,
        record,
        *,
        server_id=1,
        channel_id=1,
        pace=Pace.NORMAL,
        lobby=True,
        board_channel_id=None,
    ):
        """`people` have an id and a name. A `Player` is seated as it is."""
        players = [
            each if isinstance(each, Player) else Player(Actor(each.id, each.name, "en-US"))
            for each in people
        ]
        where = Where(Place.CHANNEL, server_id, channel_id, board_channel_id or channel_id)
        set_up = SetUp(record.name, where, record.options, pace, deck=record.deck)
        async with self.database.writing(server_id or 0) as session:
            return await self.services.tables.factory.create(
                session, set_up, players, Source(PLAY), lobby=lobby
            )

    async def play(self, people, record, **where):
        table = await self.open(people, record, **where, lobby=False)
        return await self.play_on(table, record.moves)

    async def play_on(self, table, moves):
        """All but the last share one transaction, which is many times quicker."""
        if len(moves) > 1:
            async with self.services.tables.store.changing(table.id) as change:
                table = change.table
                for move in moves[:-1]:
                    await make_move(change, facts.on_turn(table), move, Mover.PERSON)
        return await self.move(table, moves[-1]) if moves else table

    async def move(self, table, move):
        user_id = facts.on_turn(table).member.user_id
        table = await self.moves.move(table.id, user_id, facts.turn_number(table), move)
        return await self.paid(table)

    async def give_up(self, table_id, user_id):
        return await self.paid(await self.moves.give_up(table_id, user_id))

    async def paid(self, table):
        """Does the timer's work, if this game has just ended."""
        if table.ending is None:
            return table
        if not table.unranked:
            await self.services.tables.payments.pay(table.server_id)
        if facts.is_revealing(table):
            await reveal.end_all(self.services.tables.store, Shards(1, frozenset({0})))
        return await self.finder.table(table.id)
