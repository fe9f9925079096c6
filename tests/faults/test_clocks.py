"""Nobody loses a turn that they could not see or take, and no table waits for ever."""

from datetime import timedelta

import discord
import pytest


def bar(club, game):
    """With DMs closed too, nothing reaches the players."""
    club.env.inject_error("*", f"/channels/{game.channel.id}/*", status=403, code=50001, times=None)


async def resume_gateway(club):
    club.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await club.env.settle()


async def set_everyones_permissions(club, **permissions):
    role = club.env.bot.get_guild(club.guild.id).default_role
    changed = discord.Permissions(role.permissions.value)
    changed.update(**permissions)
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": changed.value})
    await club.env.settle()


@pytest.fixture
async def game(club):
    """Played by mentions alone."""
    for person in club.people[:2]:
        person.close_dms()
    return await club.start(2, rounds=1, pace="fast")


async def test_no_clock_runs_for_a_player_who_was_never_reached(club, game):
    bar(club, game)
    await game.play(1, dm=False)
    before = len(club.counted_requests())
    await club.wait(hours=6)
    assert len((await game.stored()).moves) == 1
    assert len(club.counted_requests()) - before < 30

    club.env.backend.faults.clear()
    next_try = min(each.send_at for each in await game.unsent()) - club.env.now()
    assert next_try <= timedelta(hours=1)
    await club.wait(seconds=next_try.total_seconds() + 1)
    await game.play(dm=False)
    assert {move.made_by for move in (await game.stored()).moves} == {"person"}


async def test_the_clock_stops_when_the_only_call_is_barred(club, game):
    assert (await game.stored()).deadline
    bar(club, game)
    await set_everyones_permissions(club, view_channel=False)
    await club.wait(minutes=10)
    assert (await game.stored()).moves == []

    club.env.backend.faults.pop()
    await set_everyones_permissions(club, view_channel=True)
    assert club.messages(last=1)[0].pinged == [(await game.on_turn()).id]
    await club.wait(seconds=45)
    assert [move.made_by for move in (await game.stored()).moves] == ["deadline"]


async def test_a_board_that_automod_blocks_stops_no_clock(club, game):
    deadline = (await game.stored()).deadline
    club.env.inject_error(
        "PATCH", f"/channels/{game.channel.id}/*", status=400, code=200000, times=None
    )
    await club.wait(seconds=10)
    await club.person("Mod", moderator=True).slash("admin language", language="en")
    table = await game.stored()
    assert (table.trouble, table.deadline) == ("automod", deadline)
    await game.play(1, dm=False)
    assert club.messages(last=1)[0].pinged == [(await game.on_turn()).id]
    assert (await game.stored()).deadline


async def test_a_table_out_of_reach_ends_however_often_the_bot_reconnects(club, game):
    bar(club, game)
    await game.play(1, dm=False)
    for _ in range(3):
        await club.wait(hours=7)
        await resume_gateway(club)
    assert (await game.stored()).ending is None
    await club.wait(hours=4)
    assert (await game.stored()).ending == "out-of-reach"
    await club.wait(days=2)
    assert await game.unsent() == []


async def test_the_bots_own_absence_does_not_end_a_table_out_of_reach(club, game):
    bar(club, game)
    await game.play(1, dm=False)
    await club.restart(days=2)
    assert (await game.stored()).ending is None


async def test_no_turn_is_missed_while_the_gateway_is_away(club, game):
    await club.env.bot.on_shard_disconnect(0)
    await club.wait(minutes=10)
    await resume_gateway(club)
    await club.wait(seconds=40)
    assert (await game.stored()).moves == []
    await club.wait(seconds=5)
    assert len((await game.stored()).moves) == 1


@pytest.mark.storage
async def test_a_routine_resume_gives_back_only_the_time_lost(club, game):
    await club.wait(seconds=30)
    await club.env.bot.on_shard_disconnect(0)
    await club.wait(seconds=2)
    before = len(club.counted_requests())
    await resume_gateway(club)
    await club.wait(seconds=14)
    assert (await game.stored()).moves == []
    assert len(club.counted_requests()) == before
    await club.wait(seconds=1)
    assert len((await game.stored()).moves) == 1


async def test_a_table_is_not_out_of_reach_while_discord_is_down(club, game):
    bar(club, game)
    await game.play(1, dm=False)
    await club.wait(hours=23)
    club.env.inject_error("GET", "/oauth2/*", status=503, code=0, times=None)
    await club.wait(hours=2, minutes=30)
    assert (await game.stored()).ending is None
    club.env.backend.faults.pop()
    await club.wait(hours=2)
    assert (await game.stored()).ending == "out-of-reach"


async def test_a_daily_game_of_weeks_has_one_notice_and_one_reminder_a_turn(club):
    game = await club.start(2, rounds=2, pace="daily")
    inboxes = {f"/channels/{each.actor.user.dm_channel.id}/messages" for each in game.people}

    def sent():
        return sum(
            each.method == "POST" and each.path in inboxes for each in club.env.http_requests
        )

    for turn in range(19):
        person, before, restarts = await game.on_turn(), sent(), turn % 9 == 0
        assert "Your turn!" in person.hand.text
        if restarts:
            await club.restart()
        await club.wait(hours=21)
        assert "still your turn" in person.hand.text
        if restarts:
            await club.restart()
        await club.wait(hours=2)
        assert sent() == before + 1
        await person.move(person.hand)
        assert sent() == before + 2 + (turn == 9)  # and the round's result
    await game.play()
    assert (await game.stored()).ending == "played-out"
    assert len(club.messages()) == 2  # the first round and the end
