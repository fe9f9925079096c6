"""python -m benchmarks.chaos"""

import argparse
import asyncio
import logging
import sys
from collections import Counter

from benchmarks.chaos.run import Plan, run

VIOLATIONS_SHOWN = 5


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.chaos", formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=Plan.seed, help="for the games and mishaps")
    parser.add_argument("--games", type=int, default=Plan.games, help="of both kinds")
    parser.add_argument("--events", type=int, default=Plan.events, help="besides those games")
    parser.add_argument("--kills", type=int, default=Plan.kills, help="of the bot, with kill -9")
    parser.add_argument("--outages", type=int, default=Plan.outages, help="at most one to a kill")
    parser.add_argument("--at-once", type=int, default=Plan.at_once, help="tables")
    parser.add_argument("--minutes", type=float, default=Plan.minutes, help="for all the games")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    report = asyncio.run(run(Plan(**vars(parser.parse_args()))))
    for name, figure in report.figures.items():
        if isinstance(figure, Counter):
            figure = ", ".join(f"{count} {kind}" for kind, count in figure.most_common())
        print(f"{name}: {figure}")
    for check, violations in report.violations.items():
        verdict = f"FAILED {len(violations)} times" if violations else "ok"
        print(f"{check.replace('_', ' ')}: {verdict}")
        for violation in violations[:VIOLATIONS_SHOWN]:
            print(f"    {violation}")
    return 0 if report.passed else 1


if __name__ == "__main__":
    sys.exit(main())
