from datetime import timedelta

import discord
import pytest

from bot.chat.admin_check import step
from bot.chat.core import probes, visibility
from bot.chat.core.failures import COMPLAINTS
from bot.jobs.uptime import witness
from bot.outbox import attempts
from bot.tables import facts
from bot.tables.turns import hands
from tests.faults.host import Host
from tests.patience import PATIENCE
from tests.wire.checks import is_leak
from tests.wire.conftest import channel, guild, people, process  # noqa: F401
from tests.wire.players import Table
from tests.wire.standin.tiny_bot import redirected

TIME_LIMITS = (
    (probes, "SECONDS_FOR_A_PROBE"),
    (probes, "SECONDS_TO_ACKNOWLEDGE"),
    (visibility, "SECONDS_TO_ASK"),
    (step, "SECONDS_TO_ANSWER"),
)


@pytest.fixture
async def host(standin, channel, settings, quickly, monkeypatch):  # noqa: F811
    async def no_wait(*_, **__):
        """discord.py waits 5 seconds before it identifies again."""

    monkeypatch.setattr(discord.Client, "before_identify_hook", no_wait)
    monkeypatch.setattr(attempts, "FIRST_RETRY", timedelta(seconds=0.1))
    # No test waits for this one.
    monkeypatch.setattr(attempts, "FIRST_RETRY_IF_REFUSED", timedelta(hours=1))
    # Or the bot would take a busy machine for an outage.
    monkeypatch.setattr(witness, "CLICK_LIFE", timedelta(seconds=PATIENCE))
    # Everyone is away, so that each turn has a notice to go wrong. The chaos run has the others.
    monkeypatch.setattr(facts, "PRESENT_FOR", timedelta.min)
    monkeypatch.setattr(hands, "QUIET_FOR", timedelta(seconds=0.2))
    for module, limit in TIME_LIMITS:
        monkeypatch.setattr(module, limit, PATIENCE)
    COMPLAINTS.__init__()
    with redirected(standin):
        host = Host(standin, settings)
        await host.start()
        yield host
        await host.stop()
    assert not list(filter(is_leak, standin.history))


@pytest.fixture
async def table(host, channel, people):  # noqa: F811
    """A game of ten moves, of which three are made."""
    table = await Table.start(channel, people, rounds=1)
    await table.play(3)
    await host.delivered(table)
    return table
