import asyncio
import logging
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from bot.computer import Level, choose, hint, pool, review
from bot.computer.pool import Thinkers
from bot.jobs.pool import Priority
from tests.computer.games import BANANA, FILMS, record_of, view_after
from tests.patience import PATIENCE, until

pytestmark = pytest.mark.processes

QUICK = view_after(BANANA, 2, 3)
SLOW = view_after(FILMS, 2, 6)
RECORD = record_of(BANANA, 2, 4, moves=8)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and niceness")


@pytest.fixture
def workers():
    """The processes that this test has started."""
    others = set(multiprocessing.active_children())
    return lambda: list(set(multiprocessing.active_children()) - others)


@pytest.fixture
async def thinkers(workers, caplog):
    thinkers = Thinkers(1)
    yield thinkers
    await thinkers.close()
    assert not workers()
    assert all(record.levelno < logging.ERROR for record in caplog.get_records("call"))


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]


async def queued(*searches):
    tasks = [asyncio.create_task(search) for search in searches]
    await asyncio.sleep(0)
    return tasks


async def test_easy_starts_no_process(thinkers, workers):
    assert await thinkers.choose(FILMS, SLOW, Level.EASY, 1) == choose(FILMS, SLOW, Level.EASY, 1)
    assert not workers()


async def test_a_worker_answers_as_this_process_would(thinkers, workers, caplog):
    assert await thinkers.choose(FILMS, SLOW, "normal", 1) == choose(FILMS, SLOW, Level.NORMAL, 1)
    assert await thinkers.hint(BANANA, QUICK, 1) == hint(BANANA, QUICK, 1)
    assert await thinkers.review(RECORD, 1) == review(RECORD, 1)
    assert len(workers()) == 1
    assert not warnings(caplog)


async def test_a_killed_worker_costs_a_quicker_move_and_is_replaced(thinkers, workers, caplog):
    move, advice, lessons = await queued(
        thinkers.choose(FILMS, SLOW, Level.HARD, 1),
        thinkers.hint(FILMS, SLOW, 1),
        thinkers.review(RECORD, 1),
    )
    (victim,) = workers()
    victim.kill()
    assert await move == choose(FILMS, SLOW, Level.EASY, 1)
    assert await advice == hint(FILMS, SLOW, 1, Level.EASY)
    assert await lessons is None
    assert await thinkers.review(RECORD, 1) == review(RECORD, 1)
    assert len(warnings(caplog)) == 1


async def test_a_cancelled_search_strands_no_other_when_the_worker_dies(thinkers, workers):
    searches = await queued(*(thinkers.choose(FILMS, SLOW, Level.HARD, n) for n in range(6)))
    searches[4].cancel()
    await asyncio.wait([searches[4]])
    workers()[0].kill()
    assert await asyncio.wait_for(searches[5], PATIENCE) == choose(FILMS, SLOW, Level.EASY, 5)


@posix_only
async def test_the_loop_stays_free_with_twenty_searches_queued(thinkers, workers):
    await thinkers.hint(BANANA, QUICK, 0)
    (worker,) = workers()
    os.kill(worker.pid, signal.SIGSTOP)
    try:
        searches = await queued(*(thinkers.choose(BANANA, QUICK, Level.HARD, n) for n in range(20)))
        # With the worker frozen, a search could only be done by now if the loop had done it.
        assert await thinkers.choose(BANANA, QUICK, Level.EASY, 0)
        assert not any(search.done() for search in searches)
    finally:
        os.kill(worker.pid, signal.SIGCONT)
    assert set(await asyncio.gather(*searches)) <= set(map(str, QUICK.legal_moves))


async def test_a_long_queue_lowers_the_level_until_it_has_cleared(thinkers, caplog, monkeypatch):
    monkeypatch.setattr(pool, "LONG_QUEUE", 1)
    monkeypatch.setattr(pool, "FULL_QUEUE", 2)
    seed = next(n for n in range(50) if len({choose(BANANA, QUICK, lv, n) for lv in Level}) == 3)
    *moves, lessons = await asyncio.gather(
        *(thinkers.choose(BANANA, QUICK, Level.HARD, seed) for _ in range(3)),
        thinkers.review(RECORD, 1),
    )
    assert moves == [choose(BANANA, QUICK, level, seed) for level in reversed(Level)]
    assert lessons is None
    assert len(warnings(caplog)) == 3
    assert await thinkers.choose(BANANA, QUICK, Level.HARD, seed) == moves[0]


async def test_closing_cancels_the_searches_that_wait(thinkers):
    searches = await queued(*(thinkers.choose(FILMS, SLOW, Level.HARD, n) for n in range(8)))
    await thinkers.close()
    await asyncio.wait(searches)
    assert searches[-1].cancelled()


async def test_a_closed_pool_starts_no_process(thinkers, workers):
    await thinkers.close()
    assert await thinkers.review(RECORD, 1) is None
    assert not workers()


@posix_only
async def test_a_worker_is_nice(thinkers, workers, monkeypatch):
    monkeypatch.setenv("KEEP_NICENESS", "1")
    (search,) = await queued(thinkers.hint(BANANA, QUICK, 0))
    (worker,) = workers()
    wanted = min(19, os.getpriority(os.PRIO_PROCESS, 0) + Priority.OPTIONAL)
    await until(lambda: os.getpriority(os.PRIO_PROCESS, worker.pid) == wanted)
    worker.kill()  # on a busy machine its search would take minutes
    assert await search


@posix_only
async def test_a_worker_ignores_ctrl_c(thinkers, workers, caplog):
    await thinkers.hint(BANANA, QUICK, 0)
    (worker,) = workers()
    os.kill(worker.pid, signal.SIGINT)
    await thinkers.hint(BANANA, QUICK, 0)
    assert workers() == [worker]
    assert not warnings(caplog)


PARENT = """
import asyncio, sys
from bot.computer.pool import Thinkers
from tests.computer.games import BANANA, view_after

thinkers = Thinkers(1)
asyncio.run(thinkers.hint(BANANA, view_after(BANANA, 2, 7), 0))
print("thought", flush=True)
sys.stdin.read()
"""


def test_workers_exit_when_the_bot_is_killed(pytestconfig):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", PARENT], cwd=pytestconfig.rootpath, **pipes
    ) as bot:
        assert bot.stdout.readline().strip() == b"thought"
        bot.kill()
        # The worker holds the same pipes, so they close only once it has gone too.
        bot.communicate(timeout=PATIENCE)
