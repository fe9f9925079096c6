"""Game nights and cups, from the command to the podium."""

import json
from datetime import UTC, datetime
from itertools import combinations

import pytest

from bot.tables import facts as table_facts
from tests.chat.nights import Night


def meetings(tables):
    return [pair for table in tables for pair in combinations(sorted(table), 2)]


@pytest.mark.slow
async def test_a_night_of_fourteen_with_a_no_show_a_latecomer_and_a_restart(club):
    night = await Night.plan(club, 15, name="Friday *fun*")
    *on_time, no_show = night.people
    assert r"Friday \*fun\*" in night.poster.text and "Coming (15)" in night.poster.text

    await club.wait(minutes=45)
    assert all("Are you here?" in each.dms[-1].notification for each in night.people)
    by_dm, *others = on_time
    assert "You are in" in (await by_dm.click(by_dm.dms[-1], "I'm here")).text
    await night.press(others, "I'm here")
    assert "Not here yet (1): P14" in night.poster.text
    await club.wait(minutes=15)
    first = await night.seated()
    assert sorted(map(len, first)) == [3, 3, 4, 4] and no_show.name not in str(first)
    assert all(table.board_channel_id != club.channel.id for table in await night.tables())
    assert "I'm here" in no_show.dms[-1].buttons
    assert "Table" in (await by_dm.click(night.poster, "My table")).text

    await night.play()
    assert "Game 2 of 3 starts" in night.poster.text and night.poster.alt_texts
    *_, card, poster = club.messages()
    assert poster.id == night.poster.id
    assert "goes on" in (await by_dm.click(card, "Rematch")).text
    await club.restart()
    await club.wait(minutes=1)
    second = await night.seated()
    assert len(set(meetings(first + second))) == len(meetings(first + second)) == 36

    night.people.append(late := club.person("Late"))
    assert "next game" in (await late.click(earlier := night.poster, "Sign up")).text
    await night.play()
    await club.wait(minutes=1)
    third = await night.seated()
    assert sorted(map(len, third)) == [3, 4, 4, 4] and "Late" in str(third)
    assert "last game has begun" in (await no_show.click(earlier, "Sign up")).text
    await night.play()

    event, sittings = await night.stored()
    winner = next(each for each in night.people if each.id in winners(event))
    assert f"{winner.name}" in night.poster.text.split("👑")[1].split("\n")[0]
    assert "Your place: 1 of 15" in winner.dms[-1].text
    assert "Friday" in (await winner.slash("profile")).text
    assert winner.name in (await late.slash("seasons")).text
    assert "👈" in (await late.click(night.poster, "Standings")).text
    assert await club.sql("SELECT count(*) FROM results WHERE season_id IS NOT NULL") == [(43,)]
    assert len(sittings) == 12 and len(club.messages()) <= 20


def winners(event):
    return [entry.member.user_id for entry in event.entries if entry.won]


@pytest.mark.sqlite
@pytest.mark.slow
async def test_a_daily_cup_has_no_check_in_and_everyone_sits_out_in_turn(club):
    night = await Night.plan(club, 3, pace="daily", size=2)
    await club.wait(minutes=50)
    assert all(each.dms == [] for each in night.people)
    await club.wait(minutes=10)
    idle = []
    for _ in range(3):
        ((*seated,),) = await night.seated()
        (resting,) = (each for each in night.people if each.name not in seated)
        assert any("You sit this game out" in dm.text for dm in resting.dms)
        idle.append(resting.name)
        await club.wait(hours=5)
        await night.play()
        await club.wait(minutes=1)
    assert sorted(idle) == ["P00", "P01", "P02"]
    assert "Top Banana cup" in night.poster.text and "👑" in night.poster.text


@pytest.mark.sqlite
@pytest.mark.parametrize("start_time", [datetime(2026, 3, 26, 12, tzinfo=UTC)])
@pytest.mark.slow
async def test_a_weekly_night_keeps_its_hour_over_daylight_saving(club):
    await club.backstage.season_admin.set_calendar(club.guild.id, time_zone="Europe/Berlin")
    night = await Night.plan(club, 1, start="Freitag 20 Uhr", repeat="weekly")
    assert (await night.stored()).event.date == datetime(2026, 3, 27, 19, tzinfo=UTC)
    await club.wait(hours=31, minutes=10)
    assert "fewer than two" in night.people[0].dms[-1].text
    assert any("fewer than two" in each.text for each in club.messages())

    night.id += 1
    summer = datetime(2026, 4, 3, 18, tzinfo=UTC)
    assert f"<t:{summer.timestamp():.0f}:F>" in night.poster.text
    await night.organise("Skip this date", "Yes, skip it")
    night.id += 1
    assert (await night.stored()).event.date == datetime(2026, 4, 10, 18, tzinfo=UTC)
    await night.organise("Cancel the event", "Yes, cancel it")
    assert "Nothing is planned" in (await night.host.slash("events")).text


@pytest.mark.storage
@pytest.mark.slow
async def test_a_void_and_an_exclusion_correct_the_standings_and_the_title(club):
    night = await Night.begin(club, 4, size=2, games=1)
    tables, firsts = await night.tables(), []
    for table in tables:
        loser, winner = map(night.person_at, table.seats)
        for _ in range(6):
            move = str(table_facts.state_of(table).legal_moves()[0])
            table = await club.backstage.move(table, move)
        await loser.click(await loser.slash("leave"), "Yes, leave the game")
        firsts.append(winner)
    assert "Joint winners" in night.poster.text

    asked = await night.host.slash("admin void", table=tables[0].id)
    await night.host.click(asked, asked.ids("void")[0])
    assert f"Winner: {firsts[1].name}" in night.poster.text
    assert "cups won" not in (await firsts[0].slash("profile")).text

    await night.host.slash("admin exclude", member=firsts[1])
    assert firsts[1].name not in night.poster.text
    assert "cups won" not in (await firsts[1].slash("profile")).text
    await night.host.slash("admin exclude", member=firsts[1], undo=True)
    assert "cups won: 1" in (await firsts[1].slash("profile")).text


@pytest.mark.storage
async def test_a_sign_up_is_in_the_download_and_goes_with_erasure(club):
    night = await Night.plan(club, 3, name="Cup")
    gone = night.people[0]
    file = (await gone.click(await gone.slash("privacy"), "download")).files["my-data.json"]
    data = json.loads(file)
    assert data["events"][0]["name"] == "Cup" and len(data["event_entries"]) == 1
    await gone.click(await gone.click(await gone.slash("privacy"), "erase"), "erased")
    assert "Coming (2): P01, P02" in night.poster.text
    assert await club.sql("SELECT count(*) FROM event_entries") == [(2,)]
