"""`/admin check` against a Discord that refuses things."""

import pytest
from discord import Permissions

from tests.patience import PATIENCE
from tests.wire.players import answer
from tests.wire.standin import Fault, Limits, payloads
from tests.wire.standin.errors import Code

STEPS_WITHOUT_ROLES = 8


@pytest.fixture
def guild(standin):
    guild = standin.create_guild()
    guild.bot_may |= Permissions(create_public_threads=True, create_events=True).value
    return guild


@pytest.fixture
def mod(guild):
    return guild.create_member("Mod", manager=True)


async def report_of(interaction):
    def report():
        shown = (each.latest for each in interaction.replies)
        return next((each for each in shown if each and each.text.startswith("### ")), None)

    return (await interaction.world.until(report)).text


async def check(mod, channel):
    return await report_of(await mod.slash(channel, "admin check"))


def failed(report):
    return [line[2:].strip("*") for line in report.splitlines() if line.startswith("❌")]


def standing(standin):
    return [message for channel in standin.channels.values() for message in channel.messages]


def threads(guild):
    return [channel for channel in guild.channels.values() if channel.parent]


@pytest.mark.pictures
async def test_each_kind_is_tried_within_the_rates_and_pings_nobody(standin, host, channel, mod):
    standin.limits = Limits(answer_seconds=PATIENCE)
    report = await check(mod, channel)
    assert "Ready to play" in report and report.count("✅") == STEPS_WITHOUT_ROLES
    assert not standing(standin) and len(mod.ephemerals) == 1
    assert max(standin.traffic.by_status) < 400

    shown = [each for each in standin.history if not each.loading]
    assert all(each.allowed_mentions == {"parse": []} for each in shown)
    public = [each for each in shown if each.channel is channel and not each.viewer]
    assert f"<@{mod.id}>" in public[0].content
    assert {"round.gif", "top-banana-0.json"} < {f.name for m in public for f in m.attachments}
    for messages in (public, [each for each in shown if each.channel is mod.dm]):
        edits = [each for each in messages if each.version > 1 and each.attachments]
        posts = {each.id: each for each in messages if each.version == 1}
        assert edits and all(
            edit.attachments[0].checksum != posts[edit.id].attachments[0].checksum for edit in edits
        )
    hands = [each for each in shown if each.channel is mod.dm]
    assert len(hands) == 2 and all("Just a test: Your turn!" in each.content for each in hands)
    (thread,) = threads(channel.guild)
    assert thread.archived and f"<#{thread.id}> is closed" in report


async def test_with_manage_threads_no_thread_stays(standin, host, mod):
    guild = standin.create_guild()
    guild.remove_bot()
    guild.bot_may |= Permissions(create_public_threads=True, manage_threads=True).value
    guild.invite_bot()
    channel = guild.create_channel()
    await standin.until(lambda: host.bot.get_channel(channel.id))
    report = await check(guild.add(mod, manager=True), channel)
    assert "✅ A thread" in report and "is closed" not in report and not threads(guild)
    assert not failed(report) and "Create Events" in report


@pytest.mark.parametrize(
    ("permission", "name", "working"),
    [("view_channel", "View Channel", 1), ("attach_files", "Attach Files", 3)],
)
async def test_a_missing_permission_is_named_and_costs_no_refusal(
    standin, host, channel, mod, permission, name, working
):
    channel.deny(permission)
    report = await check(mod, channel)
    assert failed(report) == ["My permissions here"] and name in report
    assert report.count("✅") == working and not standin.traffic.by_status[403]


@pytest.mark.parametrize(
    ("code", "route", "with_files", "steps", "cure"),
    [
        (Code.INVALID_FORM_BODY, "edit_message", True, 4, "post a new one"),
        (Code.TOO_LARGE, "create_message", True, 4, "go on in text"),
        (Code.BLOCKED_BY_AUTOMOD, "create_message", False, 6, "Exempt my role"),
        (Code.UNKNOWN_MESSAGE, "edit_message", False, 5, "another bot"),
        (Code.MISSING_PERMISSIONS, "start_thread", False, 1, "Create Public Threads"),
        (Fault.UNAVAILABLE, "start_thread", False, 1, "usually passes"),
    ],
)
async def test_a_refusal_is_told_once_with_its_cure_and_nothing_stays(
    standin, host, channel, mod, code, route, with_files, steps, cure
):
    standin.faults.add(code, route, times=None, with_files=with_files)
    report = await check(mod, channel)
    assert len(failed(report)) == steps and report.count(cure) == 1
    assert report.count("✅") == STEPS_WITHOUT_ROLES - steps
    assert f"code {code if isinstance(code, Code) else 0}" in report and not standing(standin)


