"""Discord refuses an edit, a picture, an answer or a DM, and goes on refusing."""

import logging
from datetime import timedelta
from math import inf

import pytest
from discord.utils import utcnow
from sqlalchemy import select, update

from bot.chat.core.failures import COMPLAINTS
from bot.chat.outbox import sender
from bot.outbox import attempts
from db.due import MESSAGES
from db.schema import Message, Person, Queue
from tests.faults.host import told
from tests.wire.players import Table, answer, controls
from tests.wire.standin import Code, Fault

EDITS, POSTS = ("edit_message", "edit_reply"), ("create_message", "create_followup")
REASON = "The attachment was not found."
BAD_GALLERY = {"components": {"0": {"_errors": [{"code": "NOT_FOUND", "message": REASON}]}}}
IN_TEXT = "so this is in text only"


@pytest.fixture
def refuse(standin, errors_logged, caplog):
    """Starts a lasting refusal. The log may call a 400 an error, but must hold no secret."""

    def start(*routes, code=Code.INVALID_FORM_BODY, **which):
        errors = BAD_GALLERY if code == Code.INVALID_FORM_BODY else None
        return standin.faults.add(code, *routes, times=None, errors=errors, **which)

    yield start
    errors_logged[:] = [each for each in errors_logged if REASON not in each.getMessage()]
    log = "\n".join(each.getMessage() for each in ours(caplog))
    assert not any(token in log for token in (standin.token, *standin.interactions))


def ours(caplog):
    return [each for each in caplog.get_records("call") if each.levelno >= logging.WARNING]


def logged(caplog, words):
    return [each.getMessage() for each in ours(caplog) if words in each.getMessage()]


def called(table):
    return {table.on_turn().id}


def thinking(channel):
    return [each for each in channel.stored.values() if each.loading]


async def test_a_lobby_that_takes_no_edit_is_posted_anew_as_a_board(
    host, channel, people, refuse, caplog
):
    table = await Table.open(channel, people, rounds=1)
    await host.delivered(table)
    lobby = table.board
    refuse("edit_message", channel=channel)
    await table.press(people[0], "start")
    await table.until(table.on_turn)
    await host.delivered(table)
    assert lobby.latest is None and table.messages == [table.board] and table.board.pictures
    await host.finish(table)
    (line,) = logged(caplog, "Discord refused")
    assert f"an edit of the board of table {table.id}" in line and REASON in line


async def test_a_refusal_is_logged_again_later_with_a_count(host, table, refuse, caplog):
    rule = refuse("edit_message", channel=table.channel)
    for moves in range(3):
        if moves == 2:
            COMPLAINTS.logged.expire(inf)
        await table.play(1)
        await host.delivered(table)
    _, second = logged(caplog, "Discord refused")
    assert rule.hits == 3 and "(1 more since" in second


@pytest.mark.parametrize(
    ("game", "code", "dm", "facts"),
    [
        ("top-banana", Code.INVALID_FORM_BODY, False, ["🍌 0", "Your cards"]),
        ("top-oder-flop", Code.TOO_LARGE, True, ["Top –", "Your cards", "🐱 "]),
    ],
)
async def test_without_pictures_a_game_is_played_in_text(
    standin, host, channel, people, refuse, caplog, game, code, dm, facts
):
    refuse(*EDITS, *POSTS, code=code, with_files=True)
    table = await Table.start(channel, people, game)
    hand = (await table.turn(dm=dm)).hand
    assert all(words in hand.text for words in (*facts, "**Ann**", "**Ben**", IN_TEXT)), hand.text
    await table.play(4, dm=dm)
    stored = await host.delivered(table)
    assert len(stored.moves) == 4 and not stored.trouble
    assert table.messages == [table.board] and IN_TEXT in table.board.text
    assert not any(each.attachments for each in standin.history)
    (line,) = logged(caplog, "as text")
    assert f"{code.status}, code {code}" in line
    standin.faults.clear()
    await table.play(1, dm=dm)
    await host.delivered(table)
    assert table.board.pictures and IN_TEXT not in table.board.text


async def test_without_attach_files_the_game_goes_on_in_text_and_no_request_is_refused(
    standin, host, table
):
    table.channel.deny("attach_files")
    await table.until(lambda: table.shows("give me the Attach Files permission"))
    table.board.delete()
    assert (
        "at the bottom" in (await answer(await table.people[0].slash(table.channel, "board"))).text
    )
    hand = (await table.turn(dm=False)).hand
    assert "Attach Files" in hand.text and "🍌 0" in hand.text
    await table.play(2, dm=False)
    assert not (await host.delivered(table)).trouble
    assert not table.board.attachments and not standin.traffic.by_status[403]
    table.channel.allow()
    await table.until(lambda: table.board.pictures)
    await host.finish(table)


