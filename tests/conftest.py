import logging

import pytest
import simcord

from bot.app import create_bot
from bot.settings import Settings
from tests.club import Club


@pytest.fixture(autouse=True)
def errors_logged():
    """Any ERROR record fails the test, unless the test takes it out of this list."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert [handler.format(record) for record in records] == []


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'topbanana.db'}"


@pytest.fixture
def settings(database_url):
    return Settings(_env_file=None, database_url=database_url, computer_workers=1)


@pytest.fixture
async def env(settings):
    # Not `simcord.run`, whose context a fixture cannot hold; SimCord's plugin sets the clock.
    env = simcord.Env(create_bot(settings), settle_timeout=30)
    await env.start()
    yield env
    await env.bot.close()
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def club(env, settings):
    return Club(env, settings)
