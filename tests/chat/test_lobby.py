import discord
import pytest

from bot.tables import facts
from tests.backstage import game_with_places


def names(table):
    return [seat.member.name if seat.member else seat.level for seat in table.seats]


async def test_the_lobby_teaches_and_says_what_joining_means(club):
    lobby = (await club.lobby(1, pace="fast", height=10)).board
    assert {"Join", "Leave", "Add computer", "Start"} <= set(lobby.buttons)
    for told in ("Play a card", "by DM", "45 seconds", "10 ledges", "Ratings move only", "host"):
        assert told in lobby.text
    assert lobby.alt_texts[0]


async def test_only_the_host_starts_until_it_is_idle(club):
    game = await club.lobby(2)
    _, ben, stranger = club.people[:3]
    assert "The host starts" in (await ben.click(game.board, "Start")).text
    await club.wait(minutes=2)
    assert "Join** first" in (await stranger.click(game.board, "Start")).text
    await ben.click(game.board, "Start")
    assert "My hand" in game.board.buttons


async def test_anyone_seated_starts_a_full_table_and_nobody_else_gets_in(club):
    game = await club.lobby(4)
    lobby = game.board
    assert "full" in (await club.people[4].click(lobby, "Join")).text
    await club.people[3].click(lobby, "Start")
    assert "already started" in (await club.people[4].click(lobby, "Join")).text


async def test_one_player_is_not_enough(club):
    game = await club.lobby(1)
    assert "needs 2 players" in (await game.people[0].click(game.board, "Start")).text


async def test_the_next_player_is_host_and_the_last_closes_the_table(club):
    game = await club.lobby(2, computers=1)
    ann, ben = game.people
    await ann.click(game.board, "Leave")
    assert "**Ben** · host" in game.board.text
    await ben.click(await ben.slash("leave", dm=True), "Leave")
    assert "everyone left" in game.board.text
    assert not game.board.buttons


async def test_the_host_alone_removes_and_cancels(club):
    game = await club.lobby(3, computers=1)
    ann, ben, _ = game.people
    lobby = game.board
    for refused in (await ben.choose(lobby, "Cy"), await ben.click(lobby, "Cancel table")):
        assert "Only the host" in refused.text
    await ann.choose(lobby, "Cy")
    assert "already left" in (await ann.choose(lobby, "Cy")).text
    await ann.choose(lobby, "Computer")
    assert names(await game.stored()) == ["Ann", "Ben"]
    await ann.click(await ann.click(lobby, "Cancel table"), "Yes, cancel the table")
    assert "cancelled" in game.board.text


async def test_a_monkey_is_taken_from_a_computer_but_not_from_a_person(club):
    game = await club.lobby(2, computers=1)
    ann, ben = game.people
    lobby = game.board
    await ann.choose(lobby, "🔵 Blue")
    assert "Someone else has" in (await ben.choose(lobby, "🔵 Blue")).text
    assert [seat.piece for seat in (await game.stored()).seats] == ["blue", "yellow", "red"]


async def test_each_computer_has_its_own_level_and_plays_at_it(club):
    game = await club.lobby(1, computers=2, rounds=1)
    ann = game.people[0]
    await ann.choose(game.board, "Computer 2: normal")
    assert names(await game.stored()) == ["Ann", "easy", "normal"]
    await ann.click(game.board, "Start")
    await game.play()
    assert (await game.stored()).ending == "played-out"


async def test_one_open_table_a_channel_and_any_elsewhere(club):
    ann, ben = club.people[:2]
    await club.lobby([ann, club.people[2]])
    other = await club.lobby([ben], "top-oder-flop")
    for refused in (await ann.slash("play top-banana"), await ann.click(other.board, "Join")):
        assert "already sit at a table in this channel" in refused.text
    await club.lobby([ann.at(club.guild.create_text_channel("more"))])
    assert (await ann.slash("tables")).text.count("Waiting to start") == 2


