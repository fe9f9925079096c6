"""The real move path and database without Discord, for setting many games up quickly."""

from functools import cache
from itertools import count
from random import Random

from bot.games.top_oder_flop.cards import DECK, read_deck
from bot.seasons.admin import SeasonAdmin
from bot.seasons.leaderboards import Leaderboards
from bot.tables import facts
from bot.tables.guests import Guests
from bot.tables.lobbies import Lobbies
from bot.tables.play import Play
from bot.tables.store import Store
from bot.tables.terms import Actor, Pace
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


class Backstage:
    def __init__(self, database, clock):
        self.store = Store(database, clock, changed=lambda table: None, is_ours=lambda server: True)
        self.lobbies = Lobbies(self.store, Stacked(), tables_per_server=500)
        self.moves = Play(self.store)
        self.guests = Guests(self.store, self.lobbies, self.moves)
        self.season_admin, self.leaderboards = (
            SeasonAdmin(database, clock, changed=lambda: None),
            Leaderboards(database),
        )

    async def open(self, people, record, *, server_id=1, channel_id=1, pace=Pace.NORMAL):
        """`people` have an id and a name."""
        host, *guests = (Actor(person.id, person.name, "en-US") for person in people)
        table = await self.lobbies.open(
            host,
            server_id=server_id,
            server_locale=None,
            channel_id=channel_id,
            game=record.name,
            options=record.options,
            pace=pace,
        )
        for guest in guests:
            table = await self.lobbies.join(table.id, guest)
        return table

    async def play(self, people, record, **where):
        table = await self.open(people, record, **where)
        self.lobbies.random = Stacked(record.deck)
        await self.lobbies.start(table.id, people[0].id)
        table = await self.store.read(table.id)
        for move in record.moves:
            table = await self.move(table, move)
        return table

    async def move(self, table, move):
        user_id = facts.on_turn(table).member.user_id
        return await self.moves.move(table.id, user_id, len(table.moves), move)
