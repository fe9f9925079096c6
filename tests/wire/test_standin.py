"""The stand-in, as a real discord.py client finds it."""

import asyncio
from typing import Literal

import aiohttp
import discord
import pytest
from discord import app_commands, ui

from tests.patience import PATIENCE
from tests.wire.standin import Code, Fault, Impossible, Limits, StandIn
from tests.wire.standin.tiny_bot import TinyBot, button, error_of, file, redirected, screen


@pytest.fixture
async def standin(caplog):
    async with StandIn(shards=2, limits=Limits.for_tests()) as standin:
        yield standin
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
def guild(standin):
    return standin.create_guild(locale="sv-SE", shard=1)


@pytest.fixture
def channel(guild):
    return guild.create_channel()


@pytest.fixture
def ann(guild):
    return guild.create_member("ann", locale="de", manager=True)


@pytest.fixture
async def bot(standin, channel):
    async with TinyBot().running(standin) as bot:
        yield bot


@pytest.fixture
def room(bot, channel):
    """The channel, from the bot's side."""
    return bot.get_partial_messageable(channel.id)


async def clicked(bot, user, channel):
    """A click on a new message, from the user's side and the bot's."""
    await bot.get_partial_messageable(channel.id).send(view=screen("board", button()))
    return await user.click(channel.last_message, label="Go", wait=False), await bot.hear()


async def test_a_bad_token_is_refused_on_both_wires(standin):
    with redirected(standin), pytest.raises(discord.LoginFailure):
        async with TinyBot() as bot:
            await bot.login("wrong")
    async with aiohttp.ClientSession() as http, http.ws_connect(standin.gateway_url) as socket:
        await socket.receive()
        await socket.send_json({"op": 2, "d": {"token": "wrong"}})
        assert (await socket.receive()).data == 4004


async def test_each_client_hears_its_own_shards_and_dms_go_to_shard_0(standin, channel, ann):
    standin.gateway.heartbeat_seconds = 0.05
    zero, one = (TinyBot(shard_ids=[shard], shard_count=2) for shard in (0, 1))
    async with zero.running(standin), one.running(standin):
        assert (len(zero.guilds), len(one.guilds)) == (0, 1)
        assert (await clicked(one, ann, channel))[1].guild_id == channel.guild.id
        assert (await clicked(zero, ann, ann.dm))[1].guild_id is None
        assert zero.heard.empty() and one.heard.empty()
        await standin.until(lambda: standin.gateway.heartbeats > 3)


@pytest.mark.parametrize("resume", [True, False])
async def test_only_a_resume_replays_what_was_missed(standin, bot, room, channel, ann, resume):
    await room.send(view=screen("board", button()))
    async with standin.gateway.outage(resume=resume, shard=1):
        assert not (await ann.click(channel.last_message, "go", wait=False)).delivered
    await standin.until_connected()
    last = await ann.click(channel.last_message, "go", wait=False)
    heard = [(await bot.hear()).id for _ in range(1 + resume)]
    assert heard[-1] == last.id
    assert (standin.gateway.resumes, standin.gateway.identifies) == ((1, 2) if resume else (0, 3))


async def test_the_bot_is_removed_and_invited_again(standin, bot, room, guild):
    guild.remove_bot()
    await bot.wait_for("guild_remove", timeout=PATIENCE)
    assert await error_of(room.send("hi")) == 50001
    guild.invite_bot()
    await bot.wait_for("guild_join", timeout=PATIENCE)
    assert await error_of(room.send("hi")) is None
    async with standin.gateway.outage():
        guild.remove_bot()
    assert (await bot.wait_for("guild_remove", timeout=PATIENCE)).id == guild.id


async def test_commands_get_typed_options(bot, channel, ann):
    tree = app_commands.CommandTree(bot)
    play = app_commands.Group(name="play", description="Play", guild_only=True)
    tree.add_command(play)

    @play.command()
    async def game(it, pace: Literal["fast"], first: discord.Member, word: str = ""):
        facts = pace, first.name, it.locale, it.guild_locale, it.permissions.manage_guild
        await it.response.send_message(" ".join(map(str, facts)), ephemeral=True)

    @game.autocomplete("word")
    async def words(it, typed):
        return [app_commands.Choice(name=typed * 2, value=typed)]

    await tree.sync()
    assert [command.name for command in await tree.fetch_commands()] == ["play"]
    command = await ann.slash(channel, "play game", pace="fast", first=ann)
    assert command.acknowledged_at >= command.sent_at
    assert [message.text for message in ann.ephemerals] == ["fast ann de sv-SE True"]
    assert command.replies == ann.ephemerals and not channel.messages
    typing = await ann.autocomplete(channel, "play game", "word", word="ba")
    assert typing.choices[0]["name"] == "baba"
    for place, pace in ((channel, "slow"), (ann.dm, "fast")):
        with pytest.raises(Impossible):
            await ann.slash(place, "play game", pace=pace, first=ann)


