import asyncio
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor

import pytest

from bot.jobs.pool import Pool, Priority
from tests.patience import PATIENCE, until

pytestmark = pytest.mark.processes


@pytest.fixture
async def pool():
    pool = Pool(2, Priority.TURN_PICTURE)
    yield pool
    await pool.close()


def is_alive(process_id):
    return process_id in {each.pid for each in multiprocessing.active_children()}


async def test_an_idle_worker_exits_and_more_work_starts_another(pool, monkeypatch, caplog):
    monkeypatch.setattr("bot.jobs.pool.IDLE_SECONDS", 0)
    first = await pool.run(os.getpid)
    await until(lambda: not is_alive(first))
    assert await pool.run(os.getpid) not in (first, os.getpid())
    assert not caplog.records


async def test_a_pool_with_work_left_is_not_idle(monkeypatch):
    monkeypatch.setattr("bot.jobs.pool.IDLE_SECONDS", 0)
    pool = Pool(1, Priority.TURN_PICTURE)
    workers = await asyncio.gather(*(pool.run_once(os.getpid) for _ in range(20)))
    await pool.close()
    assert len(set(workers)) == 1


async def test_work_that_kills_its_worker_fails_and_the_pool_goes_on(pool, caplog):
    with pytest.raises(BrokenExecutor):
        await pool.run(os._exit, 1)
    assert await pool.run(os.getpid) != os.getpid()
    assert len(caplog.records) == 2


async def test_work_fails_while_no_process_can_start_and_is_not_done_in_the_bot(pool, monkeypatch):
    def refuse(process):
        raise OSError("too many processes")

    with monkeypatch.context() as full:
        full.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
        with pytest.raises(BrokenExecutor, match="too many processes"):
            await pool.run(os.getpid)
    assert await pool.run(os.getpid) != os.getpid()


UNGUARDED = """
import asyncio
from bot.jobs.pool import TURNS

print("started")
print(asyncio.run(TURNS.run(eval, "'asyncio' in __import__('sys').modules")))
"""


def test_a_worker_imports_neither_the_main_script_nor_the_event_loop(tmp_path, pytestconfig):
    script = tmp_path / "unguarded.py"
    script.write_text(UNGUARDED)
    env = os.environ | {"PYTHONPATH": str(pytestconfig.rootpath)}
    ran = subprocess.run([sys.executable, script], capture_output=True, env=env, timeout=PATIENCE)
    assert (ran.stdout.split(), ran.stderr) == ([b"started", b"False"], b"")


@pytest.mark.parametrize(
    ("job", "needless"),
    [
        ("bot.computer, bot.puzzles.lines", "asyncio PIL fluent sqlalchemy discord"),
        ("bot.pictures.top_oder_flop, bot.pictures.seasons", "fluent asyncio sqlalchemy discord"),
        ("bot.chat.seasons.spreadsheet, bot.people.privacy, bot.seasons.recount", "PIL discord"),
    ],
    ids=["search", "picture", "long job"],
)
async def test_a_worker_imports_only_what_its_job_needs(job, needless):
    pool = Pool(1, Priority.OPTIONAL)
    await pool.run(exec, f"import {job}", {})
    imported = await pool.run(eval, "set(__import__('sys').modules)")
    await pool.close()
    assert job.split(", ")[0] in imported and not imported & set(needless.split())
