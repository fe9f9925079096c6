"""Random games with leaves, misses, pauses and returns: leaving never helps."""

from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace

import pytest

from bot.tables import facts
from bot.tables.terms import Mover
from bot.tables.turns.moves import make_move
from bot.tables.turns.ranking import Consequence, cost_of_leaving
from db.queries import ledger
from tests.backstage import Backstage
from tests.games.builders import random_game

GAMES = 24


async def step(backstage, table, random, leaves):
    """One random thing that happens at a table."""
    play, playing = backstage.moves, facts.still_playing(table)
    away = [seat for seat in table.seats if facts.may_come_back(seat)]
    anyone, roll = random.choice(playing), random.random()
    if roll < 0.07 and len(table.moves) >= 2 * len(table.seats):
        leaves.append(before_leaving(table, anyone))
        return await backstage.give_up(table.id, anyone.member.user_id)
    if roll < 0.2 and away:
        return await play.come_back(table.id, away[0].member.user_id)
    if table.paused_until:
        return await play.resume(table.id, anyone.member.user_id)
    if roll > 0.97:
        for seat in sorted(playing, key=lambda seat: seat is not facts.on_turn(table)):
            table = await play.agree_to_pause(table.id, seat.member.user_id)
        return table
    seat = facts.on_turn(table)
    move = str(random.choice(facts.state_of(table).legal_moves()))
    if not seat.forfeit and roll > 0.35:
        return await backstage.move(table, move)

    async with backstage.services.tables.store.changing(table.id) as change:
        made_by = Mover.COMPUTER if seat.forfeit else Mover.DEADLINE
        await make_move(change, facts.on_turn(change.table), move, made_by)
    return await backstage.paid(change.table)


def before_leaving(table, seat):
    own = [move.seat for move in table.moves if move.made_by == "person"]
    return SimpleNamespace(
        seat=seat.number,
        counts=all(own.count(each.number) >= 3 for each in table.seats if not each.forfeit),
        others=[each.number for each in table.seats if each is not seat and each.forfeit != "left"],
        earned=facts.state_of(table).scores or [0] * len(table.seats),
        told=cost_of_leaving(table, seat),
    )


@pytest.mark.parametrize("name", ["top-banana", "top-oder-flop"])
async def test_leaving_a_game_that_counts_helps_nobody_and_robs_nobody(database, name):
    backstage = Backstage(database, lambda: datetime(2026, 1, 1, tzinfo=UTC))
    random, counted, in_full = Random(name), 0, 0
    for number in range(1, GAMES + 1):
        players, leaves = random.choice([2, 2, 3, 4]), []
        people = [SimpleNamespace(id=id, name=f"P{id}") for id in range(1, players + 1)]
        record = random_game(name, players, number, moves=0)
        table = await backstage.play(people, record, server_id=number, channel_id=number)
        while table.status == "playing":
            table = await step(backstage, table, random, leaves)
        async with database.reading() as session:
            paid = [each.bananas for each in await ledger.of_table(session, table.id)]
        for leave in leaves:
            if leave.told in (Consequence.LOSS, Consequence.LAST_PLACE, Consequence.TOO_SHORT):
                assert (table.unranked is None) == (leave.told != Consequence.TOO_SHORT)
            if not leave.counts:
                continue
            counted += 1
            assert table.unranked is None and paid[leave.seat] == 0
            for other in (table.seats[number] for number in leave.others):
                assert other.place < table.seats[leave.seat].place
                assert other.forfeit or paid[other.number] >= leave.earned[other.number]
        if (
            table.ending == "last-one-left"
            and not table.unranked
            and len(table.moves) >= 8 * players
        ):
            in_full += 1
            assert max(paid) >= (3 if players == 2 else 5)
    assert counted >= 5 and in_full >= 2