async def test_a_download_that_is_refused_says_why(host, channel, people):
    channel.deny("attach_files")
    privacy = await answer(await people[0].slash(channel, "privacy"))
    said = (await answer(await people[0].click(privacy, label="Download my data"))).text
    assert "did not take the file `my-data.json`" in said and "Attach Files" in said


async def test_a_puzzle_and_its_daily_post_are_shown_in_text(host, guild, channel, refuse):
    refuse(*EDITS, *POSTS, with_files=True)
    mod = guild.create_member("Mod", manager=True)
    await answer(await mod.slash(channel, "admin puzzle"))
    post = await host.standin.until(lambda: channel.last_message)
    puzzle = await answer(await mod.click(post, *controls(post, "puzzle:")))
    assert all(IN_TEXT in each.text and "**You**" in each.text for each in (post, puzzle))
    moved = await answer(await mod.click(puzzle, controls(puzzle, "solve:")[0]))
    assert moved.id == puzzle.id and moved.text != puzzle.text


async def test_an_events_poster_that_takes_no_edit_is_posted_anew(host, guild, channel, refuse):
    mod = guild.create_member("Mod", manager=True)
    await answer(await mod.slash(channel, "event top-banana", start="tomorrow 20:00"))
    poster = await host.standin.until(lambda: channel.last_message)
    refuse("edit_message")
    await mod.click(poster, *controls(poster, "signup:"))
    await host.standin.until(lambda: poster.latest is None)
    (new,) = channel.messages
    assert "Mod" in new.text and controls(new, "signup:")


REFUSED_POSTS = pytest.mark.parametrize(
    ("code", "cure"),
    [
        (Code.INVALID_FORM_BODY, "my log has the reason"),
        (Code.BLOCKED_BY_AUTOMOD, "AutoMod blocks it"),
        (Code.MISSING_ACCESS, "/admin check"),
    ],
)


async def let_through(host, channel):
    host.standin.faults.clear()
    await host.bot.services.core.outbox.retry_refused(channel.guild.id)
    await host.standin.until(lambda: channel.last_message)


@REFUSED_POSTS
async def test_an_event_whose_poster_is_refused_says_so(host, guild, channel, refuse, code, cure):
    refuse("create_message", code=code)
    mod = guild.create_member("Mod", manager=True)
    said = (await answer(await mod.slash(channel, "event top-banana", start="tomorrow 20:00"))).text
    assert cure in said and "nobody sees it" in said and "It's on" not in said
    assert cure in (await answer(await mod.slash(channel, "events"))).text
    await let_through(host, channel)
    await host.bot.timer.finished(MESSAGES, Queue("event", 1, channel.id, None))
    assert "⚠️" not in (await answer(await mod.slash(channel, "events"))).text


@REFUSED_POSTS
async def test_a_daily_post_that_is_refused_says_so(host, guild, channel, refuse, code, cure):
    refuse("create_message", code=code)
    mod = guild.create_member("Mod", manager=True)
    for command in ("admin puzzle", "admin settings"):
        assert cure in (await answer(await mod.slash(channel, command))).text
    await let_through(host, channel)
    await host.bot.timer.finished(MESSAGES, Queue("puzzle", guild.id, channel.id, None))
    assert "⚠️" not in (await answer(await mod.slash(channel, "admin settings"))).text


async def test_a_board_that_is_refused_in_every_form_is_explained(standin, host, table, refuse):
    refuse("edit_message", "create_message", channel=table.channel)
    await table.play(1)
    for person in table.people:
        await told(table, person, "Discord rejects the table's message")
    await table.play(1)
    standin.faults.clear()
    assert not (await host.finish(table)).trouble


async def test_answers_that_take_no_edit_come_as_new_messages(host, channel, people, refuse):
    ann = people[0]
    refuse("edit_reply")
    hand = await answer(await ann.slash(channel, "practice", game="top-banana"))
    assert hand.viewer is ann and hand.attachments and not thinking(channel)
    await ann.click(hand, controls(hand, "move:")[0])

    def next_hand_alone():
        return [bool(controls(each, "move:1:3:")) for each in ann.ephemerals] == [True]

    await host.standin.until(next_hand_alone)
    assert hand.latest is None and channel.messages == []