async def test_an_edit_makes_a_new_version(standin, room, channel):
    sent = await room.send(view=screen("one", picture="a.png"), file=file("a.png"))
    await sent.edit(view=screen("two", picture="b.png"), attachments=[file("b.png", 99_999)])
    await sent.edit(view=screen("three", picture="b.png"))
    assert [(each.name, each.size) for each in channel.last_message.attachments] == [
        ("b.png", 99_999)
    ]
    assert [message.text for message in standin.history] == ["one", "two", "three"]
    assert (await room.fetch_message(sent.id)).flags.components_v2
    await sent.delete()
    assert await error_of(sent.edit(view=screen("four"))) == 10008


async def test_a_stale_click_carries_the_present_message(bot, room, channel, ann):
    menu = ui.Select(custom_id="pick", options=[discord.SelectOption(label="Red", value="red")])
    sent = await room.send(view=screen("old", menu))
    stale = channel.last_message
    await sent.edit(view=screen("new"))
    for as_seen, text in ((False, "new"), (True, "old")):
        await ann.select(stale, "pick", "red", as_seen=as_seen, wait=False)
        heard = await bot.hear()
        assert (heard.data["values"], heard.message.components[0].content) == (["red"], text)


async def test_after_a_deferred_update_the_original_is_the_clicked_message(standin, bot, ann):
    first, heard = await clicked(bot, ann, ann.dm)
    await heard.response.edit_message(view=screen("updated"))
    await heard.followup.send(view=screen("hand", button()), ephemeral=True)
    assert [message.text for message in first.replies] == ["updated", "hand"]
    await ann.click(ann.ephemerals[0], "go", wait=False)
    heard = await bot.hear()
    await heard.response.defer()
    await heard.edit_original_response(view=screen("played"))
    assert [message.text for message in ann.ephemerals] == ["played"]
    await heard.delete_original_response()
    assert not ann.ephemerals
    assert (standin.traffic.by_route["create_message"], standin.traffic.exempt) == (1, 5)


async def test_a_follow_up_replaces_thinking_and_stays_private(bot, channel, ann):
    click, heard = await clicked(bot, ann, channel)
    await heard.response.defer(thinking=True, ephemeral=True)
    assert click.acknowledged and not click.replies
    await heard.followup.send(view=screen("hand", picture="a.png"), file=file("a.png"))
    assert ann.ephemerals == [await click.reply()]
    assert (await heard.original_response()).flags.ephemeral


async def test_an_interaction_is_answered_once_and_in_time(standin, bot, channel, ann):
    _, heard = await clicked(bot, ann, channel)
    assert await error_of(heard.followup.send("early")) == 10015
    await heard.response.defer()
    heard.response._response_type = None  # or discord.py would refuse by itself
    assert await error_of(heard.response.defer()) == 40060
    standin.limits.token_seconds = standin.limits.answer_seconds = 0
    assert await error_of(heard.followup.send("late")) == 50027
    late, heard = await clicked(bot, ann, channel)
    await late.settled()
    assert await error_of(heard.response.defer()) == 10062
    assert standin.missed == [late]


@pytest.mark.parametrize(
    ("components", "complaint"),
    [
        ([{"type": 10, "content": "x"}] * 41, "41 components"),
        ([{"type": 10, "content": "x" * 2001}] * 2, "4002 characters"),
        (screen("x", button(), button()).to_components(), "used twice"),
        (screen("x", button("i" * 101)).to_components(), "101 characters in a custom id"),
        (screen("x", button(label="l" * 81)).to_components(), "81 characters in a label"),
        (screen("x", picture="a.png").to_components(), "not attached"),
        (
            [{"type": 1, "components": [{"type": 3, "custom_id": "s", "options": [{}] * 26}]}],
            "26 options",
        ),
    ],
)
async def test_an_oversized_message_is_a_violation(standin, bot, channel, components, complaint):
    route = discord.http.Route("POST", f"/channels/{channel.id}/messages")
    body = {"flags": 1 << 15, "components": components}
    assert await error_of(bot.http.request(route, json=body)) == 50035
    assert complaint in standin.violations[0] and not channel.messages


async def test_discord_py_keeps_to_the_rate_in_the_headers(standin, room, channel):
    standin.limits.messages = (2, 0.1)
    for number in range(5):
        await room.send(number)
    assert len(channel.messages) == 5 and not standin.traffic.by_status[429]


