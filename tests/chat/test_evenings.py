"""Game nights at which people do what they really do."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.events import facts
from tests.chat.nights import Night

pytestmark = pytest.mark.slow


async def gathered(club, here, absent=0, **options):
    """Ten minutes before the start."""
    night = await Night.plan(club, here + absent, start="in 16 minutes", **options)
    await club.wait(minutes=6)
    await night.press(night.people[:here], "I'm here")
    return night


async def seated(night):
    return sorted(name for table in await night.seated() for name in table)


def told(person, words):
    return [each for each in person.dms if words in each.text]


async def test_a_night_begins_as_soon_as_its_warm_up_has_ended(club):
    night = await gathered(club, 3, absent=1)
    *_, checked_in, late = night.people
    warm_up = await club.start([checked_in, late], pace="relaxed", rounds=1)
    assert f"table {warm_up.id} is still" in (await late.click(night.poster, "I'm here")).text
    await club.wait(minutes=2)
    assert told(checked_in, "five minutes at most") and not told(late, "five minutes at most")

    await club.wait(minutes=9)
    assert "Still in another game (2): P02, P03" in night.poster.text and not await seated(night)
    await night.end(warm_up)
    await club.wait(seconds=15)
    assert len(await seated(night)) == 4 and not told(checked_in, "another game")


@pytest.mark.storage
async def test_a_warm_up_is_paused_after_five_minutes_until_its_players_are_free(club):
    night = await gathered(club, 5, games=2, pace="relaxed")
    first, *others, _ = night.people
    await club.wait(minutes=9)
    warm_up = await club.start([first, *others], pace="relaxed")
    await club.wait(minutes=5, seconds=50)
    assert not await seated(night) and all(told(each, "wait for another game") for each in others)
    await club.wait(seconds=10)
    assert len(await seated(night)) == 5 and "Paused for the game night" in warm_up.board.text
    assert "Resume" not in warm_up.board.buttons
    record = first.tap(warm_up.board, f"resume:{warm_up.id}")
    await club.env.settle()
    assert "Paused for the game night" in club.answer(record).text

    await night.play()
    await club.restart()
    assert await warm_up.on_turn() is None
    await club.wait(minutes=1)
    await night.play()
    assert "👑" in night.poster.text and "Paused" not in warm_up.board.text
    await warm_up.play(1, dm=False)
    assert len((await warm_up.stored()).moves) == 1


async def test_a_warm_up_goes_on_once_its_player_has_left_the_night(club):
    night = await gathered(club, 3, pace="relaxed")
    leaver = night.people[0]
    warm_up = await club.start([leaver, club.people[0]], pace="relaxed")
    waiting = await night.start()
    assert "wait for another game" in waiting.text and not await seated(night)
    await night.host.click(waiting, "Start now")
    asked = await leaver.click(night.poster, "Withdraw")
    assert await warm_up.on_turn() is None
    await leaver.click(asked, "Yes, leave the game")
    await club.wait(minutes=1)
    assert await warm_up.on_turn()


async def test_a_lobby_gives_way(club):
    night = await gathered(club, 3)
    alone, host, _ = night.people
    own, shared = await club.lobby([alone]), await club.lobby([host, club.people[0]])
    await club.wait(minutes=10)
    assert len(await seated(night)) == 3
    assert (await own.stored()).ending == "empty"
    assert [seat.member.name for seat in (await shared.stored()).seats] == ["Ann"]


async def test_whoever_plays_in_another_night_there_is_told_why_they_have_no_seat(club):
    first, second = await Night.begin(club, 2, pace="relaxed"), await Night.plan(club, 2)
    await second.press(first.people[:1], "Sign up")
    await second.start()
    assert len(await seated(second)) == 2 and told(first.people[0], "another event's table")


@pytest.mark.parametrize("pace", ["normal", "daily"])
async def test_an_event_that_starts_now_has_five_minutes_to_gather(club, pace):
    night = await Night.plan(club, start="now", pace=pace)
    await club.wait(minutes=4, seconds=50)
    await night.press(club.people[:2], "Sign up")
    assert not await seated(night)
    await club.wait(seconds=11)
    assert await seated(night) == ["Ann", "Ben"]


async def test_too_few_wait_and_say_for_whom(club):
    night = await gathered(club, 1, absent=2)
    _, late, later = night.people
    await club.wait(minutes=19)
    assert "Waiting for (2): P01, P02" in night.poster.text
    assert "Too few" in (await late.slash("events")).text and "offline" not in night.poster.text
    assert "At least 2" in (await night.start()).text
    (reminder,) = told(late, "we wait for you")
    await late.click(reminder, "I'm here")
    await club.wait(seconds=30)
    await later.click(later.dms[-1], "I'm here")
    await club.wait(seconds=30)
    assert len(await seated(night)) == 3


async def test_a_date_is_called_off_only_after_ten_more_minutes_in_which_the_bot_was_up(club):
    night = await gathered(club, 1)
    await club.wait(minutes=11)
    await club.restart(minutes=12)
    await club.wait(minutes=19)
    assert "Too few" in night.poster.text
    await club.wait(minutes=2)
    assert "Called off: fewer than two" in club.messages()[-1].text


async def test_start_now_is_refused_if_the_second_person_has_left_the_server(club):
    night = await gathered(club, 2)
    club.guild.remove_member(night.people[1].actor)
    assert "At least 2" in (await night.start()).text
    assert "Here (1): P00" in night.poster.text


async def test_whoever_missed_the_check_in_joins_the_next_game(club):
    night = await gathered(club, 2, absent=1)
    late = night.people[2]
    (reminder,) = late.dms
    await club.wait(minutes=10)
    assert "begun without you" in reminder.now.text and "I'm here" in night.poster.buttons
    assert "next game" in (await late.click(reminder.now, "I'm here")).text
    assert "Joining for the next game (1): P02" in night.poster.text

    await night.play()
    assert "In the next game (3): P00, P01, P02" in night.poster.text
    listing = await late.slash("events")
    assert "Game 2 of 3 starts" in listing.text and "under way" not in listing.text
    await club.wait(minutes=1)
    assert len(await seated(night)) == 3


async def test_leaving_a_game_offers_to_leave_the_night(club):
    night = await Night.begin(club, 4, repeat="weekly")
    for_good, for_now, in_the_break, _ = night.people
    await night.press([for_good], "Every time")
    await for_good.click(await for_good.slash("leave"), "Leave the night too")
    await for_now.click(await for_now.slash("leave"), "Yes, leave the game")
    await night.play()
    await in_the_break.click(await in_the_break.slash("leave", dm=True), "Withdraw")
    await club.wait(minutes=1)
    assert await seated(night) == ["P01", "P03"]
    await night.organise("End tonight", "Yes, end it now")
    assert "Coming (1): P00" in replace(night, id=2).poster.text


async def test_in_the_last_game_there_is_no_night_left_to_leave(club):
    night = await Night.begin(club, 2, games=1)
    assert not (await night.people[0].slash("leave")).ids("giveupall:")


async def test_whoever_withdraws_from_a_cup_is_asked_about_their_game(club):
    cup = await Night.begin(club, 3, pace="daily")
    leaver = cup.people[0]
    asked = await leaver.click(cup.poster, "Withdraw")
    assert "have withdrawn" in asked.text and not asked.ids("giveupall:")
    await leaver.click(asked, "Yes, leave the game")
    (table,) = await cup.tables()
    assert [seat.member.name for seat in table.seats if seat.forfeit] == [leaver.name]
    assert not (await leaver.click(cup.poster, "Withdraw")).buttons


async def test_whoever_has_left_the_server_is_off_the_list_by_the_check_in(club):
    night = await Night.plan(club, 3, start="in 16 minutes")
    early, late, _ = night.people
    club.guild.remove_member(early.actor)
    await club.wait(minutes=1)
    assert "Not here yet (2): P01, P02" in night.poster.text and early.dms == []
    club.guild.remove_member(late.actor)
    assert "no longer in" in (await late.click(late.dms[-1], "I'm here")).text
    assert "P01" not in night.poster.text


async def test_a_leader_who_is_removed_and_banned_is_not_crowned(club):
    night = await Night.begin(club, 3, games=3)
    await night.play()
    event, sittings = await night.stored()
    best = facts.standings(event, sittings)[0].id
    (leader,) = (p for p in night.people if facts.entry_of(event, p.id).member_id == best)
    asked = await night.host.click(await night.organise(), "eventremove:1:0", [str(leader.id)])
    await night.host.click(asked, "Yes, remove them")
    club.guild.remove_member(leader.actor)
    await club.wait(minutes=1)
    assert "removed you" in (await leader.at(club.channel).click(night.poster, "Sign up")).text
    await night.organise("End tonight", "After this game")
    await night.play()
    assert "👑" in night.poster.text and leader.name not in night.poster.text


async def test_a_winner_who_is_banned_during_the_last_game_is_not_crowned(club):
    night = await Night.begin(club, 4, size=2, games=1)
    first, second = await night.tables()
    await night.end(first)
    for seat in first.seats:
        club.guild.remove_member(night.person_at(seat).actor)
    await night.end(second)
    assert "👑" in night.poster.text
    assert not any(seat.member.name in night.poster.text for seat in first.seats)


async def test_nobody_is_placed_without_a_game_played(club):
    night = await Night.begin(club, 3, size=2, games=1)
    playing = await seated(night)
    (idle,) = (each for each in night.people if each.name not in playing)
    await night.play()
    assert "🥇" in night.poster.text and idle.name not in night.poster.text
    assert "Your place" not in idle.dms[-1].text


async def test_start_now_asks_first_until_the_check_in_has_opened(club):
    night = await Night.plan(club, 2, start="2026-01-15 20:00", repeat="weekly")
    planned = (await night.stored()).event.date
    asked = await night.organise("Start now")
    assert f"<t:{planned.timestamp():.0f}:F>" in asked.text and not await seated(night)
    await night.host.click(asked, "Yes, start now")
    assert len(await seated(night)) == 2
    assert not club.env.backend.get_guild(club.guild.id).scheduled_events
    await night.organise("End tonight", "Yes, end it now")
    assert (await replace(night, id=2).stored()).event.date == planned + timedelta(weeks=1)


@pytest.mark.storage
async def test_tonight_ends_with_a_podium_and_next_weeks_poster_is_the_last_message(club):
    night = await Night.begin(club, 2, repeat="weekly")
    await night.organise("End tonight", "After this game")
    assert "It ends after this game" in night.poster.text and "Sign up" not in night.poster.buttons
    await night.play()
    *_, podium, poster = club.messages()
    assert "ended it early" in podium.text and "👑" in podium.text
    assert poster.ids("signup:") == ["signup:2"]


async def test_ending_tonight_at_once_calls_time_on_its_tables(club):
    night = await Night.begin(club, 4, size=2)
    await night.end((await night.tables())[0])
    await night.organise("End tonight", "Yes, end it now")
    assert await club.sql("SELECT ending FROM tables ORDER BY id") == [
        ("played-out",),
        ("called-early",),
    ]
    assert "👑" in night.poster.text


async def test_a_night_that_runs_short_has_a_winner_and_is_not_called_off(club):
    night = await Night.begin(club, 2)
    await night.play()
    await night.press(night.people[:1], "Withdraw")
    await club.wait(minutes=1)
    for text in (night.poster.text, night.people[1].dms[-1].text):
        assert "Ended early" in text and "👑" in text and "Called off" not in text
