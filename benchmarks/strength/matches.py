"""Playing one challenger against a table of rivals, with the rules as referee."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from bot.computer import Level, choose
from bot.games.game import Game
from bot.games.top_banana import TOP_BANANA

Z = 1.96  # for 95%


class Player(NamedTuple):
    name: str
    move: Callable[[Any, int], str]  # from a seat's view and a seed


def computer(game: Game, level: Level) -> Player:
    return Player(level.value, partial(_choose, game.name, level))


def _choose(game: str, level: Level, view: Any, seed: int) -> str:
    return choose(game, view, level, seed)


class Outcome(NamedTuple):
    taken: float  # the challenger's part of the round's bananas, or of the game's win
    lead: int  # over the best rival, in ledges or points
    challenger_seconds: list[float]
    rival_seconds: list[float]


@dataclass(frozen=True)
class Match:
    game: Game = field(repr=False)
    players: int
    challenger: Player
    rival: Player
    count: int  # games; for Top Banana, rounds
    target: float = 0  # the least part to take. Its interval must lie above an even share, too
    seeds: str = "0.3.0"  # new ones for each report, so that none was seen in tuning

    @property
    def name(self) -> str:
        return f"{self.game.name}-{self.players}-{self.challenger.name}-{self.rival.name}"

    def play(self, number: int) -> Outcome:
        """One round or game. The challenger takes each seat in turn."""
        random, seat = Random(f"{self.seeds} {self.name} {number}"), number % self.players
        state = self.game.start(self.players, deck=self.game.shuffle(self.players, random))
        seconds: dict[bool, list[float]] = {True: [], False: []}
        while not state.rounds:
            assert state.turn is not None
            view, challenging = state.seat_view(state.turn), state.turn == seat
            began = time.process_time()
            move = (self.challenger if challenging else self.rival).move(
                view, random.getrandbits(32)
            )
            seconds[challenging].append(time.process_time() - began)
            state = state.play(move)
        scores = list(state.rounds[0].scores)
        if self.game is TOP_BANANA:
            taken = state.rounds[0].bananas[seat] / (1 if self.players == 2 else 3)
        else:
            taken = (scores[seat] == max(scores)) / scores.count(max(scores))
        return Outcome(taken, scores.pop(seat) - max(scores), seconds[True], seconds[False])

    def judge(self, outcomes: Sequence[Outcome]) -> tuple[bool, str]:
        """Whether the target is met, and a line that gives the figures."""
        taken = [outcome.taken for outcome in outcomes]
        low, high = self._interval(taken)
        met = fmean(taken) >= self.target and low > 1 / self.players
        return met, (
            f"{self.name}: {fmean(taken):.1%} ({low:.1%} to {high:.1%}) in {len(taken)}, "
            f"mean lead {fmean(outcome.lead for outcome in outcomes):+.1f}; "
            f"even {1 / self.players:.0%}, target {self.target or 1 / self.players:.2%}; "
            f"{self.challenger.name} {pace(t for o in outcomes for t in o.challenger_seconds)}, "
            f"{self.rival.name} {pace(t for o in outcomes for t in o.rival_seconds)}"
        )

    def _interval(self, taken: Sequence[float]) -> tuple[float, float]:
        """The normal interval for shares of three bananas, and Wilson's for wins."""
        mean, count = fmean(taken), len(taken)
        if self.game is TOP_BANANA and self.players > 2:
            reach = Z * stdev(taken) / sqrt(count)
            return mean - reach, mean + reach
        centre = (mean * count + Z**2 / 2) / (count + Z**2)
        reach = Z * sqrt(count * mean * (1 - mean) + Z**2 / 4) / (count + Z**2)
        return centre - reach, centre + reach


def pace(seconds: Iterable[float]) -> str:
    each = list(seconds)
    return f"{1000 * fmean(each):.2f} ms a move (at most {1000 * max(each):.1f})"
