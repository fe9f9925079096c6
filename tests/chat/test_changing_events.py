"""Changing an event, and coming every time."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.chat.nights import Night

ONE, ALL = "Change this date…", "Change all dates…"


def january(day, hour=20):
    return datetime(2026, 1, day, hour, tzinfo=UTC)


async def skip(night):
    await night.organise("Skip this date", "Yes, skip it")
    return replace(night, id=night.id + 1)


async def date_of(night):
    return (await night.stored()).event.date


def moves(person):
    return [each for each in person.dms if "A new time" in each.notification]


@pytest.mark.storage
async def test_a_new_time_keeps_the_sign_ups_and_is_told_once(club):
    night = await Night.plan(club, 2, start="2026-01-09 20:00")
    for _ in range(2):
        await night.move("21:00")
    panel = await night.fill_in(await night.organise("Change…"), "Name…", " Late:  *night* ")
    await night.set(panel, "games", 2)

    stamp = f"<t:{january(9, 21).timestamp():.0f}:F>"
    assert all(part in night.poster.text for part in (stamp, "Coming (2)", r"Late\: \*night\*"))
    for person in night.people:
        (told,) = moves(person)
        assert stamp in told.text
    dms = [each.actor.user.dm_channel.id for each in night.people]
    posts = [each.path for each in club.env.http_requests if each.method == "POST"]
    assert [posts.count(f"/channels/{id}/messages") for id in dms] == [1, 1]
    (copy,) = club.env.backend.get_guild(club.guild.id).scheduled_events.values()
    assert copy.name == "Late: *night*" and "T21:00" in str(copy.scheduled_start_time)


async def test_a_time_that_cannot_be_read_changes_nothing(club):
    night = await Night.plan(club, 1, start="2026-01-09 20:00")
    answer = await night.fill_in(await night.organise("Change…"), "Time…", "some day")
    assert "some day" in answer.text and not answer.ids("eventmove:")
    offered = await night.fill_in(answer, "Another time…", "tomorrow 21:00")
    assert list(offered.buttons)[:2] == ["Fri, Jan 2, 2026, 21:00", "Another time…"]
    either = await night.fill_in(offered, "Another time…", "tomorrow 7:30")
    assert [label[-5:] for label in either.buttons][:2] == ["19:30", "07:30"]
    await club.wait(days=2)
    assert "has passed" in (await night.host.click(either, either.ids("eventmove:")[0])).text
    assert await date_of(night) == january(9) and not moves(night.people[0])


async def test_only_organisers_change_an_event_and_only_until_its_first_game(club):
    night = await Night.plan(club, 2)
    panel = await night.organise("Change…")
    for control in ("eventmove:1:1:1767384000", "eventname:1:1:Mine", "eventzone:1:UTC"):
        record = night.people[0].tap(night.poster, control)
        await club.env.settle()
        assert "Manage Events" in club.answer(record).text
    await night.set(panel, "games", 99)
    await night.start()
    assert "already begun" in (await night.set(panel, "games", 1)).text
    assert (await night.stored()).event.games == 3


@pytest.mark.slow
async def test_a_change_is_for_this_date_or_for_all(club):
    night = await Night.plan(club, start="2026-01-09 20:00", repeat="weekly", name="Club")
    panel = await night.move("2026-01-08 18:00", ONE)
    await night.fill_in(panel, "Name…", "Birthday")
    await night.set(panel, "height", 8)
    await night.set(panel, "size", 2)
    await night.set(await night.organise(ALL), "size", 3)
    await night.set(await night.organise(ALL), "foot", "bounce")
    assert all(part in night.poster.text for part in ("Birthday", "8 ledges", "of 3", "bounce"))

    night = await skip(night)
    assert await date_of(night) == january(16) and "8 ledges" not in night.poster.text
    assert all(part in night.poster.text for part in ("Club", "tables of 3", "bounce"))
    await night.move("2026-01-15 19:00", ALL)
    night = await skip(night)
    assert await date_of(night) == january(22, 19)


async def test_every_option_of_the_command_can_be_changed(club):
    night = await Night.plan(club, game="top-oder-flop")
    event = club.env.bot.tree.get_command("event").get_command("top-oder-flop")
    panel = await night.organise("Change…")
    menus = {id.split(":")[-1] for id in panel.ids("eventset:")}
    assert menus == {each.name for each in event.parameters} - {"start", "name", "repeat"}
    for name, value in {
        "games": 2,
        "size": 2,
        "pace": "fast",
        "unplayed": 2,
        "talk": False,
    }.items():
        await night.set(panel, name, value)
    event, _ = await night.stored()
    assert (event.games, event.size, event.pace, event.options["unplayed"]) == (2, 2, "fast", 2)
    assert event.no_talk
    assert "talk" not in str((await (await Night.plan(club)).organise("Change…")).ids("eventset:"))


async def test_monthly_keeps_the_weekday_and_a_stored_series_its_day(club):
    night = await Night.plan(club, start="2026-01-09 20:00", repeat="monthly")
    assert "The second Friday of each month" in night.poster.text
    night = await skip(night)
    assert await date_of(night) == datetime(2026, 2, 13, 20, tzinfo=UTC)
    await club.sql("UPDATE events SET repeat = 'monthly'")
    night = await skip(night)
    assert await date_of(night) == datetime(2026, 3, 9, 20, tzinfo=UTC)
    await night.host.choose(await night.organise(ALL), "Only once")
    assert "Every time" not in night.poster.buttons


@pytest.mark.slow
async def test_a_check_in_is_held_anew_if_the_start_is_put_off_for_long(club):
    night = await Night.plan(club, 2, start="in 10 minutes")
    await night.move("in 14 minutes")
    assert "Here (2)" in night.poster.text
    await night.move("in 60 minutes")
    assert "Coming (2)" in night.poster.text
    await club.wait(minutes=45)
    assert "Not here yet (2)" in night.poster.text and "offline" not in night.poster.text


@pytest.mark.slow
async def test_a_night_that_becomes_a_cup_needs_no_check_in(club):
    night = await Night.plan(club, 2, start="in 20 minutes")
    await club.wait(minutes=6)
    await night.set(await night.organise("Change…"), "pace", "daily")
    assert night.people[0].dms == []
    await club.wait(minutes=14)
    assert [table.pace for table in await night.tables()] == ["daily"]


@pytest.mark.slow
@pytest.mark.storage
async def test_every_time_lasts_until_a_withdrawal_or_two_missed_check_ins_in_a_row(club):
    night = await Night.plan(club, 1, start="in 20 minutes", repeat="weekly")
    now_and_then, never, quits, *_ = club.people
    await night.press([now_and_then, never, quits], "Every time")

    async def hold(night, *here):
        """Too few come, so it ends without a game."""
        await night.move("in 10 minutes", ONE)
        await night.press(here, "I'm here")
        await club.wait(minutes=21)
        return replace(night, id=night.id + 1)

    night = await hold(night)
    assert "Coming (3): Ann, Ben, Cy" in night.poster.text
    assert "signed up for the next date" in never.dms[-1].text
    assert "later dates either" in (await quits.click(night.poster, "Withdraw")).text
    night = await skip(night)
    assert "Coming (2): Ann, Ben" in night.poster.text
    night = await hold(night, now_and_then)
    assert "missed two in a row" in never.dms[-1].text
    night = await hold(night)
    assert "Coming (1): Ann" in night.poster.text


@pytest.mark.storage
async def test_a_new_time_zone_offers_to_keep_the_local_hour(club):
    night = await Night.plan(club, 1, start="2026-01-09 20:00", repeat="weekly", name="Club")
    stale = await night.host.slash("admin season", **{"time-zone": "Tokyo"})
    offer = await night.host.slash("admin season", **{"time-zone": "Berlin"})
    assert "**Club**: planned for 20:00, and now at 21:00" in offer.text
    again = await night.host.click(stale, "Keep the local hour")
    assert "Berlin" in again.text and await date_of(night) == january(9)
    for each in (offer, again):
        await night.host.click(each, "Keep the local hour")
        assert await date_of(night) == january(9, 19) and len(moves(night.people[0])) == 1
    night = await skip(night)
    assert await date_of(night) == january(16, 19)

    offer = await night.host.slash("admin season", **{"time-zone": "London"})
    await night.host.click(offer, "Don't move anything")
    assert await date_of(night) == january(16, 19)
    assert not (await night.host.slash("admin season", **{"time-zone": "London"})).ids("eventzone:")


@pytest.mark.parametrize(
    ("locale", "time", "typed", "shown"),
    [
        ("de", "Zeit …", "Freitag 21 Uhr", "Am zweiten Freitag im Monat"),
        ("sv-SE", "Tid …", "fredag kl 21", "Andra fredagen i varje månad"),
    ],
)
async def test_the_form_speaks_the_organisers_language(club, locale, time, typed, shown):
    night = await Night.plan(club, start="2026-01-09 20:00", repeat="monthly")
    club.locales[night.host.id] = locale
    panel = await night.host.click(await night.organise(), "eventchange:1:1")
    assert shown in str(panel.parts)
    offered = await night.fill_in(panel, time, typed)
    await night.host.click(offered, offered.ids("eventmove:")[0])
    assert await date_of(night) == january(9, 21)
