"""Play the matches, print the figures, and exit with 1 if a target is missed."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.strength import minimax
from benchmarks.strength.matches import Match, Player, computer, pace
from bot.computer import Level
from bot.games.game import Game
from bot.games.top_banana import TOP_BANANA
from bot.games.top_oder_flop import TOP_ODER_FLOP

try:
    from benchmarks.strength import peer
except ModuleNotFoundError as missing:
    sys.exit(f"{missing.name} is missing. Install the peer with: pip install -e '.[bench]'")

POSITIONS_A_SETUP = 320
SLOW_PEER = Player("slow-peer", partial(peer.climb, simulations=peer.EQUAL_TIME))


def against_peer(game: Game, players: int, count: int, target: float) -> Match:
    rival = Player("peer", peer.climb if game is TOP_BANANA else peer.invest)
    return Match(game, players, computer(game, Level.HARD), rival, count, target)


def ladder(game: Game, players: int, count: int) -> list[Match]:
    easy, normal, hard = (computer(game, level) for level in Level)
    return [Match(game, players, normal, easy, 1000), Match(game, players, hard, normal, count)]


MATCHES = [
    against_peer(TOP_BANANA, 4, count=100, target=1.25 / 4),
    Match(TOP_BANANA, 4, computer(TOP_BANANA, Level.HARD), SLOW_PEER, count=160),
    *ladder(TOP_BANANA, 2, count=200),
    *ladder(TOP_BANANA, 4, count=80),
    against_peer(TOP_ODER_FLOP, 2, count=36, target=0.70),
    against_peer(TOP_ODER_FLOP, 4, count=36, target=0.40),
    *ladder(TOP_ODER_FLOP, 2, count=18),
]


def perfect_play() -> tuple[bool, str]:
    checks = [
        check
        for options in minimax.SETUPS
        for check in minimax.check(options, POSITIONS_A_SETUP, Random(f"{Match.seeds} {options}"))
    ]
    lost = sum(check.gave_away for check in checks)
    return not lost, (
        f"top-banana-2-minimax: {lost} of {len(checks)} won positions given away, "
        f"in {len(minimax.SETUPS)} set-ups; hard {pace(check.seconds for check in checks)}"
    )


def play(match: Match) -> tuple[bool, str]:
    return match.judge([match.play(number) for number in range(match.count)])


def main() -> int:
    trials: dict[str, Callable[[], tuple[bool, str]]] = {
        "top-banana-2-minimax": perfect_play,
        **{match.name: partial(play, match) for match in MATCHES},
    }
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(trials)}")
    names = parser.parse_args().names or list(trials)
    if unknown := [name for name in names if name not in trials]:
        parser.error(f"unknown match {unknown[0]!r}; choose from {', '.join(trials)}")
    all_met = True
    for name in names:
        met, figures = trials[name]()
        print("met   " if met else "MISSED", figures, flush=True)
        all_met &= met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
