"""Commands arrive from places where the bot can't post."""

import re

import pytest
from yarl import URL

from bot.chat.core.channels import invite_link
from tests.faults.host import told
from tests.wire.players import Table, answer
from tests.wire.standin.payloads import STAGE_CHANNEL, VOICE_CHANNEL


async def answers_in(channel):
    """To each command that would set something up there."""
    mod = channel.guild.create_member("Mod", manager=True)
    commands = [
        ("play top-banana", {}),
        ("challenge", {"member": channel.guild.create_member("Cy"), "game": "top-banana"}),
        ("event top-banana", {"start": "tomorrow 20:00"}),
        ("admin puzzle", {}),
    ]
    if channel.kind not in (VOICE_CHANNEL, STAGE_CHANNEL):  # which these two don't offer
        commands += [(line, {"channel": channel}) for line in ("admin puzzle", "admin channel")]
    return [
        (await answer(await mod.slash(channel, line, **options))).text for line, options in commands
    ]


async def opens_a_table(channel):
    """And it is the first, so no refused command has made one."""
    table = await Table.open(channel, [channel.guild.create_member("Di")])
    return table.id == 1 and channel.messages == [table.board]


@pytest.mark.parametrize("was_in_it", [False, True])
async def test_in_a_private_thread_the_cure_is_a_mention(host, channel, was_in_it):
    thread = channel.create_thread(private=True)
    if was_in_it:
        thread.add_bot()
        thread.remove_bot()
    (said,) = set(await answers_in(thread))
    assert "private thread" in said and "@mention me" in said
    thread.add_bot()
    assert await opens_a_table(thread)


async def test_a_board_waits_until_the_bot_is_back_in_its_private_thread(host, channel, people):
    thread = channel.create_thread(private=True)
    thread.add_bot()
    table = await Table.start(thread, people, rounds=1)
    thread.remove_bot()
    await told(table, people[0], "@mention me")
    await table.play(1)
    said = (await answer(await people[0].slash(thread, "board"))).text
    assert "@mention me" in said and "at the bottom" not in said
    thread.add_bot()
    assert not (await host.delivered(table)).trouble
    assert table.on_turn() is (await table.turn()).person


async def test_an_archived_thread_that_is_chosen_must_be_woken(host, guild, channel):
    thread = channel.create_thread()
    thread.archive()
    mod = guild.create_member("Mod", manager=True)
    assert (
        "wake it" in (await answer(await mod.slash(channel, "admin puzzle", channel=thread))).text
    )


@pytest.mark.parametrize("kind", [VOICE_CHANNEL, STAGE_CHANNEL])
async def test_a_voice_channels_chat_needs_connect(host, guild, people, kind):
    voice = guild.create_channel("voice", kind=kind)
    voice.deny("connect")
    (said,) = set(await answers_in(voice))
    assert said.endswith("these permissions here: Connect.")
    voice.allow()
    table = await Table.start(voice, people)
    voice.deny("connect")
    await told(table, people[0], "there: Connect.")
    assert table.id == 1


async def test_a_role_for_the_bot_brings_a_waiting_board_back(host, guild, table):
    role = guild.create_role("Players")
    table.channel.keep_for(role)
    await told(table, table.people[0], "View Channel")
    await table.play(1)
    await host.unsent(table, when=lambda unsent: unsent and all(each.failures for each in unsent))
    guild.give_bot(role)
    assert not (await host.delivered(table)).trouble
    assert table.on_turn() is (await table.turn()).person


async def test_a_server_with_only_the_commands_gets_the_invite_link(standin, host):
    guild = standin.create_guild(commands_only=True)
    channel = guild.create_channel()
    (said,) = set(await answers_in(channel))
    link = URL(re.search(r"\]\((\S+)\)", said)[1])
    assert link.query["scope"] == "bot applications.commands"
    assert dict(link.query) == {**URL(invite_link(host.bot)).query, "guild_id": str(guild.id)}
    ed = guild.create_member("Ed")
    assert (await answer(await ed.slash(channel, "history"))).text == said
    assert "/play" in (await answer(await ed.slash(channel, "help"))).text
    guild.invite_bot()
    (welcome,) = await standin.until(lambda: channel.messages)
    table = await Table.open(channel, [ed])
    assert table.id == 1 and channel.messages == [welcome, table.board]
