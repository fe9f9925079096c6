import sys

import pytest

from tests.wire.standin import Limits


@pytest.mark.wire
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
async def test_a_short_chaos_run():
    from benchmarks.chaos.run import Plan, run

    plan = Plan(
        games=2, events=1, kills=2, outages=1, at_once=4, minutes=15, limits=Limits.without_rates()
    )
    report = await run(plan)
    assert {check: found for check, found in report.violations.items() if found} == {}
    assert report.figures["moves"] > 0
