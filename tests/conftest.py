import logging
import os
from datetime import UTC, datetime
from uuid import uuid4

import asyncpg
import pytest
import simcord
from sqlalchemy import make_url

from bot.app import create_bot
from bot.demo.simulator import set_clock
from bot.settings import Settings
from tests.club import Club
from tests.wire.standin import Limits, StandIn

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def pytest_collection_modifyitems(items):
    for item in items:
        if "standin" in getattr(item, "fixturenames", ()):
            item.add_marker("wire")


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
async def new_postgres_url():
    """An empty database on the server that TEST_POSTGRES_URL names."""
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL is not set")
    name = f"test_{uuid4().hex}"
    server = await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name}")
    yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


@pytest.fixture
def database_url(request, tmp_path):
    """PostgreSQL if TEST_POSTGRES_URL is set, and otherwise SQLite."""
    if POSTGRES and not request.node.get_closest_marker("sqlite"):
        return request.getfixturevalue("new_postgres_url")
    return f"sqlite:///{tmp_path / 'topbanana.db'}"


@pytest.fixture
def settings(database_url):
    return Settings(_env_file=None, database_url=database_url, computer_workers=1)


@pytest.fixture
async def standin():
    async with StandIn(limits=Limits.without_rates()) as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
def start_time():
    return datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture
async def env(settings, start_time):
    # Not `simcord.run`, whose context a fixture cannot hold; SimCord's plugin sets the clock.
    env = simcord.Env(create_bot(settings), settle_timeout=30)
    set_clock(env, start_time)
    await env.start()
    yield env
    await env.bot.close()
    await env.shutdown()
    env.raise_errors()


@pytest.fixture
async def club(env, settings):
    club = Club(env, settings)
    yield club
    await club.close()
