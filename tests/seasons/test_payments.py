"""A ranked game ends in its last move's commit, and is paid afterwards: once, and in order."""

import asyncio
from dataclasses import replace

import pytest

from bot.tables import facts
from db.queries import ledger
from tests.backstage import game_with_places
from tests.chat.moderating import crownings

pytestmark = pytest.mark.storage


async def end_unpaid(club, winner, loser):
    """As when the bot is killed just after the last move's commit."""
    await club.env.bot.close()  # or on PostgreSQL it would hear of the debt
    record = game_with_places(1, 2)
    game = await club.set_up([winner, loser], replace(record, moves=record.moves[:-1]))
    mover = facts.on_turn(await club.backstage.finder.table(game.id)).member.user_id
    table = await club.backstage.moves.move(game.id, mover, len(record.moves) - 1, record.moves[-1])
    assert table.status == "over"
    return game


async def test_what_a_crash_left_owing_is_paid_once_and_in_order(club):
    ann, ben = club.people[:2]
    games = [await end_unpaid(club, *pair) for pair in ((ann, ben), (ben, ann), (ann, ben))]
    assert await club.backstage.database.query(ledger.size, club.guild.id) == 0

    elsewhere = club.backstage.services.tables.payments
    await asyncio.gather(elsewhere.pay(club.guild.id), elsewhere.pay(club.guild.id))
    await club.restart()
    paid = await club.sql("SELECT table_id FROM results ORDER BY id")
    assert paid == [(game.id,) for game in games for _ in range(2)]
    assert "**Ann** · 🍌 6 · 3 games" in (await ann.slash("leaderboard")).text
    assert all("+3 🍌" in game.board.text for game in games)
    assert sum("Game over" in each.text for each in ann.dms) == 3


async def test_a_game_belongs_to_the_season_in_which_it_ended(club):
    ann, ben = club.people[:2]
    await end_unpaid(club, ann, ben)
    await club.backstage.season_admin.end_season(club.guild.id, 1)
    await club.restart(hours=1)
    (crowning,) = crownings(club)
    assert "Ann" in crowning.text
    assert "Ann" not in (await ben.slash("leaderboard")).text


async def test_the_ending_stands_while_the_payment_waits(club, errors_logged):
    ann, ben = club.people[:2]
    await club.sql("ALTER TABLE standings RENAME TO out_of_reach")
    game = await club.finish([ann, ben], game_with_places(1, 2))
    errors_logged.clear()
    assert "**Ann** wins" in game.board.text and "🍌" not in game.board.text

    await club.sql("ALTER TABLE out_of_reach RENAME TO standings")
    await club.wait(minutes=1)
    assert "+3 🍌" in game.board.text and "+3 🍌" in ann.dms[-1].text
