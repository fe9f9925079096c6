"""What is said of past games and seasons stays true, after a void too."""

import pytest

from bot.games.record import Record
from tests.backstage import game_with_places
from tests.chat.moderating import LOCALES, end_season, speak, void, won
from tests.chat.test_seasons import ROUND

pytestmark = pytest.mark.storage

UNRATED = Record("top-banana", 2, {"rounds": 1}, (), ROUND)


@pytest.fixture
def mod(club):
    return club.person("Mod", moderator=True)


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.slow
async def test_the_history_says_what_each_game_paid_right_after_a_void_too(club, mod, locale):
    ann, ben = club.people[:2]
    say = speak(club, locale, ann)
    first = await won(club, ann, ben)
    await won(club, ben, ann)
    await club.set_up([ann, ben], UNRATED)

    async def paid():
        return [line for line in (await ann.slash("history")).text.splitlines() if "🍌" in line]

    def line(bananas, rating):
        return f"-# +{bananas} 🍌 · {say('gains-rating-provisional', rating=rating)}"

    rating = (await club.sql("SELECT min(points) FROM ratings"))[0][0]
    assert await paid() == [
        "-# +1 🍌",
        line(0, str(rating)),
        line(3, "1105"),
    ]
    await void(mod, first)
    assert await paid() == ["-# +1 🍌", line(0, "895")]


@pytest.mark.slow
async def test_a_void_corrects_its_own_end_however_old_and_the_recent_ends_after_it(club, mod):
    ann, ben = club.people[:2]
    voided = await club.finish([ann, ben], game_with_places(1, 2))
    await club.restart(days=3)
    recent = await club.finish([ben, ann], game_with_places(1, 2))
    ends, count = (voided.board, recent.board), len(club.messages())
    assert "rating 895" not in await recent.details()
    club.env.inject_error("PATCH", f"/channels/*/messages/{ends[0].id}", status=503)
    await void(mod, voided)
    await club.wait(minutes=1)
    own, later = ends[0].now.text, await recent.details()
    assert "a moderator voided it" in own
    assert "Counts for" not in own and "🍌" not in own
    assert "rating 1105" in later and "rating 895" in later
    assert "⚔️" in ends[1].text and "⚔️" not in ends[1].now.text
    assert len(club.messages()) == count
    for person in (ann, ben):
        (told,) = (each.text for each in person.dms if f"replay:{voided.id}" in each.ids("replay"))
        assert "a moderator voided it" in told


async def test_a_void_leaves_older_ends_of_other_games_alone(club, mod):
    ann, ben = club.people[:2]
    voided = await won(club, ann, ben)
    end = (await club.finish([ben, ann], game_with_places(1, 2))).board
    await club.wait(hours=2)
    await void(mod, voided)
    assert end.now.text == end.text


async def test_only_games_that_count_are_offered_for_voiding(club, mod):
    ann, ben = club.people[:2]
    voided, older, newer = [await club.set_up([ann, ben], UNRATED) for _ in range(3)]
    await void(mod, voided)
    unranked = await club.start([ann, ben])
    await club.backstage.give_up(unranked.id, ann.id)
    assert list((await mod.suggestions("admin void", "table")).values()) == [newer.id, older.id]
    assert "already void" in (await mod.slash("admin void", table=voided.id)).text
    assert "never counted" in (await mod.slash("admin void", table=unranked.id)).text


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.slow
async def test_a_past_season_has_its_own_players_and_the_ratings_of_its_end(club, mod, locale):
    ann, ben, cy, di = club.people[:4]
    say = speak(club, locale)

    async def ratings(season, when):
        board = await mod.slash("leaderboard", season=season, order="rating", game="top-oder-flop")
        assert say(when) in board.text
        return [line.split("? ·")[0][2:] for line in board.text.splitlines() if "⭐" in line]

    await won(club, ann, ben)
    await end_season(mod)
    voided = await won(club, cy, ann)
    await won(club, cy, di)
    assert await ratings("1", "ratings-then") == ["**Ann** · ⭐ 1105", "**Ben** · ⭐ 895"]
    assert len(await ratings("2", "ratings-now")) == 4
    await end_season(mod)
    await won(club, di, cy)
    await void(mod, voided)
    assert await ratings("2", "ratings-then") == ["**Cy** · ⭐ 1105", "**Di** · ⭐ 895"]