async def test_closed_dms_are_told_from_a_quarantine_and_not_stored(standin, host, channel, mod):
    mod.dms_open = False
    report = await check(mod, channel)
    assert failed(report) == ["A hand by DM"] and "Privacy Settings" in report
    mod.dms_open, standin.quarantined = True, True
    assert "flagged me as spam" in await check(mod, channel)


async def test_lost_answers_leave_nothing_behind(standin, host, channel, mod):
    for route in ("create_message", "start_thread", "delete_message"):
        standin.faults.add(Fault.ANSWER_LOST, route)
    assert not failed(await check(mod, channel)) and not standing(standin)
    assert [thread.archived for thread in threads(channel.guild)] == [True]


async def test_a_sample_that_stays_is_owned_up_to_and_does_nothing(standin, host, channel, mod):
    standin.faults.add(Code.MISSING_ACCESS, "delete_message", channel=channel, times=2)
    report = await check(mod, channel)
    assert failed(report) == ["Clearing up"] and f"a sample in <#{channel.id}>" in report
    stayed = channel.messages
    lobby = next(each for each in standin.history if each.selects)
    clicks = [await mod.click(each, each.buttons[0].custom_id) for each in stayed]
    clicks.append(await mod.select(lobby, lobby.selects[0].custom_id, "blue"))
    for click in clicks:
        assert "only a sample" in (await answer(click)).text
    assert len(stayed) == 2 and channel.messages == stayed
    ids = {button.custom_id for each in standin.history for button in each.buttons} - {None}
    assert {id.split(":")[0] for id in ids} == {"sample"}


async def test_the_roles_are_tried_and_stay_as_they_are(standin, host, guild, channel, mod):
    role, high = guild.create_role("Champion"), guild.create_role("High", above_bot=True)
    configure = host.bot.services.servers.configure
    await configure(guild.id, champion_role_id=role.id, ping_role_id=role.id)
    report = await check(mod, channel)
    assert "✅ The champion role" in report and "would notify nobody" in report
    assert standin.traffic.by_route["remove_role"] == 1 and not guild.bot_roles

    guild.give_bot(role)
    standin.faults.add(Code.MISSING_PERMISSIONS, "add_role")
    assert "The champion role" in failed(await check(mod, channel))
    assert guild.bot_roles == {role} and not guild.members[mod.id].roles

    await configure(guild.id, champion_role_id=high.id)
    assert "Move my role above it" in await check(mod, channel)


async def test_one_at_a_time_in_a_server(standin, host, channel, mod):
    other, elsewhere = channel.guild.create_member("Other", manager=True), standin.create_guild()
    their_channel, them = elsewhere.create_channel(), elsewhere.create_member("Cy", manager=True)
    await standin.until(lambda: host.bot.get_channel(their_channel.id))
    both = [await each.slash(channel, "admin check", wait=False) for each in (mod, other)]
    theirs = await them.slash(their_channel, "admin check")
    await standin.until(lambda: any("one at a time" in m.text for m in standin.history))
    (refusal,) = (each for each in standin.history if "one at a time" in each.text)
    (running,) = (each for each in both if each.user is not refusal.viewer)
    assert "Ready to play" in await report_of(running)
    assert "Ready to play" in await report_of(theirs)
    assert "Ready to play" in await check(refusal.viewer, channel)


async def test_other_places_get_their_own_cure(standin, host, guild, channel, mod):
    assert "@mention me" in await check(mod, channel.create_thread(private=True))
    report = await check(mod, channel.create_thread())
    assert not failed(report) and "none inside a thread" in report
    voice = guild.create_channel(kind=payloads.VOICE_CHANNEL)
    voice.deny("connect")
    assert "Permissions: Connect" in await check(mod, voice)

    without_bot = standin.create_guild(commands_only=True)
    asked = await without_bot.add(mod, manager=True).slash(
        without_bot.create_channel(), "admin check"
    )
    assert "oauth2/authorize" in (await answer(asked)).text
