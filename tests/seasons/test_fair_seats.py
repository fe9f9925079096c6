"""Who opens, through the real lobbies, seating and ratings."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest
from sqlalchemy import select

from bot.people.people import Actor
from bot.tables import facts
from bot.tables.creating import SetUp, Where
from bot.tables.terms import Mover
from bot.tables.turns.moves import make_move
from db.schema import Rating
from tests.backstage import Backstage, game_with_places

BANANA = "top-banana"
ANN, BEN, CY, DI = (
    Actor(id, name, "en-US") for id, name in enumerate(("Ann", "Ben", "Cy", "Di"), 1)
)


class Hall:
    """One server, on which each game is in a channel of its own."""

    def __init__(self, database):
        self.now, self._channels = datetime(2030, 1, 1, tzinfo=UTC), count(1)
        self.services = Backstage(database, lambda: self.now).services
        self.services.tables.factory.random = Random(1)

    async def start(self, *people, server_id=1, computers=0, **set_up):
        lobbies, (host, *guests), channel_id = (
            self.services.tables.lobbies,
            people,
            next(self._channels),
        )
        place = Where.channel(server_id, channel_id)
        table = await lobbies.open(host, SetUp(BANANA, place, **set_up), None)
        for guest in guests:
            await lobbies.join(table.id, guest)
        for _ in range(computers):
            await lobbies.add_computer(table.id, host.id)
        await lobbies.start(table.id, host.id)
        return await self.services.tables.finder.table(table.id)

    async def play_out(self, table):
        """With perfect play the second of two seats wins, so that is the game that they play."""
        places = {2: (2, 1), 3: (1, 2, 3)}[len(table.seats)]
        async with self.services.tables.store.changing(table.id) as change:
            for move in game_with_places(*places, name=BANANA).moves:
                await make_move(change, facts.on_turn(change.table), move, Mover.PERSON)
        await self.services.tables.payments.pay(table.server_id)
        self.now += timedelta(hours=3)

    async def leave(self, table, person):
        await self.services.tables.play.give_up(table.id, person.id)
        await self.services.tables.payments.pay(table.server_id)

    async def ratings(self):
        async with self.services.tables.store.database.reading() as session:
            found = await session.scalars(select(Rating).order_by(Rating.member_id))
            return [each.points for each in found]


def opener(table):
    return next(each for each in (ANN, BEN, CY, DI) if seat(table, each) == 0)


def seat(table, person):
    return getattr(facts.seat_of(table, person.id), "number", None)


@pytest.fixture
def hall(database):
    return Hall(database)


async def test_two_perfect_players_alternate_and_stay_within_60_points(hall):
    openers = []
    for _ in range(20):
        table = await hall.start(ANN, BEN)
        openers.append(opener(table))
        await hall.play_out(table)
    assert openers == openers[:2] * 10 and set(openers) == {ANN, BEN}
    ann, ben = await hall.ratings()
    assert abs(ann - ben) == 56  # as the manual says


@pytest.mark.storage
async def test_leaving_whenever_one_must_open_gains_nothing(hall):
    """Whoever she meets, Ann gets no other game as second until she has opened one."""
    table = await hall.start(ANN, BEN)
    if opener(table) is BEN:  # the lots may give her the first game, as they may anyone
        await hall.play_out(table)
        table = await hall.start(ANN, BEN)
    before = await hall.ratings()
    for rival in (BEN, CY, DI) * 4:
        assert opener(table) is ANN
        await hall.leave(table, ANN)
        table = await hall.start(rival, ANN)
    assert await hall.ratings() == before
    assert opener(table) is ANN
    await hall.play_out(table)
    assert opener(await hall.start(ANN, DI)) is DI


async def test_games_that_move_no_ratings_work_off_no_opening(hall):
    table = await hall.start(ANN, BEN)
    owing = BEN if opener(table) is ANN else ANN
    await hall.play_out(table)
    named = {"first": (owing.id, owing.name)}
    for _ in range(2):
        table = await hall.start(ANN, BEN, **named)
        assert opener(table) is owing
    await hall.start(owing, computers=1, **named)
    await hall.start(ANN, BEN, server_id=2)
    assert opener(await hall.start(ANN, BEN)) is owing


async def test_a_seat_left_at_a_friends_table_is_kept_only_within_ones_share(hall):
    """Ann books the second seat again and again, by leaving it at a table with Cy."""
    await hall.start(ANN, CY)
    if opener(await hall.start(ANN, CY)) is CY:
        await hall.start(ANN, CY)
    seats = []
    for _ in range(8):
        await hall.leave(await hall.start(ANN, CY), ANN)
        seats.append(seat(await hall.start(ANN, BEN), ANN))
    assert seats.count(1) - seats.count(0) <= 4 and 0 in seats


async def test_the_opening_goes_to_whoever_has_had_least_for_their_share(hall):
    tables = [await hall.start(ANN, BEN, CY) for _ in range(6)]
    assert Counter(map(opener, tables)) == {ANN: 2, BEN: 2, CY: 2}
    for number in range(3):
        assert {seat(table, ANN) for table in tables[number:][:3]} == {0, 1, 2}
    last = await hall.start(ANN, BEN, CY)
    # The newcomer has never opened, but unlike the other two is owed nothing.
    passed_over = next(each for each in (ANN, BEN, CY) if seat(last, each) == 1)
    table = await hall.start(DI, opener(last), passed_over)
    assert [seat(table, each) for each in (passed_over, DI, opener(last))] == [0, 1, 2]


async def test_a_person_and_a_computer_alternate(hall):
    seats = [seat(await hall.start(ANN, computers=1), ANN) for _ in range(6)]
    assert seats in ([0, 1] * 3, [1, 0] * 3)


async def test_a_rematch_does_not_rotate_away_from_a_seat_that_was_left(hall):
    table, lobbies = await hall.start(ANN, BEN), hall.services.tables.lobbies
    quitter = opener(table)
    await hall.leave(table, quitter)
    for person in (ANN, BEN):
        rematch, _ = await lobbies.rematch(table.id, person)
    assert opener(await hall.services.tables.finder.table(rematch.id)) is quitter
