import re
from datetime import UTC, datetime

import pytest

from tests.puzzles.solving import posts, solve


@pytest.fixture
def start_time():
    return datetime(2026, 1, 5, 12, tzinfo=UTC)


@pytest.fixture
def mod(club):
    return club.person("Mod", moderator=True)


def days(club, channel=None):
    return [int(post.ids("puzzle:")[0][-2:]) for post in posts(club, channel)]


@pytest.mark.storage
async def test_it_is_posted_once_a_day_and_makes_up_no_missed_days(club, mod):
    assert f"in <#{club.channel.id}>" in (await mod.slash("admin puzzle")).text
    await club.restart()
    await mod.slash("admin puzzle", channel=club.channel)
    assert days(club) == [5]
    await club.restart(days=3)
    assert days(club) == [5, 8]
    assert "not posted" in (await mod.slash("admin puzzle")).text
    await club.restart(days=1)
    assert days(club) == [5, 8]


@pytest.mark.storage
@pytest.mark.slow
async def test_it_names_yesterdays_solvers_apart_and_without_the_excluded_or_erased(club, mod):
    ann, ben, cy, *_ = club.people
    await mod.slash("admin puzzle", channel=club.channel)
    (post,) = posts(club)
    for person in (ann, club.person("Ann"), ben, cy):
        assert (await solve(person, await person.click(post, "Solve"))).ephemeral
    await mod.slash("admin exclude", member=ben)
    await cy.click(await cy.click(await cy.slash("privacy"), "erase"), "erased")
    await club.restart(days=1)
    post = posts(club)[-1]
    names = re.search(r"Solved yesterday by (.*)\.", post.text)[1].split(", ")
    assert len(set(names)) == 2 and all(name.startswith("**Ann \\#") for name in names)
    assert "streak: 1 day" in post.text and not post.pinged
    await solve(ann)
    await club.restart(days=1)
    assert "streak: 2 days" in posts(club)[-1].text


@pytest.mark.sqlite
@pytest.mark.slow
async def test_it_follows_the_servers_midnight_and_rests_until_someone_plays(club, mod):
    await mod.slash("admin puzzle")
    await mod.slash("admin season", **{"time-zone": "Asia/Tokyo"})
    await club.wait(hours=2, minutes=55)
    assert days(club) == [5]
    await club.wait(minutes=10)
    assert days(club) == [5, 6]
    for _ in range(7):
        await club.restart(days=1)
    assert days(club) == [5, 6, 7, 8, 9, 10, 11]
    assert "resting" in (await mod.slash("admin settings")).text
    await solve(club.people[0])
    await club.restart(days=1)
    assert days(club)[7:] == [13, 14]


@pytest.mark.storage
async def test_a_refused_post_is_dropped_with_its_day_or_goes_to_a_new_channel(club, mod):
    other = club.guild.create_text_channel("puzzles")
    path = f"/channels/{other.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50013, times=None)
    await mod.slash("admin puzzle", channel=other)
    await club.restart(days=1)
    assert len(await club.sql("SELECT id FROM messages")) == 1
    await mod.slash("admin puzzle", channel=club.channel)
    assert (days(club), days(club, other)) == ([6], [])


@pytest.mark.storage
@pytest.mark.slow
async def test_a_deleted_channel_turns_it_off(club, mod):
    other = club.guild.create_text_channel("puzzles")
    await mod.slash("admin puzzle", channel=other)
    club.env.backend.delete_channel(other.id)
    await club.env.settle()
    await club.restart(days=1)
    assert "Daily puzzle: not posted" in (await mod.slash("admin settings")).text
