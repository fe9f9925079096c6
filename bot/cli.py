"""The `topbanana` command."""

import argparse
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="topbanana")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run")
    demo = commands.add_parser("demo")
    demo.add_argument("--port", type=int)
    demo.add_argument("--no-browser", action="store_true")
    demo.add_argument("--language", default="en")
    given = parser.parse_args(arguments)
    if given.command == "demo":
        from bot.demo.run import main as play

        return play(given.port, not given.no_browser, given.language)
    from bot.host.run import run

    return run()
