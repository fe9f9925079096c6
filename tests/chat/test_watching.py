"""Other people's tables in `/tables`: who sees them, joining, and watching."""

import discord
from discord import ChannelType, PermissionOverwrite
from simcord.builders import ChannelHandle

from bot.chat.core.visibility import MOST_THREADS_ASKED_ABOUT
from tests.chat.slow import UNPLAYED, on_another_server


def thread(club, parent, *members, private=True):
    backend = club.env.backend
    kind = ChannelType.private_thread if private else ChannelType.public_thread
    made = backend.create_thread(parent.id, "ours", backend.bot_user.id, type=kind.value)
    for member in members:
        backend.add_thread_member(made.id, member.id)
    return ChannelHandle(club.env, club.guild, made)


async def game_in(club, channel):
    return await club.set_up([each.at(channel) for each in club.people[:2]], UNPLAYED)


async def watchable(person):
    await person.club.env.settle()
    return {int(id.split(":")[1]) for id in (await person.slash("tables")).ids("watch:")}


async def test_a_lobby_elsewhere_is_joined_from_the_list_and_the_last_seat_goes_once(club):
    ann, ben, cy, di, ed = club.people
    den = club.guild.create_text_channel("den")
    await club.lobby(on_another_server(club, ben))
    lobby = await club.lobby([ann.at(den)], "top-oder-flop", computers=3)
    lists = {person: await person.slash("tables") for person in (cy, di)}
    assert list(lists[cy].buttons.values()) == [f"join:{lobby.id}"]
    assert "Open seats" in lists[cy].text and "**Ann**" in lists[cy].text
    await club.restart()
    taps = [person.tap(listed, f"join:{lobby.id}") for person, listed in lists.items()]
    await club.env.settle()
    assert sum("This table is full" in club.answer(tap).text for tap in taps) == 1
    assert len((await lobby.stored()).seats) == 5
    assert "/play opens one" in (await ed.slash("tables")).text


async def test_watching_follows_the_board_in_private_to_the_end(club):
    game, cy = await club.start(2, "top-oder-flop"), club.people[2]
    listed = await cy.slash("tables")
    assert "**Ann**" in listed.text and "**Ben**" in listed.text
    view = await cy.click(listed, f"Watch table {game.id}")
    await game.play(2)
    assert view.now.files != game.board.files
    fresh = await cy.click(view, "Refresh")
    assert (fresh.id, fresh.ephemeral) == (view.id, True)
    assert (fresh.text.split(), fresh.files) == (game.board.text.split(), game.board.files)
    assert list(fresh.buttons) == ["Refresh", "All tables"]
    for person in game.people:
        await person.slash("end")
    assert list((await cy.click(fresh, "Refresh")).buttons) == ["Details", "Replay", "All tables"]


async def test_only_tables_in_channels_that_one_may_read_are_listed(club):
    guild, (ann, ben, cy, di, _) = club.guild, club.people
    shut, let_in = PermissionOverwrite(view_channel=False), PermissionOverwrite(view_channel=True)
    insiders = guild.create_role("insiders")
    overwrites = {guild.default_role: shut, insiders: let_in, club.env.bot.user: let_in}
    hidden = guild.create_text_channel("hidden", overwrites=overwrites)
    club.env.backend.add_member_role(guild.id, cy.id, insiders.id)
    keeper = club.person("Kim")
    rights = guild.create_role("keepers", permissions=discord.Permissions(manage_threads=True))
    club.env.backend.add_member_role(guild.id, keeper.id, rights.id)
    places = {
        "hidden": hidden,
        "in hidden": thread(club, hidden, private=False),
        "private": thread(club, club.channel, ann, ben, cy),
        "public": thread(club, club.channel, private=False),
        "archived": thread(club, club.channel, private=False),
    }
    ids = {name: (await game_in(club, place)).id for name, place in places.items()}
    await club.env.settle()
    await club.env.bot.get_channel(places["archived"].id).edit(archived=True)
    assert await watchable(cy) == set(ids.values())
    assert club.env.bot.get_channel(places["archived"].id) is None
    assert await watchable(di) == {ids["public"], ids["archived"]}
    assert await watchable(keeper) == {ids["public"], ids["archived"], ids["private"]}


async def test_each_refresh_checks_again(club):
    ann, ben, cy = club.people[:3]
    place = thread(club, club.channel, ann, ben, cy)
    game = await game_in(club, place)
    view = await cy.click(await cy.slash("tables"), f"watch:{game.id}")
    club.env.backend.remove_thread_member(place.id, cy.id)
    refusal = await cy.click(view, "Refresh")
    assert "can't read" in refusal.text and not refusal.files


async def test_a_list_asks_discord_about_few_threads_and_hides_what_it_is_not_told(club):
    cy = club.people[2]
    places = [thread(club, club.channel, cy) for _ in range(MOST_THREADS_ASKED_ABOUT + 2)]
    games = [await game_in(club, place) for place in places]
    path = f"/channels/{places[-1].id}/thread-members/{cy.id}"
    club.env.inject_error("GET", path, status=403, code=50001, times=None)
    assert max(await watchable(cy)) == games[-2].id
    asked = [each for each in club.counted_requests() if "thread-members" in each.path]
    assert len(asked) == MOST_THREADS_ASKED_ABOUT
