"""A moderator's screens say what to do next, and what a change has done."""

import re

import pytest

from tests.backstage import game_with_places
from tests.chat.moderating import LOCALES, champion_role, end_season, ping_role, speak, won
from tests.chat.nights import Night

pytestmark = pytest.mark.storage

MENTION = re.compile(r"</([a-z -]+):(\d+)>")


@pytest.fixture
def mod(club):
    return club.person("Mod", moderator=True)


def mentioned(club, text):
    """The commands that a tap on a mention would start."""
    commands = {int(each["id"]): each for each in club.env.backend.commands[None].values()}
    for name, command_id in MENTION.findall(text):
        command = commands[int(command_id)]
        assert name in [f"{command['name']} {option['name']}" for option in command["options"]]
    return [name for name, _ in MENTION.findall(text)]


@pytest.mark.parametrize("locale", LOCALES)
async def test_each_line_of_the_settings_has_its_command(club, mod, locale):
    speak(club, locale, mod)
    await won(club, *club.people[:2])
    _, *lines = filter(None, (await mod.slash("admin settings")).text.splitlines())
    names = "end-season season season channel role exclude language threads puzzle ping-role"
    assert [mentioned(club, line) for line in lines] == [[f"admin {n}"] for n in names.split()]


async def test_a_bot_that_did_not_send_the_commands_asks_for_their_ids(club, mod):
    club.env.inject_error("PUT", "/applications/*/commands", status=403)
    await club.restart()
    club.env.inject_error("GET", "/applications/*/commands", status=403)
    assert "A quarter · /admin season" in (await mod.slash("admin settings")).text
    assert "admin season" in mentioned(club, (await mod.slash("admin settings")).text)


async def test_a_passing_check_says_what_to_do_next(club, mod):
    steps = ["play top-banana", "admin settings"]
    assert mentioned(club, (await mod.slash("admin check")).text) == [*steps, "admin season"]
    await mod.slash("admin season", **{"time-zone": "Europe/Berlin"})
    assert mentioned(club, (await mod.slash("admin check")).text) == steps


async def test_a_command_without_its_option_shows_the_setting_and_a_button_clears_it(club, mod):
    await mod.slash("admin channel", channel=club.channel)
    chosen = {
        "channel": club.channel.id,
        "role": (await champion_role(club, mod)).id,
        "ping-role": (await ping_role(club, mod)).id,
    }
    stored = "SELECT crown_channel_id, champion_role_id, ping_role_id FROM servers"
    screens = {name: await mod.slash(f"admin {name}") for name in chosen}
    assert await club.sql(stored) == [tuple(chosen.values())]
    for name, screen in screens.items():
        assert f"{chosen[name]}>" in screen.text
        assert mentioned(club, screen.text) == [f"admin {name}"]
        await mod.click(screen, *screen.ids("no"))
        assert not (await mod.slash(f"admin {name}")).ids("no")
    assert await club.sql(stored) == [(None, None, None)]


async def test_ratings_are_those_of_the_game_that_the_server_plays(club):
    ann, ben = club.people[:2]
    await won(club, ann, ben)
    board = (await ann.slash("leaderboard", order="rating")).text
    assert "Top oder Flop" in board and "🥇 **Ann** · ⭐" in board


async def test_just_after_a_seasons_end_the_export_is_of_that_season(club, mod):
    await won(club, *club.people[:2])
    await end_season(mod)
    export = await mod.slash("admin export")
    assert "**Season 2** has no results" in export.text and "of **Season 1**" in export.text
    assert [len(file.splitlines()) for file in export.files.values()] == [3, 3]
    assert list((await mod.slash("admin export", season="2")).files) == []


async def test_a_void_or_an_exclusion_names_the_title_that_it_moves(club, mod):
    ann, ben, cy = club.people[:3]
    first = await won(club, ben, ann)
    big_win = await club.set_up([cy, ann, ben], game_with_places(1, 2, 3))
    await end_season(mod)
    later = await won(club, cy, ann)
    for harmless in (first, later):
        assert "👑" not in (await mod.slash("admin void", table=harmless.id)).text

    moves = "The title of **Season 1** changes hands: "
    asked = await mod.slash("admin void", table=big_win.id)
    assert f"{moves}**Cy** → **Ben**" in asked.text
    assert f"{moves}**Cy** → **Ben**" in (await mod.click(asked, "Void the game")).text
    assert "👑" not in (await mod.slash("admin exclude", member=cy)).text
    assert f"{moves}**Ben** → nobody" in (await mod.slash("admin exclude", member=ben)).text
    undone = await mod.slash("admin exclude", member=ben, undo=True)
    assert f"{moves}nobody → **Ben**" in undone.text


@pytest.mark.slow
async def test_a_game_nights_title_shows_in_a_profile_and_when_it_moves(club):
    night = await Night.begin(club, 2, games=1, name="Cup")
    (table,) = await night.tables()
    await night.play()
    event, _ = await night.stored()
    winner = next(night.person_at(entry) for entry in event.entries if entry.won)
    profile = (await winner.slash("profile")).text
    assert "cups won: 1" in profile and "No titles" not in profile

    asked = await night.host.slash("admin void", table=table.id)
    for screen in (asked, await night.host.click(asked, "Void the game")):
        assert re.search(rf"title of \*\*Cup.*{winner.name}.* → nobody", screen.text)