@pytest.mark.parametrize("rate", ["overall", "others"])
async def test_a_rate_that_is_passed_gives_429(standin, rate):
    setattr(standin.limits, rate, (1, PATIENCE))
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {standin.token}"}) as http:
        first, second = [await http.get(f"{standin.api_url}/users/@me") for _ in range(2)]
        exempt = await http.post(f"{standin.api_url}/interactions/1/token/callback")
        assert (first.status, second.status, exempt.status) == (200, 429, 404)
        assert (await second.json())["global"] == (rate == "overall")


@pytest.mark.parametrize("fault", [Fault.RATE_LIMITED, Fault.SERVER_ERROR, Fault.DELAY])
async def test_discord_py_rides_out_some_faults(standin, room, channel, fault):
    rule = standin.faults.add(fault, "create_message")
    await room.send("hi")
    assert (rule.hits, len(channel.messages)) == (1, 1)


@pytest.mark.parametrize("fault", [Fault.UNAVAILABLE, Fault.RESET, Fault.ANSWER_LOST])
async def test_a_nonce_makes_a_retry_safe_after_the_others(standin, room, channel, fault):
    standin.faults.add(fault, "create_message", channel=channel, times=2)
    for _ in range(2):
        with pytest.raises((discord.DiscordServerError, aiohttp.ClientError)):
            await room.send("hi", nonce="turn-1")
    assert len(channel.messages) == (fault is Fault.ANSWER_LOST)
    sent = await room.send("hi", nonce="turn-1")
    assert [message.id for message in channel.messages] == [sent.id]


async def test_random_faults_follow_their_seed():
    def hits(seed):
        faults = StandIn(seed=seed).faults
        faults.add(Code.OPENING_DMS_TOO_FAST, times=None, chance=0.5)
        return [bool(faults.draw("create_dm", None)) for _ in range(40)]

    assert hits(1) == hits(1) != hits(2)


async def test_dms_close_and_members_leave(bot, guild, ann):
    dm, server = await bot.create_dm(ann), bot.get_guild(guild.id)
    ann.dms_open = False
    assert await error_of(dm.send("hi")) == 50007
    ann.dms_open = True
    assert (await dm.send("hi")).id == ann.dm.last_message.id
    guild.remove(ann)
    assert await error_of(dm.send("hi")) == 50278
    assert await error_of(server.fetch_member(ann.id)) == 10007


async def test_the_bot_hands_out_roles_below_its_own(bot, guild, ann):
    crown, admin = guild.create_role("crown"), guild.create_role("admin", above_bot=True)
    member = await bot.get_guild(guild.id).fetch_member(ann.id)
    await member.add_roles(crown)
    assert await error_of(member.add_roles(admin)) == 50013
    assert guild.members[ann.id].roles == {crown}
    await member.remove_roles(crown)
    assert not guild.members[ann.id].roles


@pytest.mark.parametrize(
    ("permission", "code"),
    [("view_channel", 50001), ("send_messages", 50013), ("attach_files", 50013)],
)
async def test_a_permission_is_taken_and_given_back(bot, room, channel, ann, permission, code):
    await room.send(view=screen("board", button()))
    channel.deny(permission)
    assert await error_of(room.send(file=file("a.png"))) == code
    await ann.click(channel.last_message, "go", wait=False)
    heard = await bot.hear()
    assert not getattr(heard.app_permissions, permission)
    assert not getattr(heard.channel.permissions_for(heard.guild.me), permission)
    channel.allow()
    assert await error_of(room.send(file=file("a.png"))) is None


async def test_a_thread_is_archived_locked_moderated_and_deleted(bot, channel):
    thread = channel.create_thread()
    room = await bot.fetch_channel(thread.id)
    sent = await room.send("hi")
    for wake in (room.send("hi"), room.edit(archived=False)):
        thread.archive()
        assert await error_of(sent.edit(content="ho")) == 50083
        await wake
        assert await error_of(sent.edit(content="ho")) is None
    thread.automod = True
    assert await error_of(room.send("hi")) == 200000
    thread.lock()
    assert await error_of(room.send("hi")) == 160005
    channel.delete()
    assert await error_of(room.send("hi")) == 10003


async def test_until_returns_what_it_waited_for(standin, room, channel, ann):
    waiting = asyncio.create_task(standin.until(lambda: channel.last_message))
    await room.send(f"<@{ann.id}> <@1>", allowed_mentions=discord.AllowedMentions(users=[ann]))
    assert (await waiting).mentioned == {ann.id}
    with pytest.raises(TimeoutError):
        await standin.until(lambda: False, timeout=0)
