"""After any history, what was kept up as games ended equals what the ledger gives."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count, product
from random import Random
from types import SimpleNamespace

import pytest
from sqlalchemy import text

from bot.refusals import Refused
from tests.backstage import Backstage
from tests.games.builders import random_game
from tests.sweeps import sized

pytestmark = pytest.mark.storage

SERVERS = (1, 2)


class History:
    def __init__(self, database, random):
        self.database, self.random = database, random
        self.now = datetime(2026, 1, 1, tzinfo=UTC)
        self.backstage = Backstage(database, lambda: self.now)
        self.people = [SimpleNamespace(id=number, name=f"P{number}") for number in range(1, 6)]
        self.tables, self.channels = [], count(1)

    async def game(self):
        people = self.random.sample(self.people, self.random.choice([2, 2, 3]))
        name, options = self.random.choice(
            [("top-banana", {"rounds": 1}), ("top-banana", {}), ("top-oder-flop", {})]
        )
        record = random_game(name, len(people), self.random.randrange(99), **options)
        # Whole games are slow, so most are given up; a few too early to count.
        moves = self.random.choice([2, 3, 5, 5, 5, 12]) * len(people)
        where = {"server_id": self.random.choice(SERVERS), "channel_id": next(self.channels)}
        table = await self.backstage.play(
            people, replace(record, moves=record.moves[:moves]), **where
        )
        if moves < len(record.moves):
            for person in people[1:]:
                await self.backstage.give_up(table.id, person.id)
        self.tables.append(table)

    async def void(self):
        table = self.random.choice(self.tables)
        await self.backstage.season_admin.void(table.server_id, table.id)

    async def erase(self):
        await self.backstage.services.people.privacy.erase(self.random.choice(self.people).id)

    async def roll_over(self):
        self.now += timedelta(days=self.random.choice([50, 200]))
        await self.backstage.season_admin.roll_over(self.random.choice(SERVERS))

    async def rows(self, query):
        async with self.database.reading() as session:
            return sorted(tuple(row) for row in await session.execute(text(query)))

    async def derived(self):
        tables = ("standings", "ratings", "rating_steps")
        return [await self.rows(f"SELECT * FROM {table}") for table in tables]

    async def sums_of_the_ledger(self):
        """Worked out here, with none of the bot's queries."""
        bananas, games, wins = Counter(), Counter(), Counter()
        for server, number, game, member, won, place in await self.rows(
            "SELECT r.server_id, s.number, r.game, member_id, bananas, r.place FROM results r"
            " JOIN seasons s ON s.id = season_id JOIN tables t ON t.id = table_id"
            " WHERE voided_at IS NULL"
        ):
            for key in product([server], (number, 0), (game, ""), [member]):
                bananas[key] += won
                games[key] += 1
                wins[key] += place == 1
        return sorted((*key, bananas[key], games[key], wins[key]) for key in games)


@pytest.mark.parametrize("seed", range(sized(2, 4)))
@pytest.mark.sweep
async def test_standings_and_ratings_equal_those_rebuilt_from_the_ledger(database, seed):
    history = History(database, Random(seed))
    events = [history.game] * 15 + [history.void] * 5 + [history.erase, history.roll_over] * 2
    history.random.shuffle(events)
    ledger = []
    for event in [history.game, *events]:
        with suppress(Refused):  # a game that never counted, or is void already
            await event()
        assert (await history.derived())[0] == await history.sums_of_the_ledger()
        written, ledger = ledger, await history.rows("SELECT * FROM results")
        assert ledger[: len(written)] == written
    kept_up = await history.derived()
    assert all(kept_up)
    for server in SERVERS:
        await history.backstage.season_admin.rebuild(server)
    assert await history.derived() == kept_up
