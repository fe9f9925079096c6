"""`/admin exclude`."""

import pytest

from tests.backstage import game_with_places
from tests.chat.moderating import LOCALES, champion_role, crownings, end_season, holders, speak, won

pytestmark = pytest.mark.storage


@pytest.fixture
def mod(club):
    return club.person("Mod", moderator=True)


@pytest.mark.slow
async def test_ranks_titles_role_profile_and_export_follow_an_exclusion_and_its_undoing(club, mod):
    ann, ben, cy = club.people[:3]
    role = await champion_role(club, mod)
    await club.set_up([ann, ben, cy], game_with_places(1, 2, 3))
    await end_season(mod)

    async def everything():
        boards = [
            await cy.slash("leaderboard", season=season, order=order, game="top-oder-flop")
            for season in ("1", "all")
            for order in ("bananas", "rating")
        ]
        files = (await mod.slash("admin export", season="1")).files.values()
        return [
            *(each.text for each in (*boards, await cy.slash("seasons"))),
            *(file.decode() for file in files),
        ]

    before = await everything()
    assert all("Ann" in each for each in before)
    await mod.slash("admin exclude", member=ann)
    await mod.slash("admin rebuild")
    after = await everything()
    assert not any("Ann" in each for each in after)
    assert all("🥇 **Ben**" in each for each in after[:4])
    assert holders(club, role) == {"Ben"}
    hers, his = [(await each.slash("profile")).text for each in (ann, ben)]
    assert "**All time** · 🍌 5" in hers and "No titles" in hers
    assert "**All time** · rank 1" in his and "1 title" in his

    await mod.slash("admin exclude", member=ann, undo=True)
    assert await everything() == before
    assert holders(club, role) == {"Ann"}
    assert len(crownings(club)) == 1


async def test_someone_excluded_before_their_first_game_gets_no_rank_and_no_crown(club, mod):
    ann, ben, cy = club.people[:3]
    await mod.slash("admin exclude", member=ann)
    game = await club.finish([ann, ben, cy], game_with_places(1, 2, 3))
    assert "+5 🍌 this season · provisional" in await game.details()
    assert "+2 🍌 this season · rank 1" in await game.details()
    await end_season(mod)
    (crowning,) = crownings(club)
    assert "**Ben** is the champion" in crowning.text
    assert "Ann" not in crowning.text


@pytest.mark.parametrize("locale", LOCALES)
async def test_a_moderator_is_told_who_is_excluded(club, mod, locale):
    ann, ben = club.people[:2]
    say = speak(club, locale, mod)
    await won(club, ann, ben)

    async def exclude(**options):
        return (await mod.slash("admin exclude", member=ann, **options)).text

    assert await exclude(undo=True) == say("refused-not-excluded")
    assert say("admin-excluded", name="**Ann**") in await exclude()
    assert await exclude() == say("refused-already-excluded")
    listed = say("admin-excluded-list", names=f"Ann (<@{ann.id}>)")
    assert listed in (await mod.slash("admin settings")).text
    assert say("profile-excluded") in (await mod.slash("profile", member=ann)).text
    answer = await exclude(undo=True)
    assert say("admin-included", name="**Ann**") in answer and listed not in answer
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    assert (await mod.slash("admin exclude", member=robot)).text == say("refused-not-a-person")
