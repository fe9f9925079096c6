"""What is played in a private channel is seen by those who can read it, and by its players."""

import discord
import pytest

from tests.backstage import game_with_places
from tests.chat.nights import Night
from tests.club import Person

HIDDEN = "a channel that you can't read"


@pytest.fixture
def den(club):
    """The club's channel, which only a role can see, and the public hall."""
    key, hall = club.guild.create_role("key", permissions=discord.Permissions.none()), club.channel
    club.channel = club.guild.create_text_channel(
        "den",
        overwrites={
            club.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            key: discord.PermissionOverwrite(view_channel=True),
            club.guild.roles[club.guild.me.top_role.name]: discord.PermissionOverwrite(
                view_channel=True
            ),
        },
    )
    outside = club.person

    def inside(name, **role):
        person = outside(name, **role)
        club.env.backend.add_member_role(club.guild.id, person.id, key.id)
        return person

    club.person = inside
    return lambda name, **role: Person(club, outside(name, **role).actor, hall)


async def press(person, control):
    click = person.tap(await person.slash("help"), control)
    await person.club.env.settle()
    return person.club.answer(click)


@pytest.mark.slow
async def test_an_event_and_its_winner(club, den):
    outsider, insider = den("Out"), club.person("In")
    night = await Night.begin(club, 2, name="Secret cup", games=1)
    assert "Secret cup" not in (await outsider.slash("events")).text
    for control in ("event:1", "eventranks:1:1", "signup:1"):
        assert HIDDEN in (await press(outsider, control)).text
    await night.play()

    ((winner_id,), *_) = await club.sql(
        "SELECT user_id FROM event_entries JOIN members ON members.id = member_id WHERE won"
    )
    (winner,) = (each for each in night.people if each.id == winner_id)
    for viewer, sees in ((outsider, False), (insider.at(outsider.channel), True)):
        assert ("Secret cup" in (await viewer.slash("seasons")).text) == sees
        assert ("Secret cup" in (await viewer.slash("profile", member=winner)).text) == sees


async def test_a_game_in_histories_replays_and_a_moderators_lists(club, den):
    outsider, mod = den("Out"), den("Mod", moderator=True)
    ann, ben, insider = map(club.person, ("Zelda", "Yuri", "In"))
    past = await club.set_up([ann, ben], game_with_places(1, 2))
    running = await club.start([ann, ben])

    for viewer, sees in ((outsider, False), (insider.at(outsider.channel), True)):
        assert ("Yuri" in (await viewer.slash("history", member=ann)).text) == sees
        assert bool(await viewer.suggestions("replay", "table")) == sees
        assert (HIDDEN not in (await viewer.slash("replay", table=past.id)).text) == sees
    for control in (f"coach:{past.id}:0", f"animation:{past.id}", f"watch:{running.id}"):
        assert HIDDEN in (await press(outsider, control)).text
    for command, game in (("admin void", past), ("admin end-table", running)):
        assert await mod.suggestions(command, "table") == {f"Table {game.id}": game.id}
        assert "Zelda" not in (await mod.slash(command, table=game.id)).text

    club.env.backend.remove_member_role(club.guild.id, ann.id, club.guild.roles["key"].id)
    assert "Yuri" in (await ann.at(outsider.channel).slash("history")).text
