"""Each person has one puzzle day."""

import re
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from bot.people.people import Actor
from bot.puzzles.attempts import Attempts
from bot.puzzles.lines import solution_of
from tests.puzzles.solving import miss, moves_on, solve
from tests.sweeps import sized

pytestmark = pytest.mark.storage
WEST, EAST = "America/Los_Angeles", "Asia/Tokyo"


@pytest.fixture
def start_time():
    return datetime(2026, 1, 6, 4, tzinfo=UTC)  # Monday the 5th at 20:00 in Los Angeles


async def set_zone(club, zone):
    await club.person("Mod", moderator=True).slash("admin season", **{"time-zone": zone})


def day(screen):
    return int(re.search(r"Puzzle of 2026-01-(\d\d)", screen.text)[1])


async def streak(person):
    return int(re.search(r"streak: (\d+)", (await person.slash("profile")).text)[1])


@pytest.mark.slow
@pytest.mark.sqlite
async def test_an_evening_habit_is_a_streak_on_any_server_and_by_dm(club):
    ann = club.people[0]
    away = ann.at(club.env.create_guild("Other").create_text_channel("games"))
    await set_zone(club, WEST)
    for number, (person, dm) in enumerate([(ann, False), (ann, True), (away, False), (ann, False)]):
        solved = await solve(person, await person.slash("puzzle", dm=dm))
        assert day(solved) == 5 + number and f"streak: {number + 1}" in solved.text
        await club.wait(days=1)
    assert "still 2026-01-09" in (await away.slash("puzzle", date="2026-01-10")).text


async def test_a_zone_of_ones_own_holds_everywhere_until_it_is_given_up(club):
    ann = club.people[0]
    await set_zone(club, WEST)
    assert "don't know" in (await ann.slash("preferences", **{"time-zone": "Mars"})).text
    assert EAST in (await ann.suggestions("preferences", "time-zone", "Tokio")).values()
    chosen = await ann.slash("preferences", **{"time-zone": "Tokio"})
    assert f"goes by {EAST}" in chosen.text
    assert [day(await ann.slash("puzzle", dm=dm)) for dm in (False, True)] == [6, 6]
    assert "goes by America" in (await ann.click(chosen, "Use my server's time zone")).text
    assert day(await ann.slash("puzzle")) == 6
    assert "just for fun" in (await ann.slash("puzzle", date="2026-01-05")).text


@pytest.mark.parametrize("whose", ["the server's", "their own", "an earlier release's"])
@pytest.mark.sqlite
async def test_a_date_that_a_new_zone_skips_keeps_the_streak_and_a_missed_one_ends_it(club, whose):
    ann = club.people[0]
    await set_zone(club, WEST)
    await solve(ann)
    if whose == "the server's":
        await set_zone(club, EAST)
    elif whose == "their own":
        await ann.slash("preferences", **{"time-zone": EAST})
    else:
        await club.sql("UPDATE people SET puzzle_zone = NULL, puzzle_day = NULL")
        await club.sql("UPDATE people SET time_zone = :zone", zone=EAST)
    await club.wait(days=1)
    assert await streak(ann) == 1
    solved = await solve(ann)
    assert day(solved) == 7 and "solved: 2 · streak: 2 · best: 2" in solved.text
    await club.wait(days=2)
    assert await streak(ann) == 0


async def test_a_try_counts_for_the_day_on_which_it_began(club):
    ann, ben, cy, di = club.people[:4]
    await club.wait(hours=19, minutes=55)
    hers, his, missed, late = [await each.slash("puzzle") for each in (ann, ben, cy, di)]
    await ann.click(hers, moves_on(hers)[0][0])
    await club.wait(minutes=10)
    assert "solved it on try 1" in (await solve(ben, his)).text
    assert "just for fun" in (await cy.click(await miss(cy, missed), "Try again")).text

    await club.wait(hours=8)
    assert "just for fun" in (await solve(di, late)).text
    todays = await ann.slash("puzzle")
    solved = await solve(ann, await ann.click(todays, "Finish yesterday's"))
    assert (day(todays), day(solved)) == (7, 6)
    assert "streak: 2" in (await solve(ann, await ann.click(solved, "Today"))).text
    assert len(await club.sql("SELECT * FROM puzzle_solvers")) == 3


async def test_an_answer_that_was_seen_as_a_stranger_counts_in_no_zone(club):
    ben = club.people[1]
    await set_zone(club, WEST)
    await ben.click(await ben.slash("puzzle", dm=True, date="2026-01-05"), "Solution")
    assert day(await ben.slash("puzzle")) == 6
    assert "just for fun" in (await ben.slash("puzzle", date="2026-01-05")).text


@pytest.mark.sweep
@pytest.mark.slow
@pytest.mark.parametrize("seed", range(sized(3, 40)))
async def test_no_changes_of_zone_break_a_daily_habit_or_turn_the_date_back(database, seed):
    random, ann, days = Random(seed), Actor(1, "Ann", "en"), []
    now = datetime(2026, 1, 5, random.randrange(24), tzinfo=UTC)
    puzzles = Attempts(database, lambda: now)
    for _ in range(12):
        days.append(today := (await puzzles.today(ann.id, None)).day)
        moves = solution_of(today).own_moves
        for length in range(2, len(moves) + 1, 2):
            found = await puzzles.move(ann, None, today, 1, moves[:length])
        assert found.result.tally.streak == len(set(days))
        tomorrow = now + timedelta(days=1)
        for hours in sorted(random.sample(range(24), random.randrange(3))):
            now = tomorrow - timedelta(hours=24 - hours)
            await puzzles.choose_zone(ann.id, None, f"Etc/GMT{random.randint(-14, 12):+}")
        now = tomorrow
    assert days == sorted(days) and days[-1] > date(2026, 1, 14)
