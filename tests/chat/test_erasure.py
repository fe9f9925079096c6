"""An erasure is always finished, and lifts no bar or limit."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from sqlalchemy import BigInteger

from bot.people.privacy import own_rows
from db.schema import Base
from tests.backstage import game_with_places
from tests.chat.erasing import dump, erase
from tests.chat.moderating import won
from tests.chat.nights import Night

pytestmark = pytest.mark.storage

# Discord's ids, and other large numbers, that are not a person's.
NOBODYS = ("server_id", "channel_id", "role_id", "discord_id", "seed")
REFUSE_THE_LAST_STEP = {
    "sqlite": [
        "CREATE TRIGGER jam BEFORE DELETE ON people BEGIN SELECT RAISE(ABORT, 'jammed'); END"
    ],
    "postgresql": [
        "CREATE FUNCTION jam() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''jammed''; END'",
        "CREATE TRIGGER jam BEFORE DELETE ON people FOR EACH ROW EXECUTE FUNCTION jam()",
    ],
}
MEND = {"sqlite": "DROP TRIGGER jam", "postgresql": "DROP FUNCTION jam CASCADE"}


def is_personal(table):
    for column in table.c:
        targets = {key.column.table.name for key in column.foreign_keys}
        if targets & {"people", "members"} or column.name == "person":
            return True
        is_large = isinstance(column.type, BigInteger) and not column.primary_key
        if is_large and not targets and not column.name.endswith(NOBODYS):
            return True
    return False


async def test_every_table_that_can_hold_a_persons_id_is_some_features(env):
    downloads = [own_rows, *(each.download for each in env.bot.services.people.privacy.features)]
    declared = {
        column.table.name
        for download in downloads
        for query in download(1).values()
        for column in query.selected_columns
    }
    personal = {name for name, table in Base.metadata.tables.items() if is_personal(table)}
    assert {"members", "seats", "messages", "traces"} <= personal
    assert personal - declared == set()


@pytest.mark.parametrize("restart", [False, True])
async def test_an_erasure_that_fails_half_way_is_finished(club, errors_logged, restart):
    ann, ben = club.people[:2]
    game, kind = await club.start([ann, ben]), club.env.bot.database.url.get_backend_name()
    for statement in REFUSE_THE_LAST_STEP[kind]:
        await club.sql(statement)
    assert "Your data is erased" not in (await erase(ann)).text
    errors_logged.clear()
    stored = await dump(club)
    assert "Ann" not in stored and str(ann.id) in stored

    await club.sql(MEND[kind])
    await (club.restart() if restart else club.wait(minutes=1))
    assert str(ann.id) not in await dump(club)
    assert (await game.stored()).ending == "last-one-left"
    await club.start([ann, ben])
    await club.wait(minutes=2)
    assert await club.sql("SELECT count(*) FROM members WHERE name = 'Ann'") == [(1,)]


@pytest.mark.slow
async def test_an_exclusion_outlasts_an_erasure_until_it_is_undone(club):
    (ann, ben, cy), mod = club.people[:3], club.person("Mod", moderator=True)
    for person in (ann, cy):
        await mod.slash("admin exclude", member=person)
        await erase(person)
    assert str(ann.id) not in await dump(club)
    file = (await ann.click(await ann.slash("privacy"), "Download my data")).files["my-data.json"]
    assert [trace["kind"] for trace in json.loads(file)["traces"]] == ["excluded"]

    await mod.slash("admin exclude", member=cy, undo=True)
    await won(club, ann, ben)
    await won(club, cy, ben)
    ranks = (await ben.slash("leaderboard")).text
    assert "Ann" not in ranks and "Cy" in ranks
    await mod.slash("admin exclude", member=ann, undo=True)
    assert "Ann" in (await ben.slash("leaderboard")).text
    assert await club.sql("SELECT * FROM traces") == []


@pytest.mark.slow
async def test_a_removal_from_an_event_outlasts_an_erasure_but_not_the_event(club):
    night = await Night.plan(club, 3, repeat="weekly")
    removed = night.people[0]
    asked = await night.host.click(await night.organise(), "eventremove:1:0", [str(removed.id)])
    await night.host.click(asked, asked.ids("eventremove:")[0])
    await erase(removed)
    assert str(removed.id) not in await dump(club)
    assert "removed you" in (await removed.click(night.poster, "Sign up")).text

    asked = await night.organise("Skip this date")
    await night.host.click(asked, asked.ids("eventskip:")[0])
    assert await club.sql("SELECT * FROM traces") == []
    assert "signed up" in (await removed.click(replace(night, id=2).poster, "Sign up")).text


async def test_a_removal_from_a_lobby_outlasts_an_erasure_but_not_the_lobby(club):
    ann, ben = club.people[:2]
    lobby = await club.lobby([ann, ben])
    await ann.choose(lobby.board, "Ben")
    await erase(ben)
    assert "The host removed you" in (await ben.click(lobby.board, "Join")).text
    await ann.click(lobby.board, "Cancel table")
    assert await club.sql("SELECT * FROM traces WHERE kind != 'notified'") == []


@pytest.mark.parametrize("start_time", [datetime(2026, 1, 1, 23, 55, tzinfo=UTC)])
@pytest.mark.slow
async def test_the_days_limit_outlasts_an_erasure_but_not_the_day(club):
    ann, ben, cy = club.people[:3]
    record = game_with_places(1, 2)
    for erased in (ann, ben, ann):  # each of these games counts as four
        game = await club.set_up([ann, ben], replace(record, moves=record.moves[:16]))
        assert (await game.stored()).unranked is None
        await erase(erased)

    async def why_unranked(*people):
        return (await (await club.start(list(people), pace="daily")).stored()).unranked

    assert await why_unranked(ann, ben) == "met-too-often"
    assert await why_unranked(ann, cy) is None
    await club.wait(minutes=5)
    assert await club.sql("SELECT * FROM traces WHERE kind = 'played-as'") == []
    assert await why_unranked(ann, ben) is None
