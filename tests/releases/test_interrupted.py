"""A release is stopped with work undone, and the next one takes over. See `interrupt.py`."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from db.engine import async_url
from db.upkeep.migrate import migrate
from tests.club import Game
from tests.db.samples import sql
from tests.releases.upgrading import upgraded

pytestmark = pytest.mark.storage

OWED, BY_DM, BY_MENTION = 2, 3, 4  # tables


@pytest.fixture
def stored(release):
    return release / "interrupted.sqlite"


@pytest.fixture
def shown(release):
    return json.loads((release / "interrupted.json").read_text())


@pytest.fixture
async def club(env, settings, stored, shown, tmp_path):
    club = await upgraded(env, settings, stored, tmp_path, shown["messages"])
    await club.wait(minutes=5)
    yield club
    await club.close()


def posts(club):
    return [
        each.json
        for each in club.counted_requests()
        if each.method == "POST" and each.path.endswith("/messages")
    ]


async def test_what_was_owed_is_sent_once_with_its_nonce_and_nothing_else(club, shown):
    await club.restart(minutes=5)
    texts = [message.text for message in club.messages()]
    assert sum("Season 1 is over" in text for text in texts) == 1
    result, board = (text for text in texts if f"Table {OWED}" in text and text[0] == "#")
    assert "Round 1: the result" in result and "Round 2" in board
    mover = await Game(club, OWED, club.channel, club.people).on_turn()
    hands = [each for each in mover.dms if len(each.ids("move:")) == 5]
    calls = [each for each in club.messages() if each.pinged == [mover.id]]
    assert len(hands + calls) == 1  # 0.2.0 owes both, and the first to arrive withdraws the other
    others = [post for post in posts(club) if not post["content"]]  # no hand or call
    assert len(others) == 2  # the crowning and the next board
    assert len({post["nonce"] for post in posts(club)}) == len(posts(club)) <= 6
    assert set(shown["unanswered_nonces"]) < {post["nonce"] for post in posts(club)}


async def test_its_games_are_played_to_their_ends(club):
    ed = club.people[4]
    (call,) = (
        each
        for each in club.messages()
        if f"hand:{BY_MENTION}" in each.ids("hand:") and each.text[0] != "#"
    )
    await ed.move(await ed.click(call, "My hand"))
    assert call.now is None
    for table, dm in ((OWED, False), (BY_DM, True), (BY_MENTION, False)):
        game = Game(club, table, club.channel, club.people)
        await game.play(dm=dm)
        assert (await game.stored()).ending == "played-out"
    assert not any(each.ids("hand:") for each in club.messages())
    assert not any(each.ids("move:", "pick:") for person in club.people for each in person.dms)


@pytest.mark.sqlite
@pytest.mark.parametrize("release", ["0.1.0"], indirect=True)
async def test_a_damaged_table_stops_no_migration_and_no_id_is_used_again(database_url, stored):
    url = async_url(database_url)
    shutil.copy(stored, url.database)
    with closing(sqlite3.connect(url.database)) as database, database:
        database.execute("UPDATE seats SET news = '['")
        database.execute("UPDATE tables SET opened_at = 'x', board_posted_at = 'x'")
        database.execute("UPDATE sqlite_sequence SET seq = 99 WHERE name = 'tables'")
    await migrate(url)
    assert await sql(url, "SELECT seq FROM sqlite_sequence WHERE name = 'tables'") == [(99,)]
    assert "AUTOINCREMENT" in str(
        await sql(url, "SELECT sql FROM sqlite_master WHERE name = 'tables'")
    )