@pytest.mark.parametrize("command", ["help", "leaderboard"])
async def test_an_answer_that_is_refused_in_every_form_leaves_no_thinking(
    host, channel, people, refuse, caplog, command
):
    refuse("edit_reply", "create_followup")
    assert (await people[0].slash(channel, command)).acknowledged
    await host.standin.until(lambda: not channel.stored)
    (line,) = logged(caplog, "could not be answered")
    assert f"/{command}" in line and REASON in line


@pytest.mark.parametrize(("fault", "times"), [(Code.BLOCKED_BY_AUTOMOD, 1), (Fault.RESET, 3)])
async def test_a_failed_answer_is_apologised_for(standin, host, channel, people, fault, times):
    standin.faults.add(fault, "edit_reply", times=times)
    said = await answer(await people[0].slash(channel, "help"))
    assert "can't show my answer" in said.text and not thinking(channel)


async def test_a_dm_deleted_before_the_bot_knows_of_it_is_sent_again(
    standin, host, table, monkeypatch
):
    monkeypatch.setattr(attempts, "FIRST_RETRY", timedelta(hours=1))
    turn = await table.turn()
    (other,) = (each for each in table.people if each is not turn.person)
    standin.faults.add(Fault.ANSWER_LOST, "create_message", channel=other.dm)
    await table.move(turn)
    await host.failed(table)
    (await table.turn()).hand.delete()
    await host.unsent(table, when=lambda unsent: len(unsent) == 2)  # and the old hand's deletion
    async with host.bot.database.writing() as session:
        await session.execute(update(Message).where(Message.failures > 0).values(send_at=utcnow()))
    host.bot.timer.look()
    assert (await table.turn()).person is other
    await host.delivered(table)
    assert [each.code for each in standin.traffic.log if each.route == "create_message"].count(
        Code.UNKNOWN_MESSAGE
    ) == 1
    assert not any(each.mentioned for each in table.channel.messages)
    await host.finish(table)


async def test_a_stored_dm_channel_that_discord_does_not_know_is_asked_for_anew(host, table):
    async with host.bot.database.writing() as session:
        await session.execute(update(Person).values(dm_channel_id=1))
    await table.play(3)
    assert not any(each.mentioned for each in host.standin.history)


@pytest.mark.parametrize(
    ("trouble", "cure"),
    [("closed", None), ("quarantine", "appeal"), ("other", "not a player's setting")],
)
async def test_refused_dms_fall_back_to_the_channel_and_the_host_hears_why(
    standin, host, channel, people, refuse, caplog, trouble, cure
):
    standin.quarantined = trouble == "quarantine"
    for person in people:
        person.dms_open = trouble != "closed"
    if trouble == "other":
        refuse("create_dm", code=Code.UNKNOWN_USER)
    table = await Table.start(channel, people, rounds=1)
    await table.play(3, dm=False)
    await host.stored(table, when=lambda stored: stored.deadline)
    await table.until(lambda: [each.mentioned for each in channel.messages[1:]] == [called(table)])
    assert not any("closed" in each.text for each in standin.history)
    assert [cure in line for line in logged(caplog, "Discord refused")] == [True] * bool(cure)
    assert sum(each.status in (403, 404) for each in standin.traffic.log) == len(people)
    async with host.bot.database.reading() as session:
        closed = await session.scalars(select(Person.dms_closed_at))
        assert list(map(bool, closed)) == [trouble == "closed"] * len(people)


async def test_dms_come_back_once_a_quarantine_is_lifted(
    standin, host, channel, people, monkeypatch
):
    standin.quarantined = True
    table = await Table.start(channel, people, rounds=1)
    await table.play(2, dm=False)
    await host.stored(table, when=lambda stored: stored.deadline)
    standin.quarantined = False
    monkeypatch.setattr(sender, "RESTED_FOR", timedelta(0))
    await table.play(1, dm=False)
    await host.delivered(table)
    (notice,) = table.dms(table.on_turn())
    assert controls(notice, "move:")


async def test_a_refused_list_of_commands_is_logged_with_the_reason(standin, host, table, caplog):
    await host.stop()
    errors = {"0": {"description": {"_errors": [{"code": "TOO_LONG", "message": "Too long."}]}}}
    standin.faults.add(Code.INVALID_FORM_BODY, "put_commands", errors=errors)
    await host.start()
    (line,) = logged(caplog, "list of commands")
    assert "Too long." in line and repr(standin.commands[0]["name"]) in line
    await table.play(1)
