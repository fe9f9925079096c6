"""Holidays stop a person's daily clocks."""

import json
from datetime import timedelta

import pytest

from bot.chat.ui.text import moment
from tests.chat.slow import daily_games, on_another_server


async def go_away(person, length):
    return await person.choose(await person.slash("preferences", dm=True), length)


async def made_by(*games):
    return [[move.made_by for move in (await game.stored()).moves] for game in games]


@pytest.mark.slow
async def test_clocks_stand_on_every_server_and_the_others_see_until_when(club):
    ann, ben = club.people[:2]
    running, coming = await daily_games(club, [ann, ben], on_another_server(club, ben, ann))
    await club.wait(hours=22)
    dms, until = [each.id for each in ann.dms], club.env.now() + timedelta(days=3)
    await go_away(ann, "3 days")
    away = f"**Ann** is on holiday until {moment(until, 'f')}"
    assert away in running.board.text and away in coming.board.text
    assert [each.id for each in ann.dms] == dms
    assert moment(until + timedelta(hours=2)) in ann.hand.text
    assert away in (await ben.move(ben.hand)).text
    assert moment(until + timedelta(days=1)) in ann.hand.text
    assert (await ben.slash("tables", dm=True)).text.count(away) == 2

    dms = [each.id for each in ann.dms]
    await club.restart(days=1)
    await club.wait(days=2, seconds=-1)
    assert [each.id for each in ann.dms] == dms
    await club.wait(hours=2)
    assert "2 games are waiting" in ann.dms[-1].text
    assert await made_by(running, coming) == [[], ["person"]]
    await club.wait(seconds=1)
    assert await made_by(running, coming) == [["deadline"], ["person"]]
    assert "holiday" not in running.board.text
    await club.wait(hours=22)
    assert await made_by(coming) == [["person", "deadline"]]


@pytest.mark.slow
async def test_other_clocks_run_on(club):
    ann, ben = club.people[:2]
    (his,) = await daily_games(club, [ben, ann])
    await go_away(ann, "2 days")
    fast = await club.start(2, first=ann)
    await club.wait(minutes=3)
    assert await made_by(fast) == [["deadline"]] and "holiday" not in fast.board.text
    await club.wait(hours=24)
    assert await made_by(his) == [["deadline"]]


@pytest.mark.slow
async def test_ending_early_restarts_the_clock_and_keeps_the_days_not_begun(club):
    ann, ben = club.people[:2]
    (game,) = await daily_games(club, [ann, ben])
    await club.wait(hours=4)
    await go_away(ann, "10 days")
    await club.wait(days=2, hours=1)
    preferences = await ann.slash("preferences")
    for _ in range(2):
        assert "left this year: 11" in (await ann.click(preferences, "End my holiday")).text
    assert "holiday" not in game.board.text
    await club.wait(hours=20, seconds=-1)
    assert await made_by(game) == [[]]
    await club.wait(seconds=1)
    assert await made_by(game) == [["deadline"]]


@pytest.mark.storage
@pytest.mark.slow
async def test_fourteen_days_a_year_even_with_two_taps_at_once(club):
    ann, ben = club.people[:2]
    games = await daily_games(club, [ann, ben], on_another_server(club, ann, ben))
    menu = await ann.slash("preferences", dm=True)
    taps = [ann.tap(menu, "holiday", ["9"]) for _ in range(2)]
    await club.env.settle()
    assert sum("on holiday already" in club.answer(tap).text for tap in taps) == 1
    for game in games:
        assert (await game.stored()).deadline == club.env.now() + timedelta(days=10)
    await club.restart(days=9)
    assert "you have 5 of 14 left" in (await ann.choose(menu, "6 days")).text
    await go_away(ann, "5 days")
    await club.restart(days=5)
    assert "1 day" not in (await ann.slash("preferences")).options
    download = await ann.click(await ann.slash("privacy"), "Download my data")
    assert json.loads(download.files["my-data.json"])["person"][0]["holiday_days"] == 14
    await club.restart(days=365)
    assert "on holiday until" in (await go_away(ann, "14 days")).text