@pytest.mark.parametrize(("pace", "minutes"), [("normal", 30), ("daily", 3 * 24 * 60)])
async def test_an_idle_lobby_closes(club, pace, minutes):
    game = await club.lobby(1, pace=pace)
    await club.wait(minutes=minutes - 1)
    await game.people[0].click(game.board, "Close to others")
    await club.wait(minutes=minutes - 1)
    assert "Join" in game.board.buttons
    await club.wait(minutes=1)
    assert "nobody started it" in game.board.text


@pytest.mark.slow
async def test_the_named_player_opens_and_otherwise_lots_are_drawn(club):
    ann, ben = club.people[:2]
    openers = {"named": set(), "drawn": set()}
    for how, options in [("named", {"first": ben})] * 5 + [("drawn", {})] * 7:
        game = await club.start(2, **options)
        openers[how].add(await game.on_turn())
        await club.backstage.moves.close(game.id, club.guild.id, "moderator")
    assert openers == {"named": {ben}, "drawn": {ann, ben}}


async def test_a_rematch_keeps_the_options_and_rotates_the_seats(club):
    ann, ben, cy, stranger = club.people[:4]
    old = await club.finish([ann, ben, cy], game_with_places(1, 2, 3, name="top-banana", rounds=1))
    end = old.board
    assert "not playing" in (await stranger.click(end, "Rematch")).text
    assert "seat in the rematch" in (await cy.click(cy.dms[-1], "Rematch")).text
    (lobby,) = club.messages(last=1)
    new = await club.env.bot.services.tables.finder.table(old.id + 1)
    assert (names(new), facts.options_of(new)["rounds"]) == (["Cy"], 1)
    await ann.click(lobby, "Join")
    await ben.click(end, "Rematch")  # joins the lobby that is already open
    assert names(await club.env.bot.services.tables.finder.table(new.id)) == ["Ben", "Cy", "Ann"]


async def test_missing_permissions_are_named_before_a_lobby_opens(club):
    barred = club.guild.create_text_channel(
        "barred",
        overwrites={club.guild.default_role: discord.PermissionOverwrite(attach_files=False)},
    )
    bots_role = next(role for role in club.guild.me.roles if role.managed)
    club.env.backend.edit_role(club.guild.id, bots_role.id, {"permissions": 0})
    answer = await club.people[0].at(barred).slash("play top-banana")
    assert "Attach Files" in answer.text
    assert await club.sql("SELECT id FROM tables") == []


async def test_play_offers_each_games_options_within_their_bounds(club):
    play = next(each for each in club.env.backend.commands[None].values() if each["name"] == "play")
    offered = {
        (game["name"], option["name"]): [choice["value"] for choice in option.get("choices", ())]
        or (option.get("min_value"), option.get("max_value"))
        for game in play["options"]
        for option in game["options"]
        if not option.get("required") and option["name"] != "first"
    }
    paces = ["fast", "normal", "relaxed", "daily"]
    assert offered == {
        ("top-banana", "pace"): paces,
        ("top-banana", "rounds"): (1, 10),
        ("top-banana", "height"): (8, 15),
        ("top-banana", "monkeys"): ["reset", "stay"],
        ("top-banana", "foot"): ["stop", "bounce"],
        ("top-oder-flop", "pace"): paces,
        ("top-oder-flop", "talk"): (None, None),
        ("top-oder-flop", "unplayed"): (0, 2),
    }
    game = await club.lobby(1, rounds=1, monkeys="stay", foot="bounce")
    assert "1 round · monkeys stay between rounds · monkeys bounce at the foot" in game.board.text


async def test_a_rematch_by_dm_is_for_members_under_their_name_in_the_server(club):
    ann, ben = club.people[:2]
    old = await club.finish([ann, ben], game_with_places(1, 2))
    club.guild.remove_member(ben.actor)
    assert "no longer in that server" in (await ben.click(ben.dms[-1], "Rematch")).text
    club.env.backend.get_member(club.guild.id, ann.id).nick = "Mum"
    await ann.click(ann.dms[-1], "Rematch")
    assert names(await club.env.bot.services.tables.finder.table(old.id + 1)) == ["Mum"]
