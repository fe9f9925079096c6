import asyncio
import logging
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import asyncpg
import pytest
from sqlalchemy import make_url

from bot.jobs.pool import stop_shared_pools
from bot.settings import Settings
from db.engine import Database, async_url, sqlite_file
from db.upkeep.migrate import migrate
from tests import shortcuts
from tests.club import START, Club, simulation
from tests.wire.standin import Limits, StandIn

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def pytest_collection_modifyitems(items):
    seen = set()
    for item in items:
        fixtures = getattr(item, "fixturenames", ())
        if "standin" in fixtures:
            item.add_marker("wire")
        if "env" in fixtures:  # for `make quick`, one case of each will do
            if item.function in seen:
                item.add_marker("slow")
            seen.add(item.function)
    # These spend time waiting, which the others can use only if they are still to come.
    items.sort(key=lambda item: not item.get_closest_marker("wire"))


@pytest.fixture(scope="session", autouse=True)
def whole_run(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).with_name("startup")), prepend=os.pathsep)
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))  # for lists of erasures
        with shortcuts.compiling_once(), shortcuts.collecting_seldom():
            yield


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


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """A SQLite file with the newest schema and no rows."""
    file = tmp_path_factory.mktemp("template") / "topbanana.db"
    with ThreadPoolExecutor() as thread:  # this one may have an event loop already
        thread.submit(asyncio.run, migrate(async_url(f"sqlite:///{file}"))).result()
    return file


@pytest.fixture
def quickly(request, monkeypatch, database_url, template):
    """Takes the shortcuts of `tests/shortcuts.py`, but for those that the test's markers forbid."""
    file = sqlite_file(async_url(database_url))
    if file and not file.exists():
        shutil.copy(template, file)
    shortcuts.inspect_each_schema_once(monkeypatch)
    marked = request.node.get_closest_marker
    if not marked("threaded"):
        shortcuts.query_in_place(monkeypatch)
    if not marked("pictures"):
        shortcuts.draw_when_looked_at(monkeypatch)
    if not marked("processes"):
        shortcuts.work_in_threads(monkeypatch)
        shortcuts.think_briefly(monkeypatch)


@pytest.fixture
async def database(database_url, quickly):
    """With the newest schema and no rows."""
    database = Database(database_url)
    if not database.file:
        await migrate(database.url)
    yield database
    await stop_shared_pools()
    await database.close()


@pytest.fixture
async def standin():
    async with StandIn(limits=Limits.for_tests()) as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
def start_time():
    return START


@pytest.fixture
async def env(settings, start_time, quickly):
    async with simulation(settings, start_time) as env:
        yield env


@pytest.fixture
async def club(env, settings):
    club = Club(env, settings)
    yield club
    await club.close()
