"""A job that keeps failing is tried ever more rarely, and shows in the metrics."""

from datetime import timedelta

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.host.health import Monitor
from bot.outbox import attempts

pytestmark = pytest.mark.sqlite

REFUSE = "CREATE TRIGGER no_moves BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'no'); END"


async def metric(club, name):
    page = (await Monitor(club.env.bot).metrics(None)).text
    families = text_string_to_metric_families(page)
    return next(each.samples[0].value for each in families if each.name == f"topbanana_{name}")


async def test_it_backs_off_and_goes_on_once_mended(club, caplog, errors_logged):
    game = await club.start(2, pace="fast")
    await club.sql(REFUSE)
    await club.wait(hours=4)
    tries = [each for each in caplog.records if each.name == "bot.jobs.runner"]
    assert [bool(each.exc_info) for each in tries] == [True] + [False] * 8
    assert await metric(club, "failing_jobs") == 1
    errors_logged.clear()

    await club.sql("DROP TRIGGER no_moves")
    await club.wait(hours=1)
    assert (await game.stored()).moves and await metric(club, "failing_jobs") == 0


async def test_messages_that_keep_failing_are_counted_too(club, monkeypatch):
    monkeypatch.setattr(attempts, "FIRST_RETRY", timedelta(minutes=1))
    game = await club.lobby(1)
    club.env.inject_error("*", f"/channels/{game.channel.id}/*", status=503, code=0, times=None)
    await club.people[1].click(game.board, f"join:{game.id}")
    assert await metric(club, "failing_messages") == 1
    club.env.backend.faults.clear()
    await club.wait(minutes=1)
    assert await metric(club, "failing_messages") == 0
