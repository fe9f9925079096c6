import pytest

from tests.wire.process import BotProcess
from tests.wire.standin import Limits, StandIn


@pytest.fixture
async def standin():
    async with StandIn(limits=Limits.without_rates()) as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
def guild(standin):
    return standin.create_guild()


@pytest.fixture
def channel(guild):
    return guild.create_channel()


@pytest.fixture
def people(guild):
    return [guild.create_member(name) for name in ("Ann", "Ben")]


@pytest.fixture
async def process(standin, channel, database_url):
    async with BotProcess(standin, database_url) as process:
        yield process
