"""What each release stored still opens whole.

The people, tables and events are those of `record.py`.
"""

import shutil
import sqlite3
from contextlib import closing

import pytest

from db.engine import async_url
from db.upkeep.migrate import migrate
from tests.chat.nights import Night
from tests.club import Game
from tests.db.samples import sql
from tests.puzzles.solving import posts, solve
from tests.releases.recording import RELEASES
from tests.releases.upgrading import upgraded

pytestmark = pytest.mark.storage

after_the_first = pytest.mark.parametrize("release", RELEASES[1:], indirect=True)


@pytest.fixture
def stored(release):
    return release / "topbanana.sqlite"


@pytest.fixture
async def club(env, settings, stored, tmp_path):
    club = await upgraded(env, settings, stored, tmp_path)
    yield club
    await club.close()


async def press(person, control):
    """A control of today's, whose message the recording doesn't have."""
    click = person.tap(await person.slash("help"), control)
    await person.club.env.settle()
    return person.club.answer(click)


@pytest.mark.sqlite
async def test_migrating_it_loses_no_row(database_url, stored):
    url = async_url(database_url)
    shutil.copy(stored, url.database)
    with closing(sqlite3.connect(url.database)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        counts = [f"SELECT count(*) FROM {name}" for (name,) in tables if name != "sqlite_sequence"]
        before = {count: database.execute(count).fetchall() for count in counts}
    await migrate(url)
    assert {count: await sql(url, count) for count in counts} == before


async def test_its_database_opens_whole_and_its_games_go_on(club):
    ann, ben, cy, *_ = club.people
    assert "**Ben** · 🍌 3 · 2 games · 1 win" in (await ann.slash("leaderboard")).text
    assert "👑 **Ann** · 3 bananas" in (await ann.slash("seasons")).text
    assert "Table 1" in (await ben.slash("history")).text
    assert (await ann.slash("replay", table=1)).files

    for table, person in ((4, ann), (5, cy)):
        assert "Your move is made" in (await person.move(await press(person, f"hand:{table}"))).text


@pytest.mark.parametrize("release", RELEASES[:2], indirect=True)
async def test_its_game_with_a_computer_keeps_its_hints_and_does_not_count(club):
    ann, ben, *_ = club.people
    before = await club.sql("SELECT * FROM standings")
    game = Game(club, 4, club.channel, [ann, ben])
    assert "Hint" in (await press(ann, "hand:4")).buttons
    await club.env.bot.services.tables.play.give_up(4, ann.id)
    assert (await game.stored()).status == "playing"
    assert (await game.stored()).unranked == "computer"
    await club.env.bot.services.seasons.corrections.correct(club.guild.id)
    assert await club.sql("SELECT * FROM standings") == before


@pytest.mark.parametrize("release", RELEASES[2:], indirect=True)
async def test_its_talk_is_still_on_the_hand(club):
    assert "at least 6" in (await press(club.people[3], "hand:5")).text


@after_the_first
async def test_its_invitations_holidays_and_practice_games_still_hold(club):
    _, ben, _, di, ed = club.people
    assert "You are on holiday" in (await ben.slash("preferences")).text
    await press(di, "accept:6")
    await press(ben, "accept:7")
    assert await club.sql("SELECT id FROM invitations") == []
    assert await club.sql("SELECT status FROM tables WHERE id = 7") == [("playing",)]

    moves = "SELECT count(*) FROM moves WHERE table_id = 10"
    ((before,),) = await club.sql(moves)
    await ed.click(await press(ed, "hand:10"), "Undo")
    assert await club.sql(moves) == [(before - 2,)]


@after_the_first
async def test_its_events_go_on(club):
    ann, _, cy, di, ed = club.people
    (table,) = await Night(club, 1, club.mod, [cy, di]).tables()
    game = Game(club, table.id, club.channel, [cy, di])
    while person := await game.on_turn():
        await person.move(await press(person, f"hand:{game.id}"))
    assert "All games are played" in (await press(ann, "event:1")).text

    await press(ann, "here:2")
    await club.wait(minutes=15)
    (seated,) = await Night(club, 2, club.mod, [ann, ed]).seated()
    assert sorted(seated) == ["Ann", "Ed"]


@after_the_first
async def test_its_puzzle_tries_and_streaks_go_on(club):
    ann, ben, *_ = club.people
    assert "try 2 of 3" in (await ben.slash("puzzle")).text
    await club.restart(days=1)
    assert "Solved yesterday by **Ann**" in posts(club)[-1].text
    await solve(ann)
    assert "solved: 3 · streak: 3" in (await ann.slash("profile")).text


@pytest.mark.sqlite
async def test_closing_the_bot_leaves_its_database_as_one_file(env, club, tmp_path):
    await env.bot.close()
    files = {file.name for file in tmp_path.glob("topbanana.db*")}
    assert files - {"topbanana.db-erasures"} == {"topbanana.db"}
