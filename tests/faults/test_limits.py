"""The limits, tables that share the bot, and errors that nobody foresaw."""

import asyncio
import re

import pytest
from PIL import Image

from bot.chat.ui.drawing import PICTURES
from bot.jobs.runner import CATCH_UP_PER_SECOND, JobRunner
from bot.settings import Settings
from bot.tables.lobby.seating import TABLES_PER_PERSON
from tests.patience import PATIENCE
from tests.wire.players import Table, answer
from tests.wire.standin import Fault


async def test_a_person_sits_at_twenty_tables_at_most(club):
    ann = club.people[0]
    for number in range(TABLES_PER_PERSON):
        await ann.at(club.guild.create_text_channel(f"room-{number}")).slash("play top-banana")
    refusal = await ann.slash("play top-banana")
    assert refusal.ephemeral and "You already sit at 20 tables" in refusal.text
    lobby = await club.lobby(club.people[1:2])
    assert "You already sit at 20 tables" in (await ann.click(lobby.board, "Join")).text


async def test_a_server_has_so_many_open_tables_at_most(club):
    assert Settings.model_fields["tables_per_server"].default == 500
    club.settings.tables_per_server = 2
    await club.restart()
    ann, ben, cy = club.people[:3]
    first, _ = await club.lobby([ann]), await club.lobby([ben])
    assert "This server has 2 open tables" in (await cy.slash("play top-banana")).text
    await ann.click(first.board, "Cancel table")
    assert "Your table is open" in (await cy.slash("play top-banana")).text


async def test_a_person_has_so_many_commands_a_minute_and_buttons_still_work(club):
    assert Settings.model_fields["commands_per_minute"].default == 100
    club.settings.commands_per_minute = 3
    game = await club.start(2)
    person = await game.on_turn()
    (other,) = set(game.people) - {person}
    await club.wait(seconds=61 - club.env.now().second)
    answers = [(await person.slash("hand")).text for _ in range(4)]
    assert ["more than 3 commands" in text for text in answers] == [False, False, False, True]
    assert "Your cards" in (await other.slash("hand")).text
    assert "Your move is made" in (await person.move(person.hand)).text
    await club.wait(minutes=1)
    assert "Your cards" in (await person.slash("hand")).text


@pytest.mark.parametrize("fault", [Fault.DELAY, Fault.RATE_LIMITED, Fault.UNAVAILABLE])
async def test_a_stuck_channel_does_not_delay_another(
    standin, host, guild, table, fault, monkeypatch
):
    monkeypatch.setattr("bot.jobs.timer.SECONDS_TO_FINISH", 0.1)
    monkeypatch.setattr("bot.chat.core.rate_limits.LONGEST_WAIT", 100 * PATIENCE)  # sit out any 429
    rule = standin.faults.add(fault, channel=table.channel, times=None, seconds=10 * PATIENCE)
    await table.play(1)
    await table.until(lambda: rule.hits)
    await host.finish(await Table.start(guild.create_channel(), table.people, rounds=1))
    (stuck,) = (each for each in await host.unsent(table) if each.kind == "board")
    assert stuck.shown_revision < stuck.revision


@pytest.mark.parametrize("fault", [Fault.DELAY, Fault.RATE_LIMITED])
async def test_a_stuck_channel_delays_no_dm_of_its_own_table(
    standin, host, table, fault, monkeypatch
):
    monkeypatch.setattr("bot.jobs.timer.SECONDS_TO_FINISH", 0.1)
    monkeypatch.setattr("bot.chat.core.rate_limits.LONGEST_WAIT", 100 * PATIENCE)  # sit out any 429
    rule = standin.faults.add(fault, channel=table.channel, times=None, seconds=10 * PATIENCE)
    await table.play(5)
    await table.turn()
    assert (await host.stored(table, when=lambda stored: stored.deadline)).moves[-1].number == 7
    assert rule.hits == 1


async def test_a_backlog_is_started_a_few_at_a_time_and_failing_work_stands_aside(errors_logged):
    started, waits = [], []

    async def fail(key):
        started.append(key)
        raise ValueError(key)

    runner, backlog = JobRunner(fail, waits.append), range(CATCH_UP_PER_SECOND + 5)
    runner.catch_up(backlog)
    await asyncio.gather(*map(runner.finished, backlog))
    assert (started, waits[0]) == (list(range(CATCH_UP_PER_SECOND)), 1)
    runner.catch_up(backlog)
    await asyncio.gather(*map(runner.finished, backlog))
    assert started == list(backlog)
    errors_logged.clear()


@pytest.mark.parametrize("error", [ZeroDivisionError, FileNotFoundError])
@pytest.mark.pictures
async def test_an_apology_has_a_reference_to_the_log(
    host, table, monkeypatch, errors_logged, error
):
    def fail(*_, **__):
        raise error("the host's business")

    with monkeypatch.context() as broken:
        PICTURES.clear()
        broken.setattr(Image.Image, "save", fail)
        apology = await answer(await table.press(table.people[0], "hand"))
    assert apology.viewer and apology.text.startswith("Sorry") and "business" not in apology.text
    record = errors_logged.pop()
    assert re.search("`(.+)`", apology.text)[1] in record.getMessage()
    assert record.exc_info[0] is error
    await table.press(table.people[0], "hand")
    await host.finish(table)
