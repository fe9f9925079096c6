"""What each release stored still opens, and the controls that it posted are still answered."""

import json
from pathlib import Path

import pytest

from bot.locales import words
from tests.releases.upgrading import upgraded

pytestmark = pytest.mark.storage

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/controls.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def club(env, settings, release, tmp_path):
    club = await upgraded(env, settings, release / "topbanana.sqlite", tmp_path)
    yield club
    await club.close()


async def press(person, place, control, value=None):
    click = person.tap(place, control, [value] if value else None)
    await person.club.env.settle()
    return person.club.answer(click).text


async def test_its_database_opens_whole_and_its_games_go_on(club, release):
    ann, ben, cy, *_ = club.people
    assert "**Ben** · 🍌 3 · 2 games · 1 win" in (await ann.slash("leaderboard")).text
    assert "👑 **Ann** · 3 bananas" in (await ann.slash("seasons")).text
    assert "Table 1" in (await ben.slash("history")).text
    assert (await ann.slash("replay", table=1)).files

    controls = json.loads((release / "controls.json").read_text())
    for table, person in (("move:4:", ann), ("move:5:", cy)):
        control = next(id for id in controls if id.startswith(table))
        assert "Your move is made" in await press(person, await person.slash("help"), control)


async def test_each_of_its_controls_is_answered(club, release):
    controls = json.loads((release / "controls.json").read_text())
    one_of_each_form = {(id.split(":")[0], id.count(":")): id for id in controls}
    for control in one_of_each_form.values():
        answer = await press(club.mod, await club.mod.slash("help"), control, controls[control])
        assert answer != words()("refused-unknown-control"), control


@pytest.mark.sqlite
async def test_closing_the_bot_leaves_its_database_as_one_file(env, club, tmp_path):
    await env.bot.close()
    assert [file.name for file in tmp_path.glob("topbanana.db*")] == ["topbanana.db"]
