import pytest

from tests.wire.process import BotProcess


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
