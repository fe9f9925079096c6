"""One table's rows are damaged."""

import asyncio

import pytest
from sqlalchemy import text

from tests.faults.host import told

DAMAGE = {
    "a move": "UPDATE moves SET notation = 'x' WHERE table_id = :id AND number = 1",
    "a missing move": "DELETE FROM moves WHERE table_id = :id AND number = 0",
    "the options": "UPDATE tables SET options = '{' WHERE id = :id",
    "the deck": "UPDATE tables SET deck = substr(deck, 1, 50) || '\"]' WHERE id = :id",
    "a byte": "UPDATE tables SET deck = CAST(x'ff' AS TEXT) || deck WHERE id = :id",
    "broken JSON": "UPDATE seats SET gains = '[' WHERE table_id = :id",
    "the wrong JSON": "UPDATE seats SET votes = '[]' WHERE table_id = :id",
    "the pace": "UPDATE tables SET pace = 'slow' WHERE id = :id",
    "a move's seat": "UPDATE moves SET seat = 7 WHERE table_id = :id AND number = 0",
    "a seat's word": "UPDATE seats SET votes = '{\"sing\": 1}' WHERE table_id = :id",
}
# Putting the table on hold overwrites these.
PASSING_DAMAGE = {
    "a message's time": "UPDATE messages SET posted_at = 'soon' WHERE owner_id = :id",
    "a time": "UPDATE tables SET deadline = 'soon' WHERE id = :id",
    "a time that is never due": "UPDATE tables SET due_at = 'soon' WHERE id = :id",
    "the next time due": (
        "UPDATE tables SET due_at = datetime(due_at, '-20 seconds') || 'x' WHERE id = :id"
    ),
}


@pytest.mark.sqlite
@pytest.mark.parametrize("what", DAMAGE | PASSING_DAMAGE)
async def test_a_damaged_table_is_held_and_the_others_go_on(club, errors_logged, what):
    damaged = await club.start(club.people[:2], "top-oder-flop", pace="fast")
    await damaged.play(2)
    other = await club.start(club.people[2:4], pace="normal")
    await club.sql((DAMAGE | PASSING_DAMAGE)[what], id=damaged.id)
    await club.wait(minutes=3)

    logged = errors_logged.pop().getMessage()
    assert logged.startswith(f"Table {damaged.id} is damaged")
    await other.play(1)
    assert [move.made_by for move in (await other.stored()).moves] == ["deadline", "person"]
    if what in PASSING_DAMAGE:
        await club.wait(minutes=10)
        assert len((await damaged.stored()).moves) > 2
        return
    for person in damaged.people:
        assert "on hold" in person.dms[-1].text
        await person.slash("end")
    for person in damaged.people:
        assert "saved data is damaged" in person.dms[-1].text
        assert not any(dm.ids("pick:") for dm in person.dms)
    assert sum("saved data is damaged" in each.text for each in club.messages()) == 1
    assert await club.sql("SELECT count(*) FROM results") == [(0,)]


@pytest.mark.storage
async def test_whoever_finds_the_damage_is_told_and_free_to_play_again(club, errors_logged):
    game = await club.start(2)
    person = await game.on_turn()
    await club.sql(DAMAGE["the options"], id=game.id)
    assert "on hold" in (await person.move(person.hand)).text
    errors_logged.pop()
    await (await club.start(2)).play(1)


async def test_damage_found_twice_at_once_is_still_told(host, table, errors_logged):
    async with host.bot.database.writing() as session:
        await session.execute(text(DAMAGE["the options"]), {"id": table.id})
    async with host.standin.gateway.outage():  # so that no delivery comes between the two
        await table.until(lambda: not host.bot.timer.shards.ids)
        await asyncio.gather(host.stored(table), host.stored(table), return_exceptions=True)
    errors_logged.clear()
    for person in table.people:
        await told(table, person, "on hold")
