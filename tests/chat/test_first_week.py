"""The first week of a server of two people, in which nothing is refused and everything counts."""

import pytest

from bot.chat.teaching.games import teacher_of
from bot.refusals import Refused
from bot.tables import facts
from tests.chat.teaching import tap_out
from tests.chat.test_welcome import welcomed
from tests.club import Game


@pytest.fixture
def refusals(monkeypatch):
    """All that the bot raises, whoever then puts them in words."""
    raised, init = [], Refused.__init__

    def note(self, why, **values):
        raised.append(why)
        init(self, why, **values)

    monkeypatch.setattr(Refused, "__init__", note)
    return raised


def newest_table(club, people):
    lobby = next(each for each in club.newest_first(club.channel) if each.ids("forfun:"))
    return Game(club, int(lobby.ids("forfun:")[0].split(":")[1]), club.channel, people)


@pytest.mark.slow
async def test_two_friends_are_a_club(club, refusals):
    ann, ben = friends = club.people[:2]

    # Monday. Ann takes a lesson from the welcome, and opens a table.
    card = await welcomed(club)
    lesson = await ann.click(await ann.click(card, "Learn"), "Learn Top Banana")
    for number, step in enumerate(teacher_of("top-banana").COURSE.steps):
        lesson = await ann.click(lesson, "Next") if number else lesson
        lesson = await tap_out(ann, lesson, step.move, picks="learn:", plays="answer:")
    assert "ready to play" in lesson.text
    await ann.click(await ann.click(card, "Play"), "opentable:top-banana:daily")
    first = newest_table(club, friends)

    # Ben finds it after work. Ann hears of that, and starts it from her DMs in the morning.
    await club.wait(hours=7)
    await ben.click(first.board, "Join")
    await club.wait(hours=14)
    assert ann.dms[-1].notification.startswith("Ben has joined")
    await ann.click(ann.dms[-1], "Start")
    await first.play()

    # Wednesday. They fill a table with two computers.
    await club.wait(days=1)
    second = await club.lobby(friends, "top-oder-flop", computers=2)
    assert "Counts for season bananas and skill ratings" in second.board.text
    await ann.click(second.board, "Start")
    await second.play()
    assert "Counts for the season among the people" in second.board.text

    # Friday. Ann misses two challenges, and finds the daily one next day.
    await club.wait(days=2)
    for _ in range(2):
        await ben.slash("challenge", member=ann, game="top-banana")
        await club.wait(minutes=15)
    await ben.click(ben.dms[-1], "Make it daily")
    third = newest_table(club, friends)
    assert club.messages(last=1)[0].pinged == [ann.id]
    await club.wait(hours=20)
    await ann.click(await ann.slash("tables", dm=True), "Accept")
    await third.play()

    # Sunday.
    await club.wait(days=1)
    leaderboard = (await ben.slash("leaderboard")).text
    tables = [await game.stored() for game in (first, second, third)]
    assert [(table.ending, table.unranked) for table in tables] == [("played-out", None)] * 3
    for person in friends:
        gains = [facts.seat_of(table, person.id).gains for table in tables]
        assert all(each["rating"] for each in gains)
        bananas = sum(each["bananas"] for each in gains)
        assert f"**{person.name}** · 🍌 {bananas} · 3 games" in leaderboard
    assert refusals == []
